import { formatInteger } from '../../../core/prose.ts';
import { mismatch, parseWhole, type Field } from '../../../files/fields.ts';
import type { Node } from '../../../files/tree.ts';
import type { Rules } from '../../model/board.ts';
import { DICE_PATTERN } from '../../model/dice.ts';
import { LIMITS } from '../../model/limits.ts';

const EXPECTED = 'dice such as d6 or 2d6, or a list of faces from 1 up, such as [1, 1, 2, 3]';

export const diceField: Field<Rules['dice']> = {
  schema: {
    anyOf: [
      { type: 'string', pattern: DICE_PATTERN.source, examples: ['d6', '2d6'] },
      {
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: LIMITS.dice.total },
        minItems: 1,
        maxItems: LIMITS.dice.faces,
      },
    ],
  },
  read(node, name, diagnostics) {
    const dice = readDice(node);
    if (!dice) return mismatch(node, name, EXPECTED, diagnostics);
    const limit = LIMITS.dice;
    const excess =
      dice.count > limit.count
        ? `has ${formatInteger(dice.count)} dice; use at most ${limit.count}`
        : dice.faces > limit.faces
          ? `has ${formatInteger(dice.faces)} faces; use at most ${limit.faces}`
          : dice.total > limit.total &&
            `can total ${formatInteger(dice.total)}; the most allowed is ${limit.total}`;
    return excess ? diagnostics.error('beyond-limit', `${name} ${excess}`, node.line) : dice.notation;
  },
};

interface WrittenDice {
  notation: Rules['dice'];
  count: number;
  faces: number;
  total: number;
}

function readDice(node: Node): WrittenDice | undefined {
  if (node.type === 'mapping') return undefined;
  if (node.type === 'list')
    return parseFaces(node.items.map((item) => (item.type === 'scalar' && item.text) || ''));

  const written = (node.text ?? '').replace(/\s/g, '').toLowerCase();
  const match = DICE_PATTERN.exec(written);
  // A flag cannot hold a list, so there the faces come as text. A lone 6 could mean d6 or [6], and is refused.
  if (!match)
    return /[[,]/.test(written) ? parseFaces(written.replace(/^\[|\]$/g, '').split(',')) : undefined;
  const count = Number(match[1] || 1);
  const faces = Number(match[2]);
  if (count < 1 || faces < 1) return undefined;
  return { notation: `${count > 1 ? count : ''}d${faces}`, count, faces, total: count * faces };
}

function parseFaces(written: string[]): WrittenDice | undefined {
  const faces = written.map((face) => parseWhole(face) ?? 0);
  if (faces.length === 0 || faces.some((face) => face < 1)) return undefined;
  return { notation: faces, count: 1, faces: faces.length, total: faces.reduce((a, b) => Math.max(a, b)) };
}
