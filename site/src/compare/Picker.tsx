import { formatNumber, pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadChoices } from '../board/stored.ts';
import type { CatalogEntry } from '../contract.ts';
import type { ReaderBrief } from '../shared/brief.ts';
import { comparePath } from '../shared/links.ts';
import { matchWords, normalize } from '../shared/search.ts';

const MAX_SHOWN = 12;
const TITLES = ['Pick two to four boards', 'Pick a board to compare it with'];

export function Picker({ chosen, brief }: { chosen: string[]; brief: ReaderBrief }): JSX.Element {
  const [choices, setChoices] = useState<CatalogEntry[] | null>();
  const [query, setQuery] = useState('');
  useEffect(() => void loadChoices().then(setChoices), []);

  const others = (choices ?? []).filter(({ id }) => !chosen.includes(id));
  const isMatch = matchWords(query);
  const matches = others.filter(({ name, key }) => isMatch(normalize(`${name} ${key}`)));

  function status(): string {
    if (choices === undefined) return 'Loading the list of boards…';
    if (choices === null) return 'The list of boards could not be loaded. Reload the page to try again.';
    if (others.length === 0) return 'There is no board to add. Upload one, and it will be listed here.';
    if (matches.length === 0) return 'No board has that in its name.';
    const found = pluralize(matches.length, 'board');
    return matches.length > MAX_SHOWN
      ? `${formatNumber(MAX_SHOWN)} of ${found}. Type a name to find the rest.`
      : `${found}.`;
  }

  return (
    <section class="screen-only board-picker">
      <h2>{TITLES[chosen.length] ?? 'Add a board'}</h2>
      {others.length > 0 && (
        <label>
          Find a board{' '}
          <input type="search" value={query} onInput={(event) => setQuery(event.currentTarget.value)} />
        </label>
      )}
      <ul>
        {matches.slice(0, MAX_SHOWN).map(({ id, name, key }) => (
          <li key={id}>
            <a class="panel" href={comparePath([...chosen, id], brief)}>
              <b>{name}</b> <span class="note">{key}</span>
            </a>
          </li>
        ))}
      </ul>
      <p class="note" role="status">
        {status()}
      </p>
    </section>
  );
}
