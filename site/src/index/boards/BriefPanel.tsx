import { CRITERIA, DEFAULT_BRIEF } from '@boardwright/engine';
import type { JSX } from 'preact';
import { CRITERION_NAMES } from './ScoreParts.tsx';
import { MAX_ROUNDS, WEIGHT_NAMES, type Change, type View } from './view.ts';

export function BriefPanel({ view, change }: { view: View; change?: Change }): JSX.Element {
  return (
    <section class="brief">
      <h2>{change ? 'Your brief' : 'The brief'}</h2>
      <p class="wanted">
        {change ? (
          <label>
            Aim for{' '}
            <input
              type="number"
              name="rounds"
              required
              min={1}
              max={MAX_ROUNDS}
              value={view.rounds}
              onInput={({ currentTarget: input }) =>
                input.validity.valid && change({ rounds: input.valueAsNumber })
              }
              onBlur={({ currentTarget: input }) => (input.valueAsNumber = view.rounds)}
            />{' '}
            rounds a game
          </label>
        ) : (
          `A game should take ${view.rounds} rounds.`
        )}
      </p>
      {CRITERIA.map((criterion) => (
        <p class="weight">
          <span class={`swatch ${criterion}`} id={`weight-${criterion}`}>
            {CRITERION_NAMES[criterion]}
          </span>
          <span class="note">matters {WEIGHT_NAMES[view[criterion]]}</span>
          {change && (
            <input
              type="range"
              min={0}
              max={WEIGHT_NAMES.length - 1}
              value={view[criterion]}
              class={criterion}
              aria-labelledby={`weight-${criterion}`}
              aria-valuetext={`matters ${WEIGHT_NAMES[view[criterion]]}`}
              onInput={({ currentTarget }) => change({ [criterion]: currentTarget.valueAsNumber })}
            />
          )}
        </p>
      ))}
      {CRITERIA.every((criterion) => view[criterion] === 0) && (
        <p class="note">With nothing to prefer, all four count alike.</p>
      )}
      {change && <button onClick={() => change(DEFAULT_BRIEF)}>Reset the brief</button>}
    </section>
  );
}
