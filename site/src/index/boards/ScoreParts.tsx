import {
  formatEstimate,
  formatInterval,
  formatNumber,
  seatAdvantage,
  type BoardSummary,
  type Criterion,
} from '@boardwright/engine';
import type { JSX } from 'preact';
import { toPercentage } from '../../shared/charts/scale.ts';
import type { Row } from './columns.ts';

export const CRITERION_NAMES: Record<Criterion, string> = {
  length: 'Right length',
  fairness: 'Fair seats',
  comebacks: 'Comebacks',
  waiting: 'Little waiting',
};

function evidence(criterion: Criterion, board: BoardSummary, wanted: number): string {
  const { meanRounds, comebackRate, longestWait, players } = board;
  if (!meanRounds) return 'no game finishes';
  if (criterion === 'length')
    return `${formatEstimate(meanRounds)} rounds, against ${formatNumber(wanted)} wanted`;
  const unknown = 'not measured, so half marks';
  if (criterion === 'waiting')
    return longestWait ? `the longest wait is ${formatEstimate(longestWait)} turns` : unknown;
  if (players === 1) return 'one player, so half marks';
  if (criterion === 'fairness')
    return `the best seat wins ${formatEstimate(seatAdvantage(board), 'share')} more often than is fair`;
  return comebackRate
    ? `the last of ${players} at half time wins ${formatEstimate(comebackRate, 'share')} of games`
    : unknown;
}

/** A bar of the score's parts, which opens into the sum. */
export function ScoreParts({ row: { entry, score }, wanted }: { row: Row; wanted: number }): JSX.Element {
  const { total, parts, lostToUnfinished } = score;
  const kept = total.value > 0 ? total.value / (total.value + lostToUnfinished) : 0;
  const before = (index: number): number =>
    parts.slice(0, index).reduce((sum, { points }) => sum + points, 0);
  return (
    <details class="score-parts">
      <summary aria-label={`Why ${entry.name} has its score`}>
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
      <ul>
        {parts.map(
          ({ criterion, points, outOf }) =>
            outOf > 0 && (
              <li>
                <b class={`swatch ${criterion}`}>
                  {CRITERION_NAMES[criterion]}, {formatNumber(points, 1)} of {formatNumber(outOf, 1)}
                </b>
                : {evidence(criterion, entry.board, wanted)}
              </li>
            ),
        )}
        {lostToUnfinished >= 0.05 && (
          <li>
            <b class="broken">Unfinished games, −{formatNumber(lostToUnfinished, 1)}</b>: nobody wins{' '}
            {formatEstimate(entry.board.unfinishedRate, 'share')} of games
          </li>
        )}
        <li>
          <b>Score {formatEstimate(total)}</b>
          {total.interval && `, very likely ${formatInterval(total)}`}
        </li>
      </ul>
    </details>
  );
}
