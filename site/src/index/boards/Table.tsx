import { DEFAULTS, formatNumber, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { estimateClass } from '../../shared/format.ts';
import { MAX_COMPARED, reportPath } from '../../shared/links.ts';
import { COLUMN_NAMES, COLUMNS, labelColumn, type ColumnName, type Row } from './columns.ts';
import { LEAST_LOSS, ScoreParts } from './ScoreParts.tsx';
import { isDescending, PAGE_ROWS } from './selection.ts';
import type { Change, View } from './view.ts';
import { describeCounts, formatFixed } from './wording.ts';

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
            {columns.map((name) => heading(name, labelColumn(name, view.unit), COLUMNS[name].meaning))}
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
        Lengths are in {view.unit}. For a range of players the mean spans every count, and each other figure
        is the worst, with the count at which it is so. Figures are exact unless marked ≈, which means
        sampled. Seat advantage is how much more often the best seat wins than is fair. Waits are the share of
        games in which someone waits {DEFAULTS.longWait} turns or more in a row, whatever a board’s file calls
        long. A comeback is a win from last place at half time. Targets and problems are for the players that
        a board’s file names.
      </p>
    </>
  );
}

interface RowProps extends Omit<Props, 'rows'> {
  row: Row;
  columns: ColumnName[];
}

function TableRow({ row, columns, view, ticked, change }: RowProps): JSX.Element {
  const { id, key, name, board, profile } = row.entry;
  const isTicked = ticked.includes(id);
  return (
    <tr>
      <td class="rank">
        {formatNumber(row.rank)}
        {change && (
          <input
            type="checkbox"
            name={`board ${id}`}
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
        <a href={reportPath(id, view)}>
          <bdi>{name}</bdi>
        </a>{' '}
        <Badges row={row} />
        <p class="note">
          {pluralize(board.squares, 'square')} · {describeCounts(profile.judged)} · <bdi>{key}</bdi>
        </p>
        <ScoreParts row={row} brief={view} isLive={Boolean(change)} />
      </th>
      {columns.map((column) => (
        <Cell key={column} {...{ row, column, view }} />
      ))}
    </tr>
  );
}

function Cell({ row, column, view }: { row: Row; column: ColumnName; view: View }): JSX.Element {
  const { read, format, observed, spansCounts } = COLUMNS[column];
  const { profile } = row.entry;
  const figure = read(row);
  const basis = observed ? 'seen in the simulation' : figure?.interval ? 'sampled' : 'exact';
  const isWorst = figure && 'players' in figure && profile.judged.length > 1 && !spansCounts;
  return (
    <td class={`by-${column}${column === view.sort ? ' sorted' : ''}`}>
      <span class={estimateClass(figure)} title={figure ? basis : undefined}>
        {format ? format(figure, view, profile) : formatFixed(figure, 0)}
      </span>
      {isWorst && figure.value > 0 && <span class="estimate-interval"> with {figure.players}</span>}
    </td>
  );
}

function Badges({ row: { rank, rivalsLeader, entry, score } }: { row: Row }): JSX.Element {
  const { targets, problems, eventsPerTurn } = entry.board;
  const { longest, missing } = entry.profile;
  return (
    <span class="badges">
      {rank === 1 && !rivalsLeader && longest && <span class="best">Leader</span>}
      {rivalsLeader && <span class="rival">Level with the leader</span>}
      {missing.length > 0 && <span>No figures for {describeCounts(missing, 'or')}</span>}
      {!longest && <span class="bad">No game finished</span>}
      {score.lostToDullness >= LEAST_LOSS && <span>{eventsPerTurn ? 'Little' : 'Nothing'} happens</span>}
      {targets === 'fail' && <span class="bad">Misses a target</span>}
      {targets === 'unclear' && <span>Target unclear</span>}
      {problems > 0 && <span class="bad">{pluralize(problems, 'problem')}</span>}
    </span>
  );
}
