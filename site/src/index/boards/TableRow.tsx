import { pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { describeBasis, estimateClass, formatEstimate, formatNumber } from '../../shared/format.ts';
import { reportPath } from '../../shared/links.ts';
import { COLUMNS, type ColumnName, type Row } from './columns.ts';
import { ScoreParts } from './ScoreParts.tsx';
import { MAX_COMPARED, type Change, type View } from './view.ts';

interface Props {
  row: Row;
  columns: ColumnName[];
  view: View;
  ticked: string[];
  change?: Change;
}

export function TableRow({ row, columns, view, ticked, change }: Props): JSX.Element {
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
