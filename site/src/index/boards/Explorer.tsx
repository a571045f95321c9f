// Drawn once on the server, for readers without scripts, and again in the browser at every change.
import { CRITERIA, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { comparePath, MAX_COMPARED, reportPath } from '../../shared/links.ts';
import { BriefPanel } from './BriefPanel.tsx';
import type { Profiled, Row } from './columns.ts';
import { Finder } from './Finder.tsx';
import type { Listed } from './listing.ts';
import { Plot } from './Plot.tsx';
import { PAGE_ROWS, profileBoards, rankRows, searchRows, sortRows } from './selection.ts';
import { Table } from './Table.tsx';
import { DEFAULT_VIEW, FILTER_NAMES, UNFILTERED, type Change, type View } from './view.ts';
import { describeCounts, formatLength, formatScore, formatSpan } from './wording.ts';

interface Props {
  boards: Listed[];
  view: View;
  /** Without it, no control is drawn. */
  change?: Change;
}

export function Explorer({ boards, view, change }: Props): JSX.Element {
  const profiled = useMemo(
    () => profileBoards(boards, view),
    [boards, view.players, view.unit, view.seconds],
  );
  const rankingInputs = [view.wanted, ...[...CRITERIA, ...FILTER_NAMES].map((name) => view[name])];
  const ranking = useMemo(() => rankRows(profiled, view), [profiled, ...rankingInputs]);
  const inOrder = useMemo(() => sortRows(ranking, view), [ranking, view.sort, view.reverse]);
  const rows = useMemo(() => searchRows(inOrder, view.q), [inOrder, view.q]);
  const plotted = useMemo(() => searchRows(ranking, view.q), [ranking, view.q]);
  const ticked = useMemo(
    () => view.board.flatMap((id) => boards.find((board) => board.id === id) ?? []).slice(0, MAX_COMPARED),
    [boards, view.board],
  );
  return (
    <>
      <Leader ranking={ranking} filtered={ranking.length < boards.length} view={view} />
      <div class="overview">
        <BriefPanel view={view} change={change} />
        <Plot boards={profiled} rows={plotted} view={view} />
      </div>
      <section class="ranking">
        <h2 id="ranking" tabIndex={-1}>
          Ranking
        </h2>
        {change && <Finder boards={boards} matches={rows.length} view={view} change={change} />}
        <Gaps boards={profiled} />
        {rows.length > 0 ? (
          <Table rows={rows} view={view} ticked={ticked.map(({ id }) => id)} change={change} />
        ) : (
          <p class="no-match">
            No board matches. <button onClick={() => change?.(UNFILTERED)}>Show all boards</button>
          </p>
        )}
        {change && ticked.length > 0 && <CompareBar ticked={ticked} view={view} change={change} />}
      </section>
    </>
  );
}

interface LeaderProps {
  ranking: Row[];
  filtered: boolean;
  view: View;
}

function Leader({ ranking, filtered, view }: LeaderProps): JSX.Element {
  const { unit } = view;
  const leader = ranking.at(0);
  if (!leader) return <p class="leader">No board passes these filters.</p>;
  const { entry, score } = leader;
  const { profile } = entry;
  if (!profile.longest) return <p class="leader">No game finishes on any of these boards.</p>;
  const rivals = ranking.filter(({ rivalsLeader }) => rivalsLeader).length;
  const isClearLead = rivals === 0 && ranking.at(1)?.entry.profile.missing.length === 0;
  return (
    <p class="leader">
      <a href={reportPath(entry.id, view)}>
        <bdi>{entry.name}</bdi>
      </a>{' '}
      {ranking.length > 1 ? 'fits the brief best' : 'is the only board'}
      {filtered && ' within these filters'}, with {formatScore(score.total)} out of 100. A game for{' '}
      {describeCounts(profile.judged)} takes {formatSpan(profile, view)} {unit}, and 9 in 10 end by{' '}
      {formatLength(profile.p90, view)} {unit}.{' '}
      {profile.missing.length > 0 && `It has no figures for ${describeCounts(profile.missing, 'or')}. `}
      {rivals > 0 && `${pluralize(rivals, 'other board')} cannot be told from it.`}
      {isClearLead && 'Its lead is more than chance.'}
    </p>
  );
}

/** Says why boards lack figures that the brief needs, and how to get them. */
function Gaps({ boards }: { boards: Profiled[] }): JSX.Element {
  const [outdated, unmeasured] = useMemo(
    () => [
      boards.filter(({ board }) => !board.otherCounts).length,
      boards.filter(({ board, profile }) => board.otherCounts && profile.missing.length > 0).length,
    ],
    [boards],
  );
  const have = (count: number): string => `${pluralize(count, 'board')} ${count === 1 ? 'has' : 'have'}`;
  return (
    <>
      {outdated > 0 && (
        <p class="gap">
          {have(outdated)} figures from an earlier version, for one count of players only. A board that lacks
          a count that you ask for is ranked after the others. To mend this, run{' '}
          <code>boardwright rerun</code> for a deployed site, or <code>boardwright build</code> for a folder.
        </p>
      )}
      {unmeasured > 0 && (
        <p class="gap">
          {have(unmeasured)} no figures for some of these players. Such a board is judged on the counts that
          it has, and ranked after the others. To have it measured, name those players in its file.
        </p>
      )}
    </>
  );
}

function CompareBar({ ticked, view, change }: { ticked: Listed[]; view: View; change: Change }): JSX.Element {
  return (
    <div class="panel row screen-only compare-bar">
      <p class="clipped">{ticked.map(({ name }) => name).join(' · ')}</p>
      {ticked.length > 1 ? (
        <a
          class="button"
          href={comparePath(
            ticked.map(({ id }) => id),
            view,
          )}
        >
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
  const rest = rankRows(profileBoards(boards, DEFAULT_VIEW), DEFAULT_VIEW).slice(PAGE_ROWS);
  if (rest.length === 0) return <></>;
  return (
    <section>
      <h2>The rest, with their scores</h2>
      <ol class="rest" start={PAGE_ROWS + 1}>
        {rest.map(({ entry, score }) => (
          <li>
            <a href={reportPath(entry.id)}>{entry.name}</a> {formatScore(score.total)}
          </li>
        ))}
      </ol>
    </section>
  );
}
