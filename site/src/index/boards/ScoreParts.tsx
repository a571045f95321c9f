import { DEFAULTS, formatEstimate, formatList, formatNumber, pluralize } from '@boardwright/engine';
import { formatPercent, knownDecimals } from '@boardwright/engine';
import type { Criterion, Estimate, EstimateAtCount, Profile } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toPercentage } from '../../shared/charts/scale.ts';
import type { BriefView } from './brief.ts';
import type { Profiled, Row } from './columns.ts';
import { CRITERION_NAMES, describeWorstCount, formatLength, formatScore, formatSpan } from './wording.ts';

/** A smaller loss would read as −0.0. */
export const LEAST_LOSS = 0.05;

/** ` (very likely 11% to 16%)`, or nothing if the ends read alike. */
function describeInterval({ interval }: Estimate, format: (end: number) => string): string {
  // A catalog keeps a margin, which may reach below 0.
  const [low, high] = interval?.map((end) => format(Math.max(0, end))) ?? [];
  return low === high ? '' : ` (very likely ${low} to ${high})`;
}

/** Its interval follows the whole phrase. A share of games is at `most` 1. */
function describeShare(profile: Profile, figure: EstimateAtCount, of: string, most = 1): string {
  const decimals = Math.min(1, knownDecimals(figure.interval, 100));
  const format = (end: number): string => formatPercent(Math.min(most, end), decimals);
  const interval = figure.value > 0 ? describeInterval(figure, format) : '';
  return `${formatEstimate(figure, 'share')} ${of}${describeWorstCount(profile, figure)}${interval}`;
}

function describeEvidence(criterion: Criterion, { board, profile }: Profiled, brief: BriefView): string {
  const { p90, seatAdvantage, comebackRate, standardWaitRate, longestWait } = profile;
  const { wanted, unit } = brief;
  if (!p90) return `no game finishes${describeWorstCount(profile, profile.unfinishedRate)}`;
  const unknown = 'not measured, so half marks';
  switch (criterion) {
    case 'length': {
      const seconds = brief.seconds ?? board.secondsPerTurn ?? DEFAULTS.secondsPerTurn;
      const pace = unit === 'minutes' ? ` at ${pluralize(seconds, 'second')} a turn` : '';
      return `${formatSpan(profile, brief)} ${unit}${pace}, against ${wanted} wanted`;
    }
    case 'longGames': {
      const interval = describeInterval(p90, (value) => formatLength({ value, interval: null }, brief));
      return `one game in ten runs past ${formatLength(p90, brief)} ${unit}${describeWorstCount(profile, p90)}${interval}`;
    }
    case 'fairness':
      if (profile.isSolo) return 'one player has no seats to compare, so half marks';
      if (!seatAdvantage) return unknown;
      return `the best seat wins ${describeShare(profile, seatAdvantage, 'more often than is fair', Infinity)}`;
    case 'comebacks':
      if (profile.isSolo) return 'one player has nobody to catch, so half marks';
      if (!comebackRate) return unknown;
      return `whoever is last at half time wins ${describeShare(profile, comebackRate, 'of games')}`;
    case 'waiting':
      if (standardWaitRate)
        return `someone waits ${DEFAULTS.longWait} turns or more in ${describeShare(profile, standardWaitRate, 'of games')}`;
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
  const { total, parts } = row.score;
  const before = (index: number): number =>
    parts.slice(0, index).reduce((sum, { points }) => sum + points, 0);
  const kept = total.value > 0 ? total.value / before(parts.length) : 0;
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
  const { total, parts, lostToUnfinished, lostToDullness, misses, lostToMisses } = score;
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
          {describeShare(profile, profile.unfinishedRate, 'of games')}
          {profile.canDeadlock && ', and play can stop with every piece waiting'}
        </li>
      )}
      {lostToDullness >= LEAST_LOSS && (
        <li>
          <b class="broken">Too little happens, −{formatNumber(lostToDullness, 1)}</b>:{' '}
          {describeEvents(board.eventsPerTurn)}
        </li>
      )}
      {lostToMisses >= LEAST_LOSS && (
        <li>
          <b class="broken">Far from the brief, −{formatNumber(lostToMisses, 1)}</b>: on{' '}
          {formatList(
            misses.map((criterion) => `“${CRITERION_NAMES[criterion]}”`),
            'and',
          )}
        </li>
      )}
      <li>
        <b>Score {formatScore(total)}</b>
        {describeInterval(total, (end) => formatNumber(end, 1))}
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
