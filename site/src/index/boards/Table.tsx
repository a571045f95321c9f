import type { JSX } from 'preact';
import { formatNumber } from '../../shared/format.ts';
import { COLUMN_NAMES, COLUMNS, type Row } from './columns.ts';
import { isDescending, PAGE_ROWS } from './selection.ts';
import { TableRow } from './TableRow.tsx';
import type { Change, View } from './view.ts';

interface Props {
  rows: Row[];
  view: View;
  ticked: string[];
  change?: Change;
}

export function Table({ rows, view, ticked, change }: Props): JSX.Element {
  const columns = COLUMN_NAMES.filter((name) => !COLUMNS[name].extra || name === view.sort);
  const pages = Math.ceil(rows.length / PAGE_ROWS);
  const page = Math.min(view.page, pages);
  const turnTo = (next: number): void => {
    change?.({ page: next });
    document.getElementById('ranking')?.focus();
  };
  const heading = (sort: View['sort'], label: string, meaning?: string): JSX.Element => {
    const current = sort === view.sort;
    const order = isDescending(view) ? 'descending' : 'ascending';
    return (
      <th key={sort} scope="col" class={`by-${sort}`} title={meaning} aria-sort={current ? order : undefined}>
        {change ? (
          <button onClick={() => change({ sort, reverse: current && !view.reverse })}>{label}</button>
        ) : (
          label
        )}
      </th>
    );
  };
  return (
    <>
      <table class="boards">
        <thead>
          <tr>
            <th scope="col" class="rank">
              Rank
            </th>
            {heading('name', 'Board')}
            {columns.map((name) => heading(name, COLUMNS[name].label, COLUMNS[name].meaning))}
          </tr>
        </thead>
        <tbody>
          {rows.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS).map((row) => (
            <TableRow key={row.entry.id} {...{ row, columns, view, ticked, change }} />
          ))}
        </tbody>
      </table>
      {change && pages > 1 && (
        <nav class="pager" aria-label="Pages of the ranking">
          <button disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </button>
          Page {formatNumber(page)} of {formatNumber(pages)}
          <button disabled={page === pages} onClick={() => turnTo(page + 1)}>
            Next
          </button>
        </nav>
      )}
      <p class="note">
        {change && 'Tick two to four boards to compare them. '}
        Min and max are the shortest and longest simulated games. Other figures are exact unless marked ≈,
        which means sampled. Seat advantage is how much more often the best seat wins than is fair. A comeback
        is a win from last place at half time. Waits are in turns.
      </p>
    </>
  );
}
