// A table's columns `effect`, `colour` and `label`. Beside `to` or `mark`, people also keep notes under these names,
// so there a column that cannot be read is left out with a warning.
import { Diagnostics } from '../../../core/diagnostics.ts';
import { quote } from '../../../core/prose.ts';
import type { Cells, Header, Table } from '../../../files/table.ts';
import { nameField } from './decks.ts';
import type { Draft } from './draft.ts';
import { readPhrase, splitPhrases } from './effect-fields.ts';
import { labelField } from './tags.ts';

export const WORD_COLUMNS = ['effect', 'colour', 'label'] as const;

/** `Gate #2` and `#ff0000` are not remarks. */
const REMARK = /(^|\s)#(\s.*)?$/s;

export const isWordColumn = (column: string | undefined): boolean =>
  WORD_COLUMNS.some((word) => word === column);

function mayHoldNotes({ cells }: Header<string>): boolean {
  return cells.some(({ column }) => column === 'to' || column === 'mark');
}

/** Empty if the table has no such column, or a remark began before it. */
function readCell({ values }: Cells, { cells }: Header<string>, wanted: string): string {
  const index = cells.findIndex(({ column }) => column === wanted);
  const isCut = values.some(
    (value, at) => at < index && cells[at].column && !isWordColumn(cells[at].column) && value.includes('#'),
  );
  return isCut ? '' : (values[index] ?? '').replace(REMARK, '').trim();
}

/** The row less any cells that are the rest of a remark in its last column. */
export function cutRemark(row: Cells, { cells }: Header<string>): Cells {
  const hasRemark = isWordColumn(cells.at(-1)?.column) && REMARK.test(row.values[cells.length - 1] ?? '');
  return hasRemark ? { ...row, values: row.values.slice(0, cells.length) } : row;
}

/** Reports a row that fills only these columns, and so names no square. Says whether the row is one. */
export function reportUnplacedWords(row: Cells, header: Header<string>, diagnostics: Diagnostics): boolean {
  const words = WORD_COLUMNS.map((column) => readCell(row, header, column)).find(Boolean);
  const fillsOthers = header.cells.some(
    ({ column }, at) => column && !isWordColumn(column) && row.values[at],
  );
  if (!words || fillsOthers) return false;
  const message = `${quote(words)} is on no square; put the square's number in this row`;
  if (readCell(row, header, 'effect') && !mayHoldNotes(header))
    diagnostics.error('bad-row', message, row.line);
  else diagnostics.warning('skipped-row', message, row.line);
  return true;
}

/**
 * Why the `effect` column is taken for notes, if it is: cells that are no effect are at least as many as those that
 * put an effect on an otherwise plain square.
 */
export function explainNotes({ header, rows }: Table<string>, hasDecks: boolean): string | undefined {
  if (!mayHoldNotes(header)) return undefined;
  let [effects, notes] = [0, 0];
  let reason: string | undefined;
  for (const row of rows) {
    const phrases = splitPhrases(readCell(row, header, 'effect'));
    const faults = phrases.flatMap((text) => {
      const scratch = new Diagnostics();
      const effect = readPhrase({ square: 1, text }, 1, scratch);
      if (effect?.type === 'draw' && !hasDecks) return `${quote(text)} names no deck`;
      if (effect?.type === 'wait' && readCell(row, header, 'mark'))
        return `${quote(text)} stands beside a mark`;
      return effect ? [] : scratch.list()[0].message;
    });
    reason ??= faults.at(0);
    const isPlain = !readCell(row, header, 'to') && !readCell(row, header, 'mark');
    // A slip on a square that has nothing else was meant as an effect.
    const isMeant = faults.every((fault) => isPlain && fault.includes('did you mean'));
    if (!isMeant) notes++;
    else if (phrases.length > 0 && isPlain) effects++;
  }
  return notes > 0 && notes >= effects ? reason : undefined;
}

/** Gives the function that reads these columns in one row of the table. It says whether the row has any. */
export function prepareWordColumns(
  table: Table<string>,
  draft: Draft,
  diagnostics: Diagnostics,
): (row: Cells, square: number) => boolean {
  const { header } = table;
  const isLenient = mayHoldNotes(header);
  const notes = explainNotes(table, draft.settings.decks !== undefined);
  if (notes)
    diagnostics.warning(
      'unknown-column',
      `the column "effect" is taken for notes and ignored, since ${notes}`,
      header.line,
    );

  const warned = new Set<string>();
  return (row, square) => {
    const { line } = row;
    const phrases = notes ? [] : splitPhrases(readCell(row, header, 'effect'));
    for (const text of phrases) draft.phrases.push({ square, text, line });
    let hasAny = phrases.length > 0;
    for (const [column, field, tags] of [
      ['colour', nameField, draft.colours],
      ['label', labelField, draft.labels],
    ] as const) {
      const text = readCell(row, header, column);
      if (!text) continue;
      const faults = isLenient ? new Diagnostics() : diagnostics;
      const value = field.read({ type: 'scalar', text, line }, `the ${column} of square ${square}`, faults);
      if (value) tags.push({ square, value, line, isLenient });
      else if (isLenient && faults.errorCount > 0 && !warned.has(column)) {
        warned.add(column);
        diagnostics.warning(
          'skipped-cell',
          `this cell and any like it are ignored: ${faults.list()[0].message}`,
          line,
        );
      }
      hasAny ||= Boolean(value);
    }
    return hasAny;
  };
}
