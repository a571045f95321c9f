import {
  describeBasis,
  figureDifferences,
  formatEstimate,
  pluralize,
  readMetric,
  type Unit,
} from '@boardwright/engine';
import type { BoardResult, ComparedMetric, Estimate } from '@boardwright/engine';
import type { JSX } from 'preact';
import { estimateClass } from '../shared/format.ts';
import { describeMovement, METRICS, metricUnit, nounAfter } from '../shared/metrics.ts';
import { toEditorWords } from './messages.ts';
import type { Analyses, Analysis } from './use-analyses.ts';

const SHOWN: ComparedMetric[] = [
  'meanMinutes',
  'p90Minutes',
  'meanRounds',
  'seatAdvantage',
  'longWaitRate',
  'unfinishedRate',
];

const STAGES: Record<Analyses['stage'], string> = {
  waiting: 'Playing…',
  estimate: 'First estimate. The full answer is on its way…',
  full: 'Full answer. A figure marked ≈ is sampled, and the rest are exact.',
};

const toResult = (answer?: Analysis): BoardResult | undefined =>
  answer && !('failure' in answer) ? answer : undefined;

function Figure({ estimate, unit }: { estimate?: Estimate | null; unit: Unit }): JSX.Element {
  if (!estimate) return <>–</>;
  return (
    <data class={estimateClass(estimate)} value={estimate.value} title={describeBasis(estimate, unit)}>
      {formatEstimate(estimate, unit)}
    </data>
  );
}

/** The draft's own result, once it is the full one. */
export const getFullResult = ({ stage, now }: Analyses): BoardResult | undefined =>
  stage === 'full' ? toResult(now) : undefined;

const MAIN: [ComparedMetric, label: string][] = [
  ['meanMinutes', 'Minutes'],
  ['seatAdvantage', 'Seat advantage'],
  ['longWaitRate', 'Long waits'],
  ['unfinishedRate', 'Unfinished'],
];

/** Stays in view wherever the edit is made. It repeats the table, so a screen reader is spared it. */
export function MainFigures({ analyses }: { analyses: Analyses }): JSX.Element {
  const [start, now] = [toResult(analyses.start), toResult(analyses.now)];
  return (
    <div class={`screen-only main-figures ${analyses.stage}`} aria-hidden="true">
      {MAIN.map(([metric, label]) => (
        <p>
          <small>{label}</small>
          <Figure estimate={now && readMetric(now, metric)} unit={metricUnit(metric)} />
          {start && start !== now && (
            <small class="was"> was {formatEstimate(readMetric(start, metric), metricUnit(metric))}</small>
          )}
        </p>
      ))}
    </div>
  );
}

export function Figures({ analyses }: { analyses: Analyses }): JSX.Element {
  const [start, now] = [toResult(analyses.start), toResult(analyses.now)];
  const differences = start && now && start !== now ? figureDifferences(start, now) : [];
  const seats = Math.max(start?.board.players ?? 0, now?.board.players ?? 0);
  return (
    <section class="live-figures" data-stage={analyses.stage}>
      <h2>Length and fairness{now && ` with ${pluralize(now.board.players, 'player')}`}</h2>
      {analyses.now && 'failure' in analyses.now && (
        <p class="callout sentence" role="alert">
          {analyses.now.failure}
        </p>
      )}
      <table>
        <thead>
          <tr>
            <th scope="col">Figure</th>
            <th scope="col">As opened</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
        <tbody>
          {SHOWN.map((metric) => {
            const difference = differences.find((each) => each.metric === metric);
            return (
              <tr data-metric={metric}>
                <th scope="row">{METRICS[metric].label}</th>
                <td>
                  <Figure estimate={start && readMetric(start, metric)} unit={metricUnit(metric)} />
                </td>
                <td>
                  <Figure estimate={now && readMetric(now, metric)} unit={metricUnit(metric)} />{' '}
                  {now && nounAfter(metric, readMetric(now, metric))}
                  <small>{difference?.verdict === 'real' && describeMovement(difference)}</small>
                </td>
              </tr>
            );
          })}
          {(start?.deadlock || now?.deadlock) && (
            <tr>
              <th scope="row">Games that deadlock</th>
              {[start, now].map((result) => (
                <td>
                  <Figure
                    estimate={result && (result.deadlock?.rate ?? { value: 0, interval: null })}
                    unit={metricUnit('unfinishedRate')}
                  />
                </td>
              ))}
            </tr>
          )}
          {Array.from({ length: seats > 1 ? seats : 0 }, (_, seat) => (
            <tr>
              <th scope="row">Seat {seat + 1} wins</th>
              {[start, now].map((result) => (
                <td>
                  <Figure estimate={result?.figures.seatShares[seat]} unit="share" />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{STAGES[analyses.stage]}</p>
    </section>
  );
}

export function Findings({ analyses }: { analyses: Analyses }): JSX.Element {
  const result = getFullResult(analyses);
  const warnings = result?.diagnostics.filter(({ severity }) => severity === 'warning') ?? [];
  const items = [
    ...(result?.findings ?? []).map(({ severity, message, advice }) => ({
      tone: severity === 'problem' ? 'error' : 'note',
      label: severity,
      text: `${message} ${advice}`,
    })),
    ...warnings.map(({ message }) => ({ tone: 'warning', label: 'Warning', text: toEditorWords(message) })),
  ];
  return (
    <section class="live-findings">
      <h2>Findings</h2>
      {items.length === 0 && <p class="note">{result ? 'None.' : 'They come with the full answer.'}</p>}
      <ul class="diagnostics">
        {items.map(({ tone, label, text }) => (
          <li class={tone}>
            <p class="severity">{label}</p>
            <p class="sentence">{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
