// Drawn once on the server, for readers without scripts, and again in the browser at every change.
import { CRITERIA, formatEstimate, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { comparePath, MAX_COMPARED, reportPath } from '../../shared/links.ts';
import type { Row } from './columns.ts';
import { BriefPanel, Finder } from './Controls.tsx';
import type { Listed } from './listing.ts';
import { Plot } from './Plot.tsx';
import { PAGE_ROWS, rankRows, searchRows, sortRows } from './selection.ts';
import { Table } from './Table.tsx';
import { DEFAULT_VIEW, FILTER_NAMES, UNFILTERED, type Change, type View } from './view.ts';

interface Props {
  boards: Listed[];
  view: View;
  /** Without it, no control is drawn. */
  change?: Change;
}

export function Explorer({ boards, view, change }: Props): JSX.Element {
  const rankingInputs = [view.rounds, ...[...CRITERIA, ...FILTER_NAMES].map((name) => view[name])];
  const ranking = useMemo(() => rankRows(boards, view), [boards, ...rankingInputs]);
  const inOrder = useMemo(() => sortRows(ranking, view), [ranking, view.sort, view.reverse]);
  const rows = useMemo(() => searchRows(inOrder, view.q), [inOrder, view.q]);
  const plotted = useMemo(() => searchRows(ranking, view.q), [ranking, view.q]);
  const ticked = useMemo(
    () => view.board.flatMap((id) => boards.find((board) => board.id === id) ?? []).slice(0, MAX_COMPARED),
    [boards, view.board],
  );
  return (
    <>
      <Leader ranking={ranking} filtered={ranking.length < boards.length} />
      <div class="overview">
        <BriefPanel view={view} change={change} />
        <Plot boards={boards} rows={plotted} wanted={view.rounds} />
      </div>
      <section class="ranking">
        <h2 id="ranking" tabIndex={-1}>
          Ranking
        </h2>
        {change && <Finder boards={boards} matches={rows.length} view={view} change={change} />}
        {rows.length > 0 ? (
          <Table rows={rows} view={view} ticked={ticked.map(({ id }) => id)} change={change} />
        ) : (
          <p class="no-match">
            No board matches. <button onClick={() => change?.(UNFILTERED)}>Show all boards</button>
          </p>
        )}
        {change && ticked.length > 0 && <CompareBar ticked={ticked} change={change} />}
      </section>
    </>
  );
}

function Leader({ ranking, filtered }: { ranking: Row[]; filtered: boolean }): JSX.Element {
  const leader = ranking.at(0);
  if (!leader) return <p class="leader">No board passes these filters.</p>;
  const { entry, score } = leader;
  if (!entry.board.meanRounds) return <p class="leader">No game finishes on any of these boards.</p>;
  const rivals = ranking.filter(({ rivalsLeader }) => rivalsLeader).length;
  return (
    <p class="leader">
      <a href={reportPath(entry.id)}>
        <bdi>{entry.name}</bdi>
      </a>{' '}
      {ranking.length > 1 ? 'fits the brief best' : 'is the only board'}
      {filtered && ' within these filters'}. It scores {formatEstimate(score.total)} out of 100, and a game
      takes {formatEstimate(entry.board.meanRounds)} rounds on average.{' '}
      {rivals > 0 && `${pluralize(rivals, 'other board')} cannot be told from it.`}
      {rivals === 0 && ranking.length > 1 && 'Its lead is more than chance.'}
    </p>
  );
}

function CompareBar({ ticked, change }: { ticked: Listed[]; change: Change }): JSX.Element {
  return (
    <div class="panel row screen-only compare-bar">
      <p class="clipped">{ticked.map(({ name }) => name).join(' · ')}</p>
      {ticked.length > 1 ? (
        <a class="button" href={comparePath(ticked.map(({ id }) => id))}>
          Compare {ticked.length} boards
        </a>
      ) : (
        <span class="note">Tick another to compare</span>
      )}
      <button onClick={() => change({ board: [] })}>Clear</button>
    </div>
  );
}

/** What follows the table's first page, for a reader who has no script to turn it. */
export function RestOfRanking({ boards }: { boards: Listed[] }): JSX.Element {
  const rest = rankRows(boards, DEFAULT_VIEW).slice(PAGE_ROWS);
  if (rest.length === 0) return <></>;
  return (
    <section>
      <h2>The rest, with their scores</h2>
      <ol class="rest" start={PAGE_ROWS + 1}>
        {rest.map(({ entry, score }) => (
          <li>
            <a href={reportPath(entry.id)}>{entry.name}</a> {formatEstimate(score.total)}
          </li>
        ))}
      </ol>
    </section>
  );
}
