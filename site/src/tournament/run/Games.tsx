import { findEnteredResult, isElimination } from '@boardwright/engine';
import type { EnteredResult, GameResult, ListedGame } from '@boardwright/engine';
import type { JSX } from 'preact';
import { formatResult, nameGame, type GamesProps } from '../Sheets.tsx';
import { askResult } from './questions.ts';
import type { ActionQueue } from './queue.ts';

interface Props extends GamesProps {
  queue: ActionQueue;
}

const toPlainResult = (outcome: GameResult): EnteredResult => ({ outcome, isForfeit: false, score: null });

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

/** The game as the actions that this page does not show yet will leave it. */
function applyPending(
  game: ListedGame,
  round: number,
  queue: ActionQueue,
): ListedGame & { progress?: string } {
  for (const { action, state } of queue.list('waiting', 'saved', 'published').reverse()) {
    if (action.type !== 'result' || action.round !== round) continue;
    if (action.players.some((name, side) => name !== game.players[side])) continue;
    const { outcome = null, score = null, isForfeit = false } = action.result ?? {};
    const progress = state !== 'waiting' ? 'Saved' : queue.obstacle ? 'Not saved' : 'Saving…';
    return { ...game, outcome, score, forfeit: isForfeit ? 'entered' : null, progress };
  }
  return game;
}

function Game({ schedule, round, queue, game: published }: Props & { game: ListedGame }): JSX.Element {
  const game = applyPending(published, round, queue);
  const { board, players, outcome, progress } = game;
  const seen = findEnteredResult(game);
  const id = `round-${round}-board-${board}`;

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
