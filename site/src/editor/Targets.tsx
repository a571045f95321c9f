// The brief's targets: their limits, and their verdicts at each count of players.
import {
  BOARD_METRICS,
  capitalize,
  DEFAULT_TARGET,
  describeFigure,
  describeTarget,
  describeUnit,
  isShare,
  listPlayerCounts,
  pluralize,
  roundToDigits,
} from '@boardwright/engine';
import type { BoardMetric } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseAmount } from '../shared/brief.ts';
import { VerdictMark } from '../shared/report/marks.tsx';
import type { Draft, Refusal } from './draft.ts';
import { Field } from './Fields.tsx';
import { getFullResult } from './Figures.tsx';
import type { Analyses } from './use-analyses.ts';
import type { Session } from './use-session.ts';

type Target = Draft['targets'][number];

/** Minutes come first, since a brief is usually given in them. */
const METRICS = [
  ...new Set([
    ...BOARD_METRICS.filter((each) => each.endsWith('Minutes')),
    'seatAdvantage',
    ...BOARD_METRICS,
  ]),
] as BoardMetric[];

const nameMetric = (metric: BoardMetric): string => describeFigure(metric, null).name;

function labelMetric(metric: BoardMetric): string {
  const unit = describeUnit(metric);
  return capitalize(nameMetric(metric)) + (unit && ` (${unit})`);
}

const formatLimit = (metric: BoardMetric, limit?: number): string =>
  limit === undefined ? '' : String(isShare(metric) ? roundToDigits(100 * limit, 12) : limit);

/** NaN if the text will not do. */
function parseLimit(metric: BoardMetric, text: string): number | undefined {
  if (text === '') return undefined;
  const digits = isShare(metric) ? text.replace(/\s*%$/, '') : text;
  const amount = /\d/.test(digits) ? parseAmount(digits, describeUnit(metric), { min: 0, max: 1e9 }) : NaN;
  // Moving the point, and not dividing, makes 0.7% exactly 0.007.
  return Number(`${amount}e${isShare(metric) ? -2 : 0}`);
}

function readLimits(target: Target, texts: string[]): Target | Refusal {
  const { metric } = target;
  // A limit that was not touched stays as the file gave it, to any number of decimals.
  const [min, max] = [target.min, target.max].map((limit, end) =>
    texts[end] === formatLimit(metric, limit) ? limit : parseLimit(metric, texts[end]),
  );
  const wrong = [min, max].findIndex(Number.isNaN);
  if (wrong >= 0)
    return {
      refusal: `“${texts[wrong]}” is no limit. Give one number, such as 12 or 7.25, or leave it empty.`,
    };
  if (isShare(metric) && Math.max(min ?? 0, max ?? 0) > 1) return { refusal: 'A share is at most 100%.' };
  if (min !== undefined && max !== undefined && min > max)
    return { refusal: `Nothing is at least ${texts[0]} and at most ${texts[1]}. Change one of the two.` };
  return { metric, min, max };
}

/** A line for each count from the first, so that nothing moves under the pointer when the answer comes. */
function Verdicts({
  metric,
  counts,
  analyses,
}: {
  metric: BoardMetric;
  counts: number[];
  analyses: Analyses;
}): JSX.Element {
  const verdicts = getFullResult(analyses)?.targets.filter((each) => each.metric === metric);
  return (
    <ul class="verdicts">
      {counts.map((players) => {
        const where = `with ${pluralize(players, 'player')}`;
        const verdict = verdicts?.find((each) => each.players === players);
        if (!verdict)
          return (
            <li class="note">{analyses.stage === 'full' ? `Not judged ${where}` : `Judging ${where}…`}</li>
          );
        // Without its count of players, an edge is told in the points of its limits.
        const { value, basis } = describeTarget({ ...verdict, players: undefined });
        return (
          <li>
            <VerdictMark verdict={verdict.verdict} /> {where}: {verdict.value === null ? basis : value}
          </li>
        );
      })}
    </ul>
  );
}

interface RowProps {
  target: Target;
  verdicts: JSX.Element;
  onChange(target: Target | Refusal): boolean;
  onRemove(): void;
}

const hasLimit = ({ min, max }: Target): boolean => (min ?? max) !== undefined;

function TargetRow({ target, verdicts, onChange, onRemove }: RowProps): JSX.Element {
  const { metric, min, max } = target;
  const row = useRef<HTMLDivElement>(null);

  // Both are read, so that a range can move past its old end: the first limit waits, refused, for the second.
  function commit(): boolean {
    const texts = [...(row.current?.querySelectorAll('input') ?? [])].map(({ value }) => value.trim());
    return onChange(readLimits(target, texts));
  }
  const field = { type: 'text', inputMode: 'decimal', placeholder: 'any', onCommit: commit } as const;
  return (
    <div ref={row} class="target" role="group" aria-label={labelMetric(metric)} data-target={metric}>
      <b>{labelMetric(metric)}</b>
      <Field {...field} label="At least" value={formatLimit(metric, min)} />
      <Field {...field} label="At most" value={formatLimit(metric, max)} />
      <button aria-label={`Remove the target for ${nameMetric(metric)}`} title="Remove" onClick={onRemove}>
        ✕
      </button>
      {hasLimit(target) ? verdicts : <p class="note">No target until it has a limit.</p>}
    </div>
  );
}

export function Targets({ session, analyses }: { session: Session; analyses: Analyses }): JSX.Element {
  const { targets } = session.draft;
  // Rows without a limit are no part of the draft. They stay in view, to be typed in.
  const [blank, setBlank] = useState<BoardMetric[]>(targets.length > 0 ? [] : ['meanMinutes']);
  const [added, setAdded] = useState<{ metric: BoardMetric }>();
  const section = useRef<HTMLElement>(null);
  const chooser = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    section.current?.querySelector<HTMLElement>(`[data-target=${added?.metric}] input`)?.focus();
  }, [added]);

  const findTarget = (metric: BoardMetric): Target | undefined =>
    targets.find((each) => each.metric === metric);
  const counts = listPlayerCounts(session.draft);
  const shown = METRICS.filter((metric) => findTarget(metric) ?? blank.includes(metric));
  const unused = METRICS.filter((metric) => !shown.includes(metric));

  function setTarget(target: Target | Refusal): boolean {
    if ('refusal' in target) return session.change(target);
    const { metric } = target;
    const name = nameMetric(metric);
    if (!hasLimit(target)) {
      setBlank([...blank, metric]);
      const others = targets.filter((each) => each.metric !== metric);
      return session.change({ targets: others }, `Removed the target for ${name}.`);
    }
    const next = findTarget(metric)
      ? targets.map((each) => (each.metric === metric ? target : each))
      : [...targets, target];
    return session.change({ targets: next }, `Set the target for ${name}.`);
  }

  function remove(metric: BoardMetric): void {
    if (!setTarget({ metric })) return;
    setBlank(blank.filter((each) => each !== metric));
    chooser.current?.focus();
  }

  function add(): void {
    const metric = unused[chooser.current?.selectedIndex ?? 0];
    setBlank([...blank, metric]);
    setAdded({ metric });
  }

  return (
    <section ref={section} id="targets" tabIndex={-1} class="targets">
      <h2>Targets</h2>
      {shown.map((metric) => (
        <TargetRow
          key={metric}
          target={findTarget(metric) ?? { metric }}
          verdicts={<Verdicts {...{ metric, counts, analyses }} />}
          onChange={setTarget}
          onRemove={() => remove(metric)}
        />
      ))}
      {!findTarget(DEFAULT_TARGET.metric) && (
        <div class="target standard">
          <p>
            <b>Games finish.</b> Unless you set a target for unfinished games, at most{' '}
            {formatLimit(DEFAULT_TARGET.metric, DEFAULT_TARGET.max)}% may not.
          </p>
          <Verdicts metric={DEFAULT_TARGET.metric} {...{ counts, analyses }} />
        </div>
      )}
      {unused.length > 0 && (
        <div class="row fields screen-only">
          <div class="field">
            <label for="new-target">New target</label>
            <select id="new-target" ref={chooser}>
              {unused.map((metric) => (
                <option key={metric} value={metric}>
                  {labelMetric(metric)}
                </option>
              ))}
            </select>
          </div>
          <button onClick={add}>Add target</button>
        </div>
      )}
    </section>
  );
}
