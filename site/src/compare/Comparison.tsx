import {
  COMPARED_METRICS,
  formatEstimate,
  formatInterval,
  pluralize,
  readMetric,
  type ComparedMetric,
} from '@boardwright/engine';
import type { JSX } from 'preact';
import { drawBoard } from '../board/picture/draw.ts';
import type { loadBoards, LoadedBoard } from '../board/stored.ts';
import { estimateClass } from '../shared/format.ts';
import { comparePath, MAX_COMPARED, reportPath } from '../shared/links.ts';
import { formatGap, METRICS, metricUnit, nounAfter, VERDICTS } from '../shared/metrics.ts';
import { Lengths, Swatch } from './Lengths.tsx';
import { Picker } from './Picker.tsx';
import { compareFigure, listConclusions, listWarnings } from './sentences.ts';

export function Comparison({ boards, refusals }: Awaited<ReturnType<typeof loadBoards>>): JSX.Element {
  return (
    <>
      {refusals.map(({ message, href }) => (
        <p class="callout" role="alert">
          {message} {href && <a href={href}>See its report</a>}
        </p>
      ))}
      {boards.length > 0 && <Cards boards={boards} />}
      {boards.length > 1 && (
        <>
          <Warnings boards={boards} />
          <Conclusions boards={boards} />
          <Lengths boards={boards} />
          <FigureTable boards={boards} />
        </>
      )}
      {boards.length < MAX_COMPARED ? (
        <Picker chosen={boards.map(({ id }) => id)} />
      ) : (
        <p class="note">Four boards is the most. Remove one to add another.</p>
      )}
    </>
  );
}

export function FromDisk(): JSX.Element {
  return (
    <p class="callout" role="alert">
      This page was opened from disk, where a browser does not let it read the results. Run{' '}
      <code>boardwright serve</code> on your boards, or put this folder on any web server, and open it there.
    </p>
  );
}

function Warnings({ boards }: { boards: LoadedBoard[] }): JSX.Element | null {
  const warnings = listWarnings(boards);
  if (warnings.length === 0) return null;
  return (
    <div class="callout unlike" role="note">
      <p>
        <b>These boards are not played the same way,</b> so a difference may not come from the layout.
      </p>
      <ul>
        {warnings.map((warning) => (
          <li>{warning}</li>
        ))}
      </ul>
    </div>
  );
}

function Conclusions({ boards }: { boards: LoadedBoard[] }): JSX.Element {
  return (
    <section>
      <h2>Which differences are real</h2>
      <dl class="conclusions">
        {listConclusions(boards).map(({ title, real, text }) => (
          <div class={real ? 'real' : undefined}>
            <dt>
              {title} {real && <span>Real difference</span>}
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Cards({ boards }: { boards: LoadedBoard[] }): JSX.Element {
  const ids = boards.map(({ id }) => id);
  return (
    <ul class="contenders" aria-label="Boards compared">
      {boards.map(({ id, name, result: { board } }, index) => (
        <li>
          <h2>
            <Swatch index={index} /> <a href={reportPath(id)}>{name}</a>
          </h2>
          <p class="note">
            {pluralize(board.squares, 'square')} · {pluralize(board.players, 'player')}{' '}
            <a
              class="screen-only remove"
              href={comparePath(ids.filter((other) => other !== id))}
              aria-label={`Remove ${name}`}
            >
              Remove
            </a>
          </p>
          <div class="contender-picture" dangerouslySetInnerHTML={{ __html: drawBoard(board) }} />
        </li>
      ))}
    </ul>
  );
}

function FigureTable({ boards }: { boards: LoadedBoard[] }): JSX.Element {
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
