// From all boards to the rows of a view. Filters choose who competes; a search only finds rows, and changes no rank.
import { profileBoard, rankBoards } from '@boardwright/engine';
import { matchWords, normalize } from '../../shared/search.ts';
import { toBrief, type BriefView } from './brief.ts';
import { COLUMNS, type Profiled, type Row } from './columns.ts';
import type { Listed } from './listing.ts';
import { FILTER_NAMES, FILTERS, type View } from './view.ts';

export const PAGE_ROWS = 25;

/** It depends on the players, the unit and the seconds, but not on the wanted length or the weights. */
export function profileBoards(boards: Listed[], view: BriefView): Profiled[] {
  const brief = toBrief(view);
  return boards.map(({ id, key, name, board }) => ({
    id,
    key,
    name,
    board,
    profile: profileBoard(board, brief),
  }));
}

export function rankRows(boards: Profiled[], view: View): Row[] {
  const choices = FILTER_NAMES.flatMap((name) => FILTERS[name].choices[view[name]] ?? []);
  return rankBoards(
    boards.filter(({ board }) => choices.every(({ admits }) => admits(board))),
    toBrief(view),
    ({ profile }) => profile,
  );
}

const collator = new Intl.Collator('en', { numeric: true });

export function isDescending({ sort, reverse }: View): boolean {
  return reverse !== (sort !== 'name' && COLUMNS[sort].highFirst === true);
}

/** `rows` come best first. Boards that lack the figure come last, whichever way the list runs. */
export function sortRows(rows: Row[], view: View): Row[] {
  if (view.sort === 'score' && !view.reverse) return rows;
  const sign = isDescending(view) ? -1 : 1;
  if (view.sort === 'name')
    return rows.toSorted((a, b) => sign * collator.compare(a.entry.name, b.entry.name));
  const column = COLUMNS[view.sort];
  return rows
    .map((row) => {
      const figure = column.read(row);
      return { row, order: figure ? sign * figure.value : Number.MAX_VALUE };
    })
    .sort((a, b) => a.order - b.order)
    .map(({ row }) => row);
}

const searchTexts = new WeakMap<Listed['board'], string>();

/** The rows whose name or key holds every word, whatever the case and accents. */
export function searchRows(rows: Row[], query: string): Row[] {
  if (!query.trim()) return rows;
  const matches = matchWords(query);
  return rows.filter(({ entry }) => {
    const text = searchTexts.get(entry.board) ?? normalize(`${entry.name} ${entry.key}`);
    searchTexts.set(entry.board, text);
    return matches(text);
  });
}
