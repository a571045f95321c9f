import { COMPARED_METRICS, readMetric, type ComparedMetric } from '@boardwright/engine';
import type { JSX } from 'preact';
import type { LoadedBoard } from '../board/stored.ts';
import { estimateClass, formatEstimate, formatInterval } from '../shared/format.ts';
import { formatGap, METRICS, metricUnit, nounAfter, VERDICTS } from '../shared/metrics.ts';
import { compareFigure } from './sentences.ts';
import { Swatch } from './Swatch.tsx';

export function FigureTable({ boards }: { boards: LoadedBoard[] }): JSX.Element {
  return (
    <section>
      <h2>The figures</h2>
      <div class="side-by-side" tabIndex={0} role="group" aria-label="Figures of each board">
        <table>
          <thead>
            <tr>
              <th scope="col">Figure</th>
              {boards.map(({ name }, index) => (
                <th scope="col">
                  <Swatch index={index} /> {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {COMPARED_METRICS.map((metric) => (
              <tr>
                <th scope="row">{METRICS[metric].label}</th>
                {boards.map((board) => (
                  <Cell boards={boards} board={board} metric={metric} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">
        Each board is set against {boards[0].name}. A figure marked ≈ is sampled, and has its 95% interval
        below it. The edge is how far the best seat’s share of wins is above a fair share, in percentage
        points.
      </p>
    </section>
  );
}

interface CellProps {
  boards: LoadedBoard[];
  board: LoadedBoard;
  metric: ComparedMetric;
}

function Cell({ boards, board, metric }: CellProps): JSX.Element {
  const estimate = readMetric(board.result, metric);
  if (!estimate) return <td>–</td>;
  const { change, verdict } = compareFigure(boards, metric, boards[0], board);
  return (
    <td>
      <span class={estimateClass(estimate)}>{formatEstimate(estimate, metricUnit(metric))}</span>{' '}
      {nounAfter(metric, estimate)}
      <small class="estimate-interval">{formatInterval(estimate, metricUnit(metric)) ?? 'exact'}</small>
      {board !== boards[0] && change && (
        <small class={`gap ${verdict}`}>
          {verdict === 'real'
            ? `${formatGap(metric, change)} ${change.value > 0 ? 'more' : 'fewer'}`
            : VERDICTS[verdict]}
        </small>
      )}
    </td>
  );
}
