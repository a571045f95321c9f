// The tables of Compare. Each has a column for every board.
import { capitalize, describeTarget, formatEstimate, type ComparedMetric } from '@boardwright/engine';
import type { ComponentChildren, JSX } from 'preact';
import { estimateClass, formatBasis } from '../shared/format.ts';
import { formatGap, METRICS, metricUnit, nounAfter, VERDICTS } from '../shared/metrics.ts';
import { VerdictMark } from '../shared/report/marks.tsx';
import { describeWhere, groupTargets, type JudgedTarget } from '../shared/report/targets.ts';
import { compareFigure, readFigure, type Contender } from './contenders.ts';
import { Swatch } from './Lengths.tsx';
import { listContrasts } from './sentences.ts';

interface Props {
  boards: Contender[];
}

interface TableProps extends Props {
  /** For screen readers. */
  name: string;
  /** Over the headings of the rows. */
  corner: string;
  rows: [heading: string, cells: ComponentChildren[]][];
}

function BoardTable({ boards, name, corner, rows }: TableProps): JSX.Element {
  return (
    <div class="side-by-side" tabIndex={0} role="group" aria-label={name}>
      <table>
        <thead>
          <tr>
            <th scope="col">{corner}</th>
            {boards.map(({ label }, index) => (
              <th scope="col" class="given-name">
                <Swatch index={index} /> {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, cells]) => (
            <tr>
              <th scope="row">{heading}</th>
              {cells.map((cell) => (
                <td>{cell ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ContrastTable({ boards }: Props): JSX.Element | null {
  const rows = listContrasts(boards);
  if (rows.length === 0) return null;
  return (
    <div class="callout unlike" role="note">
      <p>
        <b>These boards are not played the same way,</b> so a difference may not come from the layout.
      </p>
      <BoardTable boards={boards} name="How each board is played" corner="Rule" rows={rows} />
    </div>
  );
}

export function TargetTable({ boards }: Props): JSX.Element | null {
  const targets = boards.map(({ result }) => groupTargets(result.targets));
  const names = [...new Set(targets.flat().map(({ name }) => name))];
  if (names.length === 0) return null;
  const rows: TableProps['rows'] = names.map((name) => [
    capitalize(name),
    targets.map((own) => {
      const named = own.filter((target) => target.name === name);
      return named.length > 0 ? named.map((target) => <TargetCell target={target} />) : undefined;
    }),
  ]);
  return (
    <section>
      <h2>Targets</h2>
      <BoardTable boards={boards} name="Verdicts on each board" corner="Target" rows={rows} />
      <p class="note">
        Each board is held to its own targets, at its own pace and length of a long wait, and at every count
        of players that it is meant for.
      </p>
    </section>
  );
}

function TargetCell({ target }: { target: JudgedTarget }): JSX.Element {
  const { worst, verdicts } = target;
  // A limit on a seat's edge is another advantage at each count, so the count that it is for follows it.
  const { limit } = describeTarget(worst);
  const varies = verdicts.some((each) => describeTarget(each).limit !== limit);
  return (
    <>
      <VerdictMark verdict={worst.verdict} />
      {describeWhere(target)}
      <small class="estimate-interval">{`wanted ${limit}${varies ? ` with ${worst.players}` : ''}`}</small>
    </>
  );
}

const FIGURES: ComparedMetric[] = [
  'meanMinutes',
  'p90Minutes',
  'seatAdvantage',
  'longWaitRate',
  'unfinishedRate',
  'comebackRate',
  'leadChanges',
  'meanRounds',
  'medianRounds',
  'p99Rounds',
];

export function FigureTable({ boards, title }: Props & { title: string }): JSX.Element {
  const rows: TableProps['rows'] = FIGURES.filter((metric) =>
    boards.some((board) => readFigure(board, metric)?.value),
  ).map((metric) => [
    METRICS[metric].label,
    boards.map((board) => <FigureCell boards={boards} board={board} metric={metric} />),
  ]);
  return (
    <section>
      <h2>{title}</h2>
      <BoardTable boards={boards} name="Figures of each board" corner="Figure" rows={rows} />
      <p class="note">
        Each board is set against the first. A figure marked ≈ is sampled, and has its 95% interval below it.
        The advantage is how much more often the best seat wins than is fair.
      </p>
    </section>
  );
}

function FigureCell({
  boards,
  board,
  metric,
}: Props & { board: Contender; metric: ComparedMetric }): JSX.Element {
  const estimate = readFigure(board, metric);
  if (!estimate) return <>–</>;
  const gap = board === boards[0] ? undefined : compareFigure(boards, metric, boards[0], board);
  return (
    <>
      <span class={estimateClass(estimate)}>{formatEstimate(estimate, metricUnit(metric))}</span>{' '}
      {nounAfter(metric, estimate)}
      <small class="estimate-interval">{formatBasis(estimate, metricUnit(metric))}</small>
      {gap?.change && (
        <small class={`gap ${gap.verdict}`}>
          {gap.verdict === 'real'
            ? `${formatGap(metric, gap.change)} ${gap.change.value > 0 ? 'more' : 'fewer'}`
            : VERDICTS[gap.verdict]}
        </small>
      )}
    </>
  );
}
