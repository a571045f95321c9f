import { formatNumber, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COLUMN_NAMES, labelColumn } from './columns.ts';
import type { Listed } from './listing.ts';
import { isDescending } from './selection.ts';
import { FILTER_NAMES, FILTERS } from './view.ts';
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
          name="q"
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
          name="sort"
          value={view.sort}
          onChange={({ currentTarget }) =>
            change({ sort: currentTarget.value as View['sort'], reverse: false })
          }
        >
          {COLUMN_NAMES.map((name) => (
            <option value={name}>{labelColumn(name, view.unit)}</option>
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
