import { DEFAULTS, formatEstimate, formatInterval, formatNumber, pluralize } from '@boardwright/engine';
import type { Criterion, EstimateAtCount } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toPercentage } from '../../shared/charts/scale.ts';
import type { BriefView } from './brief.ts';
import type { Profiled, Row } from './columns.ts';
import { CRITERION_NAMES, describeWorstCount, formatLength, formatSpan } from './wording.ts';

/** A smaller loss would read as −0.0. */
export const LEAST_LOSS = 0.05;

function describeEvidence(criterion: Criterion, { board, profile }: Profiled, brief: BriefView): string {
  const { p90, seatAdvantage, comebackRate, longWaitRate, longestWait } = profile;
  const { wanted, unit } = brief;
  if (!p90) return `no game finishes${describeWorstCount(profile, profile.unfinishedRate)}`;
  const unknown = 'not measured, so half marks';
  const share = (figure: EstimateAtCount): string => formatEstimate(figure, 'share');
  const count = (figure: EstimateAtCount): string => describeWorstCount(profile, figure);
  switch (criterion) {
    case 'length': {
      const seconds = brief.seconds ?? board.secondsPerTurn ?? DEFAULTS.secondsPerTurn;
      const pace = unit === 'minutes' ? ` at ${pluralize(seconds, 'second')} a turn` : '';
      return `${formatSpan(profile, unit)} ${unit}${pace}, against ${wanted} wanted`;
    }
    case 'longGames':
      return `one game in ten runs past ${formatLength(p90, unit)} ${unit}${count(p90)}`;
    case 'fairness':
      if (profile.isSolo) return 'one player has no seats to compare, so half marks';
      if (!seatAdvantage) return unknown;
      return `the best seat wins ${share(seatAdvantage)} more often than is fair${count(seatAdvantage)}`;
    case 'comebacks':
      if (profile.isSolo) return 'one player has nobody to catch, so half marks';
      if (!comebackRate) return unknown;
      return `the last of ${comebackRate.players} at half time wins ${share(comebackRate)} of games`;
    case 'waiting':
      if (longWaitRate)
        return `someone waits ${pluralize(board.longWait ?? DEFAULTS.longWait, 'turn')} or more in ${share(longWaitRate)} of games${count(longWaitRate)}`;
      if (!longestWait) return unknown;
      return `a game’s longest wait averages ${formatEstimate(longestWait)} turns; how often it is long was not measured`;
  }
}

function describeEvents(perTurn = 0): string {
  return perTurn > 0
    ? `a square or card does something in only about 1 turn in ${formatNumber(1 / perTurn)}`
    : 'no square or card ever does anything';
}

interface Props {
  row: Row;
  brief: BriefView;
}

/** A bar of the score's parts, which opens into the sum. Where a script runs, a closed sum is not drawn at every keystroke. */
export function ScoreParts({ row, brief, isLive }: Props & { isLive: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { total, parts, lostToUnfinished, lostToDullness } = row.score;
  const kept = total.value > 0 ? total.value / (total.value + lostToUnfinished + lostToDullness) : 0;
  const before = (index: number): number =>
    parts.slice(0, index).reduce((sum, { points }) => sum + points, 0);
  return (
    <details class="score-parts" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={`Why ${row.entry.name} has its score`}>
        <svg aria-hidden="true">
          {parts.map(({ criterion, points }, index) => (
            <rect
              class={criterion}
              x={toPercentage(before(index) * kept)}
              width={toPercentage(points * kept)}
              height="100%"
            />
          ))}
        </svg>
        Why
      </summary>
      {(isOpen || !isLive) && <Sum row={row} brief={brief} />}
    </details>
  );
}

function Sum({ row: { entry, score }, brief }: Props): JSX.Element {
  const { total, parts, lostToUnfinished, lostToDullness } = score;
  const { board, profile } = entry;
  return (
    <ul>
      {parts.map(
        ({ criterion, points, outOf }) =>
          outOf > 0 && (
            <li>
              <b class={`swatch ${criterion}`}>
                {CRITERION_NAMES[criterion]}, {formatNumber(points, 1)} of {formatNumber(outOf, 1)}
              </b>
              : {describeEvidence(criterion, entry, brief)}
            </li>
          ),
      )}
      {lostToUnfinished >= LEAST_LOSS && (
        <li>
          <b class="broken">Unfinished games, −{formatNumber(lostToUnfinished, 1)}</b>: nobody wins{' '}
          {formatEstimate(profile.unfinishedRate, 'share')} of games
          {describeWorstCount(profile, profile.unfinishedRate)}
          {profile.canDeadlock && ', and play can stop with every piece waiting'}
        </li>
      )}
      {lostToDullness >= LEAST_LOSS && (
        <li>
          <b class="broken">Too little happens, −{formatNumber(lostToDullness, 1)}</b>:{' '}
          {describeEvents(board.eventsPerTurn)}
        </li>
      )}
      <li>
        <b>Score {formatEstimate(total)}</b>
        {total.interval && `, very likely ${formatInterval(total)}`}
      </li>
      {board.minRounds !== null && (
        <li class="note">
          Its simulated games for {pluralize(board.players, 'player')} ran from{' '}
          {formatNumber(board.minRounds)} to {formatNumber(board.maxRounds)} rounds.
        </li>
      )}
    </ul>
  );
}
