// Drawn once on the server, for readers without scripts, and again in the browser at every change.
import { CRITERIA } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BriefPanel } from './BriefPanel.tsx';
import { CompareBar } from './CompareBar.tsx';
import { FILTER_NAMES } from './filters.ts';
import { Finder } from './Finder.tsx';
import { Leader } from './Leader.tsx';
import type { Listed } from './listing.ts';
import { Plot } from './Plot.tsx';
import { rankRows, searchRows, sortRows } from './selection.ts';
import { Table } from './Table.tsx';
import { MAX_COMPARED, UNFILTERED, type Change, type View } from './view.ts';

interface Props {
  boards: Listed[];
  view: View;
  /** Without it, no control is drawn. */
  change?: Change;
}

export function Explorer({ boards, view, change }: Props): JSX.Element {
  const contest = [view.rounds, ...[...CRITERIA, ...FILTER_NAMES].map((name) => view[name])];
  const ranking = useMemo(() => rankRows(boards, view), [boards, ...contest]);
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
