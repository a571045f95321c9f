import type { JSX } from 'preact';
import type { Listed } from './listing.ts';
import type { Change } from './view.ts';

export function CompareBar({ ticked, change }: { ticked: Listed[]; change: Change }): JSX.Element {
  const query = new URLSearchParams(ticked.map(({ id }) => ['board', id]));
  return (
    <div class="compare-bar">
      <p>{ticked.map(({ name }) => name).join(' · ')}</p>
      {ticked.length > 1 ? (
        <a class="button" href={`compare.html?${query}`}>
          Compare {ticked.length} boards
        </a>
      ) : (
        <span class="note">Tick another to compare</span>
      )}
      <button onClick={() => change({ board: [] })}>Clear</button>
    </div>
  );
}
