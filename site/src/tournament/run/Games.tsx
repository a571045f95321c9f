import { findEnteredResult, isElimination } from '@boardwright/engine';
import type { EnteredResult, GameResult, ListedGame, TournamentAction } from '@boardwright/engine';
import type { JSX } from 'preact';
import { formatResult, nameGame, type GamesProps } from '../Sheets.tsx';
import { askResult } from './questions.ts';
import type { ActionQueue } from './queue.ts';

interface Props extends GamesProps {
  queue: ActionQueue;
}

const toPlainResult = (outcome: GameResult): EnteredResult => ({ outcome, isForfeit: false, score: null });

/** How the id of each of a game's buttons begins. */
export const toGameId = (round: number, board: number): string => `round-${round}-board-${board}`;

/** Games of one round, with the buttons that enter their results. */
export function Games({ games, ...props }: Props & { games: ListedGame[] }): JSX.Element {
  return (
    <ul class="run-games">
      {games.map((game) => (
        <Game key={game.board} {...props} game={game} />
      ))}
    </ul>
  );
}

/** The result that an action gives a game. Undefined if it leaves the game alone. */
function predictResult(
  action: TournamentAction,
  { players, outcome }: ListedGame,
  { schedule, round }: GamesProps,
): EnteredResult | null | undefined {
  if (action.type === 'result' && action.round === round)
    return action.players.every((name, side) => name === players[side]) ? action.result : undefined;
  // Only a Swiss writes a leaver's forfeit into the file, where it would pass for somebody else's result.
  if (action.type === 'withdraw' && schedule.format === 'swiss' && !outcome && players.includes(action.name))
    return { outcome: players[0] === action.name ? 'second' : 'first', isForfeit: true, score: null };
  return undefined;
}

/** The game as the actions that this page does not show yet will leave it. */
function applyPending(published: ListedGame, { queue, ...props }: Props): ListedGame & { progress?: string } {
  return queue.list('waiting', 'saved', 'published').reduce((game, { action, state }) => {
    const result = predictResult(action, game, props);
    if (result === undefined) return game;
    const { outcome = null, score = null, isForfeit = false } = result ?? {};
    const progress = state !== 'waiting' ? 'Saved' : queue.obstacle ? 'Not saved' : 'Saving…';
    return { ...game, outcome, score, forfeit: isForfeit ? 'entered' : null, progress };
  }, published);
}

function Game({ schedule, round, queue, game: published }: Props & { game: ListedGame }): JSX.Element {
  const game = applyPending(published, { schedule, round, queue });
  const { board, players, outcome, progress } = game;
  const seen = findEnteredResult(game);
  const id = toGameId(round, board);

  const enter = (result: EnteredResult | null): void =>
    queue.add({ type: 'result', round, players, result, seen });
  async function askAndEnter(offered: EnteredResult | null): Promise<void> {
    const result = await askResult(players, schedule.format, offered);
    if (result) enter(result);
  }
  function tap(tapped: GameResult): void {
    const result = toPlainResult(tapped);
    // A slip of the finger must not replace a result.
    if (!outcome) enter(result);
    else if (tapped !== outcome) void askAndEnter(result);
  }
  /** For Draw and Undo, which go once they are pressed. */
  function enterAndMoveFocus(result: EnteredResult | null): void {
    document.getElementById(`${id}-more`)?.focus({ preventScroll: true });
    enter(result);
  }

  return (
    <li>
      <div role="group" aria-label={`Round ${round}, board ${board}`} class={progress && 'pending'}>
        <div class="row run-players">
          {(['first', 'second'] as const).map((side, at) => (
            <button
              id={`${id}-${side}`}
              dir="auto"
              aria-label={`${players[at]} won`}
              aria-pressed={outcome === side}
              onClick={() => tap(side)}
            >
              {players[at]}
            </button>
          ))}
        </div>
        <div class="row run-details">
          <p>
            <span class="note">{nameGame(schedule, round, board) ?? `Board ${board}`}</span>{' '}
            <b>{formatResult(game)}</b> <span class="note">{progress}</span>
          </p>
          {seen && (
            <button id={`${id}-undo`} onClick={() => enterAndMoveFocus(null)}>
              Undo
            </button>
          )}
          {!outcome && !isElimination(schedule.format) && (
            <button id={`${id}-draw`} onClick={() => enterAndMoveFocus(toPlainResult('draw'))}>
              Draw
            </button>
          )}
          <button id={`${id}-more`} onClick={() => askAndEnter(seen)}>
            {outcome ? 'Change…' : 'Score or forfeit…'}
          </button>
        </div>
      </div>
    </li>
  );
}
