// Finds one game among many, for the player who comes to the desk with a result.
import { formatNumber, pluralize, type ListedGame } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { matchWords, normalize } from '../../shared/search.ts';

/** So few games are quicker to scan than to search. */
const MAX_GAMES_UNSEARCHED = 16;
/** A game's buttons take a dozen elements, and every tap draws them all again. */
const MAX_GAMES_AT_FIRST = 64;

interface Choice {
  query: string;
  showsAll: boolean;
}

interface Props {
  /** The games of each round on show. */
  rounds: ListedGame[][];
  /** Draws the rounds, each with the games that `select` keeps of it. */
  children(select: (games: ListedGame[]) => ListedGame[]): JSX.Element;
}

/** Each save reloads the page, so the tab keeps the choice. */
function useKeptChoice(): [Choice, (choice: Choice) => void] {
  const storageKey = `boardwright-games ${location.pathname}`;
  const [choice, setChoice] = useState<Choice>(() =>
    JSON.parse(sessionStorage.getItem(storageKey) ?? '{"query":"","showsAll":false}'),
  );
  return [
    choice,
    (next) => {
      setChoice(next);
      sessionStorage.setItem(storageKey, JSON.stringify(next));
    },
  ];
}

export function GameSearch({ rounds, children }: Props): JSX.Element {
  const [{ query, showsAll }, choose] = useKeptChoice();
  const total = rounds.flat().length;
  if (total <= MAX_GAMES_UNSEARCHED) return children((games) => games);

  const isMatch = matchWords(query);
  const findMatches = (games: ListedGame[]): ListedGame[] =>
    games.filter(({ board, players }) => isMatch(normalize(`${board} ${players.join(' ')}`)));
  const select = (games: ListedGame[]): ListedGame[] =>
    findMatches(games).slice(0, showsAll ? undefined : MAX_GAMES_AT_FIRST);
  const [matching, shown] = [findMatches, select].map((keep) => rounds.flatMap(keep).length);
  const count =
    matching === 0
      ? 'No game has that name or board number.'
      : `Showing ${formatNumber(shown)} of ${pluralize(total, 'game')}.`;

  return (
    <>
      <div class="run-search">
        <label class="stack run-field">
          Find a game, by name or board number
          <input
            id="game-search"
            type="search"
            autocomplete="off"
            value={query}
            onInput={({ currentTarget }) => choose({ query: currentTarget.value, showsAll })}
          />
        </label>
        <p class="note" role="status">
          {shown < total && count}
        </p>
      </div>
      {children(select)}
      {shown < matching && (
        <div class="row pill-buttons run-tools">
          <button onClick={() => choose({ query, showsAll: true })}>
            {`Show the other ${pluralize(matching - shown, 'game')}`}
          </button>
        </div>
      )}
    </>
  );
}
