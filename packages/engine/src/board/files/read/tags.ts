// The colours and labels of squares: their fields, and where they fall on the board.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { quote } from '../../../core/prose.ts';
import { isBlank, mismatch, text, type Field, type Located } from '../../../files/fields.ts';
import type { Board } from '../../model/board.ts';
import { LIMITS } from '../../model/limits.ts';
import { nameField } from './decks.ts';
import { readSquares } from './effect-fields.ts';

/** A colour or a label, on its square. */
export type Tag = Located<string> & {
  square: number;
  /** It may be only a note, so a fault in it is a warning. */
  isLenient?: boolean;
};

/** Names that repeat along the track, or the colour of each square. */
export type DraftColours = { cycle: Located<string[]> } | { tags: Tag[] };

export const coloursField: Field<DraftColours> = {
  schema: {
    anyOf: [
      { type: 'array', items: nameField.schema },
      {
        type: 'object',
        additionalProperties: { anyOf: [{ type: 'array' }, { type: 'string' }, { type: 'integer' }] },
      },
    ],
  },
  read(node, name, diagnostics) {
    if (isBlank(node)) return { tags: [] };
    if (node.type === 'scalar')
      return mismatch(
        node,
        name,
        'a list such as [red, blue], or a map such as { red: [1, 4] }',
        diagnostics,
      );
    if (node.type === 'list')
      return {
        cycle: {
          value: node.items.flatMap((item) => nameField.read(item, 'a colour', diagnostics) ?? []),
          line: node.line,
        },
      };
    const tags: Tag[] = [];
    for (const { key, value, line } of node.entries) {
      const colour = nameField.read({ type: 'scalar', text: key, line }, 'a colour', diagnostics);
      for (const item of colour === undefined ? [] : value.type === 'list' ? value.items : [value]) {
        // Any more must give some square two colours, which is reported.
        if (tags.length > 2 * LIMITS.squares.max) break;
        const squares =
          readSquares((item.type === 'scalar' && item.text) || '', item.line, diagnostics) ?? [];
        for (const square of squares) tags.push({ square, value: colour ?? '', line: item.line });
      }
    }
    return { tags };
  },
};

export const labelField = text(40);

export const labelsField: Field<Tag[]> = {
  schema: { type: 'object', additionalProperties: { anyOf: [labelField.schema, { type: 'number' }] } },
  read(node, name, diagnostics) {
    if (isBlank(node)) return [];
    if (node.type !== 'mapping') return mismatch(node, name, 'a map such as { 6: Bridge }', diagnostics);
    const tags: Tag[] = [];
    for (const { key, value, line } of node.entries) {
      if (tags.length > 2 * LIMITS.squares.max) break;
      const label = labelField.read(value, `the label of ${quote(key)}`, diagnostics);
      for (const square of readSquares(key, line, diagnostics) ?? [])
        if (label) tags.push({ square, value: label, line });
    }
    return tags;
  },
};

/** Each square's colour or label, by rising square. `first` is the lowest square that may have one. */
export function placeTags(
  noun: 'colour' | 'label',
  tags: readonly Tag[],
  [first, last]: [number, number],
  diagnostics: Diagnostics,
): [square: number, value: string][] {
  const placed = new Map<number, string>();
  for (const { square, value, line, isLenient } of tags) {
    const severity = isLenient ? 'warning' : 'error';
    const earlier = placed.get(square) ?? value;
    if (square < first || square > last)
      diagnostics[severity](
        'mark-off-board',
        `a ${noun} is on ${square}, which is off the board; pick a square from ${first} to ${last}`,
        line,
      );
    else if (earlier !== value)
      diagnostics[severity](
        `two-${noun}s`,
        `square ${square} has the ${noun}s ${quote(value)} and ${quote(earlier)}; keep one`,
        line,
      );
    else placed.set(square, value);
  }
  return [...placed].sort(([a], [b]) => a - b);
}

/** `fromRows` are those of a table's column. */
export function toColours(
  written: DraftColours | undefined,
  fromRows: readonly Tag[],
  squares: number,
  diagnostics: Diagnostics,
): Board['colours'] {
  const cycle = written && 'cycle' in written ? written.cycle.value : [];
  const tags = [...(written && 'tags' in written ? written.tags : []), ...fromRows];
  const cycled = Array.from({ length: cycle.length > 0 && tags.length > 0 ? squares : 0 }, (_, index) => ({
    square: index + 1,
    value: cycle[index % cycle.length],
  }));
  const placed = placeTags('colour', [...cycled, ...tags], [1, squares], diagnostics);
  if (cycle.length > 0) return cycle;
  const byName = new Map<string, number[]>();
  for (const [square, name] of placed)
    byName
      .set(name, byName.get(name) ?? [])
      .get(name)
      ?.push(square);
  return placed.length > 0 ? Object.fromEntries(byName) : undefined;
}
