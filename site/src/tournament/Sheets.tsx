import { isRoundRobin, listGames, type ListedGame, type Round } from '@boardwright/engine';
import type { ComponentChildren, JSX } from 'preact';
import type { ShownSchedule } from './schedule.ts';
import { isolateBidi, listNames } from './words.ts';

const RESULTS = { first: '1–0', second: '0–1', draw: '½–½', neither: '0–0' };
const MAX_GAMES_DRAWN = 10;
const MAX_BYES_NAMED = 512;

interface SeatingProps extends Pick<Round, 'games' | 'byes'> {
  /** Without one, the drawing only repeats a sheet, and screen readers skip it. */
  label?: string;
  shape?(name: string): string;
}

export function Seating({ games, byes, label, shape }: SeatingProps): JSX.Element {
  const seat = (name: string, style = shape?.(name) ?? ''): JSX.Element => (
    <span class={`seat ${style}`} dir="auto">
      {name}
    </span>
  );
  return (
    <div class="seating" role="img" aria-label={label} aria-hidden={!label}>
      {byes.map((name) => seat(name, 'resting'))}
      {games.map(([first, second], game) => (
        <div>
          {seat(first)}
          <b>{game + 1}</b>
          {seat(second)}
        </div>
      ))}
    </div>
  );
}

/** Such as `1–0`, or the score if there is one. Empty until the game is played. */
export function formatResult({ outcome, forfeit, score }: Omit<ListedGame, 'board' | 'players'>): string {
  if (!outcome) return '';
  return `${score?.join('–') ?? RESULTS[outcome]}${forfeit ? ' forfeit' : ''}`;
}

/** What the last round of a bracket calls its games, if it has two. */
export function nameGame(
  { hasThirdPlace, roundCount }: ShownSchedule,
  round: number,
  board: number,
): string | undefined {
  return hasThirdPlace && round === roundCount ? ['Final', 'Third place'][board - 1] : undefined;
}

export interface GamesProps {
  schedule: ShownSchedule;
  /** Counting from 1. */
  round: number;
}

function GamesTable({ schedule, round }: GamesProps): JSX.Element {
  return (
    <table class="facts">
      <thead>
        <tr>
          {['Board', 'Moves first', 'Second', 'Result'].map((title) => (
            <th scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {listGames(schedule.rounds[round - 1]).map((game) => {
          const title = nameGame(schedule, round, game.board);
          return (
            <tr class={game.outcome ?? undefined}>
              <td>
                {game.board}
                {title && <small>{title}</small>}
              </td>
              <td dir="auto">{game.players[0]}</td>
              <td dir="auto">{game.players[1]}</td>
              <td>{formatResult(game)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface SheetProps {
  schedule: ShownSchedule;
  /** Of the round. */
  index: number;
  /** The byes to name, if not all of them. */
  byes?: string[];
  /** The round's games. */
  children: ComponentChildren;
}

export function Sheet({
  schedule,
  index,
  byes = schedule.rounds[index].byes,
  children,
}: SheetProps): JSX.Element {
  const { format, rounds, roundCount } = schedule;
  const { games, outcomes } = rounds[index];
  const seated = (format === 'table' || format === 'anchor') && games.length <= MAX_GAMES_DRAWN;
  const holdsUpDraw = format === 'swiss' && outcomes.includes(null) && index + 1 < roundCount;
  return (
    <div class="panel sheet">
      <h3>{`Round ${index + 1}`}</h3>
      {seated && <Seating games={games} byes={byes} />}
      {games.length > 0 && children}
      {games.length === 0 && format === 'bracket' && <p class="note">Its games wait for earlier results.</p>}
      {byes.length > 0 && (
        <p class="note">{`${isRoundRobin(format) ? 'Resting' : 'Bye'}: ${listNames(byes, MAX_BYES_NAMED)}`}</p>
      )}
      {holdsUpDraw && (
        <p class="note">{`Round ${index + 2} of ${roundCount} is drawn once every game of this round has a result.`}</p>
      )}
    </div>
  );
}

/** The rounds at these indexes, each with a plain table of its games. */
export function Sheets({ schedule, shown }: { schedule: ShownSchedule; shown: number[] }): JSX.Element {
  return (
    <>
      {shown.map((index) => (
        <Sheet key={index} schedule={schedule} index={index}>
          <GamesTable schedule={schedule} round={index + 1} />
        </Sheet>
      ))}
    </>
  );
}

function describeGame(name: string, schedule: ShownSchedule, index: number): string | null {
  const round = schedule.rounds[index];
  const at = round.games.findIndex((pair) => pair.includes(name));
  if (at < 0 && !round.byes.includes(name)) return null;
  if (at < 0) return isRoundRobin(schedule.format) ? 'Rests' : 'Has a bye';
  const { board, players, outcome, forfeit, score } = listGames(round)[at];
  const [side, opponent] = players[0] === name ? ['first', players[1]] : ['second', players[0]];
  const decisive = outcome === side ? 'Beat' : 'Lost to';
  const verb = outcome === 'draw' ? 'Drew with' : outcome === 'neither' ? 'Both forfeited, with' : decisive;
  const figures = score ? ` ${(side === 'first' ? score : score.toReversed()).join('–')}` : '';
  const how = forfeit && outcome !== 'neither' ? ' by forfeit' : '';
  const place = nameGame(schedule, index + 1, board)?.toLowerCase() ?? `board ${board}`;
  return `${outcome ? verb : 'Plays'} ${isolateBidi(opponent)}${figures}${how} (${place}, ${side})`;
}

/** The games of the entrants at these indexes, numbered by round. */
export function OwnGames({ schedule, shown }: { schedule: ShownSchedule; shown: number[] }): JSX.Element {
  return (
    <>
      {shown.map((index) => {
        const { name, standing } = schedule.entrants[index];
        const lines = schedule.rounds.map((_, round) => describeGame(name, schedule, round));
        return (
          <div>
            <h3>
              <bdi>{name}</bdi>
            </h3>
            <p class="note">{standing}</p>
            <ol>{lines.map((line, round) => line && <li value={round + 1}>{line}</li>)}</ol>
          </div>
        );
      })}
    </>
  );
}
