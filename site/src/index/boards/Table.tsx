import { describeBasis, formatEstimate, formatNumber, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { estimateClass } from '../../shared/format.ts';
import { MAX_COMPARED, reportPath } from '../../shared/links.ts';
import { COLUMN_NAMES, COLUMNS, type ColumnName, type Row } from './columns.ts';
import { ScoreParts } from './ScoreParts.tsx';
import { isDescending, PAGE_ROWS } from './selection.ts';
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

interface RowProps extends Omit<Props, 'rows'> {
  row: Row;
  columns: ColumnName[];
}

function TableRow({ row, columns, view, ticked, change }: RowProps): JSX.Element {
  const { id, key, name, board } = row.entry;
  const isTicked = ticked.includes(id);
  return (
    <tr>
      <td class="rank">
        {formatNumber(row.rank)}
        {change && (
          <input
            type="checkbox"
            aria-label={`Compare ${name}`}
            checked={isTicked}
            disabled={!isTicked && ticked.length >= MAX_COMPARED}
            onChange={() =>
              change({ board: isTicked ? ticked.filter((other) => other !== id) : [...ticked, id] })
            }
          />
        )}
      </td>
      <th scope="row">
        <a href={reportPath(id)}>
          <bdi>{name}</bdi>
        </a>{' '}
        <Badges row={row} />
        <p class="note">
          {pluralize(board.squares, 'square')} · {pluralize(board.players, 'player')} · <bdi>{key}</bdi>
        </p>
        <ScoreParts row={row} wanted={view.rounds} />
      </th>
      {columns.map((column) => {
        const { read, unit, observed } = COLUMNS[column];
        const estimate = read(row);
        const basis = observed ? 'seen in the simulation' : estimate && describeBasis(estimate, unit);
        return (
          <td key={column} class={`by-${column}${column === view.sort ? ' sorted' : ''}`}>
            <span class={estimateClass(estimate)} title={basis ?? undefined}>
              {formatEstimate(estimate, unit)}
            </span>
          </td>
        );
      })}
    </tr>
  );
}

function Badges({ row: { rank, rivalsLeader, entry } }: { row: Row }): JSX.Element {
  const { meanRounds, targets, problems } = entry.board;
  return (
    <span class="badges">
      {rank === 1 && !rivalsLeader && meanRounds && <span class="best">Leader</span>}
      {rivalsLeader && <span class="rival">Level with the leader</span>}
      {!meanRounds && <span class="bad">No game finished</span>}
      {targets === 'fail' && <span class="bad">Misses a target</span>}
      {targets === 'unclear' && <span>Target unclear</span>}
      {problems > 0 && <span class="bad">{pluralize(problems, 'problem')}</span>}
    </span>
  );
}
