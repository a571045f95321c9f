import { CRITERIA, DEFAULT_BRIEF, formatNumber, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COLUMN_NAMES, COLUMNS } from './columns.ts';
import type { Listed } from './listing.ts';
import { CRITERION_NAMES } from './ScoreParts.tsx';
import { isDescending } from './selection.ts';
import { FILTER_NAMES, FILTERS, MAX_ROUNDS, WEIGHT_NAMES } from './view.ts';
import type { Change, FilterName, View } from './view.ts';

interface Props {
  boards: Listed[];
  view: View;
  change: Change;
}

export function Finder({ matches, ...props }: Props & { matches: number }): JSX.Element {
  const { boards, view, change } = props;
  return (
    <div class="row screen-only finder" role="search">
      <label class="search">
        Search
        <input
          type="search"
          placeholder="Name or file"
          value={view.q}
          onInput={({ currentTarget }) => change({ q: currentTarget.value })}
        />
      </label>
      {FILTER_NAMES.map((name) => (
        <FilterChoice name={name} {...props} />
      ))}
      <label>
        Sort by
        <select
          value={view.sort}
          onChange={({ currentTarget }) =>
            change({ sort: currentTarget.value as View['sort'], reverse: false })
          }
        >
          {COLUMN_NAMES.map((name) => (
            <option value={name}>{COLUMNS[name].label}</option>
          ))}
          <option value="name">Name</option>
        </select>
      </label>
      <button onClick={() => change({ reverse: !view.reverse })}>
        {isDescending(view) ? 'Descending' : 'Ascending'}
      </button>
      <p class="note" role="status">
        {matches < boards.length && `${formatNumber(matches)} of `}
        {pluralize(boards.length, 'board')}
      </p>
    </div>
  );
}

function FilterChoice({ name, boards, view, change }: Props & { name: FilterName }): JSX.Element {
  const { label, choices } = FILTERS[name];
  const offered = useMemo(
    () =>
      Object.entries(choices).filter(
        ([value, { admits }]) => value === view[name] || boards.some(({ board }) => admits(board)),
      ),
    [boards, view[name]],
  );
  return (
    <label>
      {label}
      <select
        name={name}
        value={view[name]}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
      >
        <option value="">Any</option>
        {offered.map(([value, choice]) => (
          <option key={value} value={value}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function BriefPanel({ view, change }: { view: View; change?: Change }): JSX.Element {
  return (
    <section class="panel brief">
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
        <p class="row weight">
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
