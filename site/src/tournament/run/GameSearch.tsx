// Finds one game among many, for the player who comes to the desk with a result.
import { formatList, formatNumber, listGames, pluralize, type ListedGame } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ShownSchedule } from '../schedule.ts';
import { Sheet } from '../Sheets.tsx';
import { Games, toGameId } from './Games.tsx';
import { matchGames } from './match-games.ts';
import type { ActionQueue } from './queue.ts';

/** So few games are quicker to scan than to search. */
const MAX_GAMES_UNSEARCHED = 16;
/** A game's buttons take a dozen elements, and every tap draws them all again. */
const MAX_GAMES_AT_FIRST = 64;
const MAX_OPEN_BOARDS_NAMED = 12;

interface Choice {
  query: string;
  showsAll: boolean;
}

interface FoundRound {
  index: number;
  games: ListedGame[];
  /** Those of its games, and of its byes, that the query finds. */
  matches: ListedGame[];
  byes: string[];
}

interface Props {
  schedule: ShownSchedule;
  /** The indexes of the rounds that the picker stands for. */
  shown: number[];
  queue: ActionQueue;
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

/** Without a query, even a round that has no games yet is kept. */
function searchRounds(schedule: ShownSchedule, shown: number[], query: string): FoundRound[] {
  const isMatch = matchGames(
    query,
    schedule.entrants.map(({ name }) => name),
  );
  return shown.flatMap((index) => {
    const round = schedule.rounds[index];
    const games = listGames(round);
    const matches = games.filter(({ board, players }) => isMatch(players, board));
    const byes = round.byes.filter((name) => isMatch([name]));
    return query && matches.length + byes.length === 0 ? [] : { index, games, matches, byes };
  });
}

export function GameSearch({ schedule, shown, queue }: Props): JSX.Element {
  const [choice, choose] = useKeptChoice();
  const total = shown.flatMap((index) => schedule.rounds[index].games).length;
  const isSearchable = total > MAX_GAMES_UNSEARCHED;
  const query = isSearchable ? choice.query : '';

  const rounds = searchRounds(schedule, shown, query);
  const limit = choice.showsAll ? Infinity : MAX_GAMES_AT_FIRST;
  const matching = rounds.flatMap(({ matches }) => matches).length;
  const listed = rounds.flatMap(({ matches }) => matches.slice(0, limit)).length;
  const cutShort = rounds.find(({ matches }) => matches.length > limit);
  const count =
    matching === 0
      ? `No game${shown.length === 1 ? ` in round ${shown[0] + 1}` : ''} has that name or board number.`
      : `Showing ${formatNumber(listed)} of ${pluralize(total, 'game')}.`;

  /** The button goes once it is pressed, so the focus moves to the first game that it brings. */
  function showAll({ index, matches }: FoundRound): void {
    const id = `${toGameId(index + 1, matches[limit].board)}-first`;
    choose({ query, showsAll: true });
    requestAnimationFrame(() => document.getElementById(id)?.focus());
  }

  return (
    <>
      {isSearchable && (
        <div class="stack run-search">
          <label class="stack run-field">
            Find a game, by name or board number
            <input
              id="game-search"
              type="search"
              autocomplete="off"
              autocorrect="off"
              value={query}
              // The next player's name takes the place of the last one's.
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) => choose({ ...choice, query: currentTarget.value })}
            />
          </label>
          <p class="note" role="status">
            {listed < total && count}
          </p>
        </div>
      )}
      <div class="run-sheets">
        {rounds.map(({ index, games, matches, byes }) => (
          <Sheet key={index} schedule={schedule} index={index} byes={byes}>
            <Games schedule={schedule} round={index + 1} games={matches.slice(0, limit)} queue={queue} />
            <OpenBoards games={games} />
          </Sheet>
        ))}
      </div>
      {cutShort && (
        <div class="row pill-buttons run-tools">
          <button
            onClick={() => showAll(cutShort)}
          >{`Show the other ${pluralize(matching - listed, 'game')}`}</button>
        </div>
      )}
    </>
  );
}

/** The last few games of a large round, which hold it up and may not be listed. */
function OpenBoards({ games }: { games: ListedGame[] }): JSX.Element | null {
  const open = games.filter(({ outcome }) => !outcome).map(({ board }) => String(board));
  if (games.length <= MAX_GAMES_UNSEARCHED || open.length === 0 || open.length > MAX_OPEN_BOARDS_NAMED)
    return null;
  return (
    <p class="note">{`No result yet on ${open.length > 1 ? 'boards' : 'board'} ${formatList(open, 'and')}.`}</p>
  );
}
