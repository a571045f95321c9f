// The search for a board that meets the targets, and what it proposes.
import {
  capitalize,
  describeChange,
  describeFigure,
  describeSideEffects,
  formatList,
  formatRanges,
  groupVerdicts,
  listTuningMetrics,
  pluralize,
} from '@boardwright/engine';
import type { BoardMetric, Figures, Obstacle, Tuning } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { VerdictMark } from '../shared/report/marks.tsx';
import { groupTargets } from '../shared/report/targets.ts';
import { focusRefusedField } from './Fields.tsx';
import { toEditorWords } from './messages.ts';
import type { Locks } from './use-locks.ts';
import type { TuningState } from './use-tuning.ts';

function summarize({ met, steps, targets }: Tuning): string {
  const changes = pluralize(steps.length, 'change');
  const aims = groupTargets(targets);
  if (met && steps.length > 0) return `${changes} would meet the whole brief. Nothing is changed yet.`;
  if (met)
    return aims.length > 0
      ? 'Every target is met already, so nothing needs to change.'
      : 'Games finish, and nothing else is asked. Set a target, such as the mean time, and tune again.';
  const missed = aims.filter(({ worst }) => worst.verdict !== 'pass').map(({ name }) => name);
  const nearest =
    steps.length > 0 ? `The nearest it came takes ${changes}.` : 'It found no change that comes nearer.';
  if (missed.length === 0) return `Tune could not keep the board to its layout. ${nearest}`;
  return `Tune could not meet ${missed.length > 1 ? 'these targets' : 'this target'}: ${formatList(missed, 'and')}. ${nearest}`;
}

export function Obstacles({ obstacles }: { obstacles: Obstacle[] }): JSX.Element {
  return (
    <>
      {obstacles.map(({ message }) => (
        <p class="obstacle">{toEditorWords(message)}</p>
      ))}
    </>
  );
}

function Effects(props: { metrics: BoardMetric[]; before: Figures; after: Figures }): JSX.Element {
  return (
    <dl class="effects">
      {props.metrics.map((metric) => {
        const [before, after] = [props.before, props.after].map((each) =>
          describeFigure(metric, each[metric]),
        );
        return (
          <div>
            <dt>{capitalize(before.name)}</dt>
            <dd>
              {before.value === after.value ? `stays ${after.value}` : `${before.value} → ${after.value}`}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Proposal({ tuning, hasLocks }: { tuning: Tuning; hasLocks: boolean }): JSX.Element {
  const { met, before, steps, targets, obstacles } = tuning;
  const metrics = listTuningMetrics(tuning);
  return (
    <>
      <Obstacles obstacles={obstacles} />
      {describeSideEffects(tuning).map((sentence) => (
        <p class="obstacle">{sentence}</p>
      ))}
      {!met && hasLocks && <p>It left the locked squares alone, and may do better if you unlock some.</p>}
      {steps.length > 0 && (
        <>
          <ol class="proposed-changes">
            {steps.map(({ change, figures }, index) => (
              <li>
                {describeChange(change)}
                <Effects metrics={metrics} before={steps[index - 1]?.figures ?? before} after={figures} />
              </li>
            ))}
          </ol>
          <p class="note">
            The numbers are marked on the board. Each change’s figures are for{' '}
            {pluralize(before.players, 'player')}, and follow on from the one before. With all of them made:
          </p>
        </>
      )}
      <ul class="verdicts">
        {groupVerdicts(targets).map(({ verdict, name, value, limit }) => (
          <li>
            <VerdictMark verdict={verdict} /> {capitalize(name)}: {value}, wanted {limit}.
          </li>
        ))}
      </ul>
    </>
  );
}

export function Tuner({ tuning, locks }: { tuning: TuningState; locks: Locks }): JSX.Element {
  const { isSearching, progress, proposal, outcome } = tuning;
  const button = useRef<HTMLButtonElement>(null);
  const hasLocks = locks.squares.length > 0;

  const thenRefocus = (action: () => void) => (): void => {
    action();
    button.current?.focus();
  };

  return (
    <section class="screen-only tuner">
      <h2>Tune</h2>
      <div class="row fields">
        <button
          ref={button}
          class="primary"
          onClick={isSearching ? tuning.cancel : () => focusRefusedField() || tuning.search()}
        >
          {isSearching ? 'Cancel' : 'Tune'}
        </button>
        {hasLocks && <button onClick={thenRefocus(locks.clear)}>Unlock all</button>}
      </div>
      <p class="note">
        It proposes the smallest change that meets the targets and the layout.{' '}
        {hasLocks
          ? `Locked, and left alone: ${formatRanges(locks.squares)}.`
          : 'Lock any square that it must leave alone.'}
      </p>
      {isSearching && <progress aria-label="Tuning" value={progress} />}
      <p class={proposal?.met === false ? 'sentence callout' : 'sentence'} role="status">
        {isSearching ? 'Looking for the smallest change…' : proposal ? <b>{summarize(proposal)}</b> : outcome}
      </p>
      {proposal && (!proposal.met || proposal.steps.length > 0) && (
        <Proposal tuning={proposal} hasLocks={hasLocks} />
      )}
      {proposal && proposal.steps.length > 0 && (
        <div class="row fields">
          <button class={proposal.met ? 'primary' : undefined} onClick={thenRefocus(tuning.accept)}>
            {proposal.met ? 'Accept' : 'Accept anyway'}
          </button>
          <button onClick={thenRefocus(tuning.reject)}>Reject</button>
        </div>
      )}
    </section>
  );
}
