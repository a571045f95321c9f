// The figures for a range of players, and for variants, as columns of text for a terminal.
import { pluralize, printable } from '../../core/prose.ts';
import type { BoardResult } from '../schema.ts';
import { tabulateVariants, type VariantCell } from './variants.ts';

const MOST_CHARACTERS = 120;
const GAP = 3;
const MARKS = { pass: '', unclear: ' ?', fail: ' ✗' };

/** A column for each count of players. */
export function drawPlayerCounts(result: BoardResult): string[] {
  const { groups } = tabulateVariants({ ...result, variants: [], targets: [] });
  const labels = new Set(groups.toReversed().flatMap(({ rows }) => rows.map(({ label }) => label)));
  return alignColumns([
    ['', ...groups.map(({ players }) => String(players))],
    ...[...labels].map((label) => [
      label,
      ...groups.map(({ rows }) => rows.find((row) => row.label === label)?.cells[0].text ?? '–'),
    ]),
  ]);
}

/** What differs in each variant, and then a column for each. */
export function drawVariants(result: BoardResult): string[] {
  const { columns, groups } = tabulateVariants(result);
  const drawCell = ({ text, verdict }: VariantCell): string => text + MARKS[verdict ?? 'pass'];
  const rows = groups.flatMap(({ players, rows }) =>
    groups.length > 1
      ? [
          [pluralize(players, 'player')],
          ...rows.map(({ label, cells }) => [`  ${label}`, ...cells.map(drawCell)]),
        ]
      : rows.map(({ label, cells }) => [label, ...cells.map(drawCell)]),
  );
  return [
    ...columns.slice(1).map(({ name, differences }) => printable(`${name}: ${differences.join(' ')}`)),
    ...alignColumns([['', ...columns.map(({ name }) => printable(name))], ...rows]),
  ];
}

/** Columns that do not fit go on below, beside the first column again. */
export function alignColumns(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => GAP + Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const blocks: number[][] = [];
  let used = Infinity;
  for (let column = 1; column < widths.length; column++) {
    if (used + widths[column] > MOST_CHARACTERS) {
      blocks.push([0]);
      used = widths[0];
    }
    blocks[blocks.length - 1].push(column);
    used += widths[column];
  }
  return blocks.flatMap((block) =>
    rows.map((row) =>
      block
        .map((column) => (row[column] ?? '').padEnd(widths[column]))
        .join('')
        .trimEnd(),
    ),
  );
}
