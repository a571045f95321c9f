// The search for a board that meets the targets, and what it proposes.
import {
  capitalize,
  describeChange,
  describeFigure,
  formatList,
  formatRanges,
  groupVerdicts,
  listPlacements,
  pluralize,
} from '@boardwright/engine';
import type { BoardMetric, Figures, Tuning } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { VerdictMark } from '../shared/report/marks.tsx';
import { groupTargets } from '../shared/report/targets.ts';
import type { Locks } from './use-locks.ts';
import type { TuningState } from './use-tuning.ts';

const ALWAYS_TOLD: BoardMetric[] = ['meanMinutes', 'seatAdvantage', 'longWaitRate'];

function summarize({ met, steps, targets }: Tuning): string {
  const changes = pluralize(steps.length, 'change');
  const aims = groupTargets(targets);
  if (met && steps.length > 0) return `${changes} would meet every target. Nothing is changed yet.`;
  if (met)
    return aims.length > 0
      ? 'Every target is met already, so nothing needs to change.'
      : 'Games finish, and nothing else is asked. Set a target, such as the mean time, and tune again.';
  const missed = aims.filter(({ worst }) => worst.verdict !== 'pass').map(({ name }) => name);
  const nearest =
    steps.length > 0 ? `The nearest it came takes ${changes}.` : 'It found no change that comes nearer.';
  return `Tune could not meet ${missed.length > 1 ? 'these targets' : 'this target'}: ${formatList(missed, 'and')}. ${nearest}`;
}

function adviseOnMiss({ board, targets }: Tuning, hasLocks: boolean): string {
  const waits = listPlacements(board).flatMap(({ type, square }) => (type === 'wait' ? square : []));
  const isUnfinished = targets.some(
    ({ metric, verdict }) => metric === 'unfinishedRate' && verdict !== 'pass',
  );
  const remedy =
    isUnfinished && waits.length >= board.players
      ? `Every player can be left waiting at once, on ${formatList(waits, 'or')}. Make a waiting square cost a few turns instead.`
      : `Widen a target, ${hasLocks ? 'unlock some squares, ' : ''}or change a rule or the size of the board.`;
  return `Tune changes only ladders, slides, traps and skips. ${remedy}`;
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
  const { met, before, steps, targets } = tuning;
  const aimedAt = targets
    .map(({ metric }) => metric as BoardMetric)
    .filter((metric) => metric !== 'unfinishedRate' || before.unfinishedRate?.value);
  const metrics = [...new Set([...aimedAt, ...ALWAYS_TOLD])];
  return (
    <>
      {!met && <p>{adviseOnMiss(tuning, hasLocks)}</p>}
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

  function search(): void {
    // The search would aim at the limit from before, and not at the one in view.
    const refused = document.querySelector<HTMLElement>('.targets [aria-invalid=true]');
    if (refused) refused.focus();
    else tuning.search();
  }

  const thenRefocus = (action: () => void) => (): void => {
    action();
    button.current?.focus();
  };

  return (
    <section class="screen-only tuner">
      <h2>Tune</h2>
      <div class="row fields">
        <button ref={button} class="primary" onClick={isSearching ? tuning.cancel : search}>
          {isSearching ? 'Cancel' : 'Tune'}
        </button>
        {hasLocks && <button onClick={thenRefocus(locks.clear)}>Unlock all</button>}
      </div>
      <p class="note">
        It proposes the smallest change that meets the targets.{' '}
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
