import { isRoundRobin, type Round } from '@boardwright/engine';
import type { JSX } from 'preact';
import type { Schedule } from './schedule.ts';
import { isolateBidi, listNames } from './words.ts';

const RESULTS = { first: '1–0', second: '0–1', draw: '½–½' };
const MAX_GAMES_DRAWN = 10;
const MAX_BYES_NAMED = 512;

interface SeatingProps extends Pick<Round, 'games' | 'byes'> {
  /** Without one, the drawing only repeats a sheet, and screen readers skip it. */
  label?: string;
  shape?(name: string): string;
}

export function Seating({ games, byes, label, shape }: SeatingProps): JSX.Element {
  const seat = (name: string, style = shape?.(name) ?? ''): JSX.Element => (
    <span class={`seat clipped ${style}`} dir="auto">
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

/** The pairing sheets of the rounds at these indexes. */
export function Sheets({ schedule, shown }: { schedule: Schedule; shown: number[] }): JSX.Element {
  const { format, rounds } = schedule;
  return (
    <>
      {shown.map((index) => {
        const { games, outcomes, byes } = rounds[index];
        const seated = (format === 'table' || format === 'anchor') && games.length <= MAX_GAMES_DRAWN;
        return (
          <div class="panel sheet">
            <h3>{`Round ${index + 1}`}</h3>
            {seated && <Seating {...rounds[index]} />}
            {games.length === 0 ? (
              <p class="note">Its games wait for earlier results.</p>
            ) : (
              <table class="facts">
                <thead>
                  <tr>
                    {['Board', 'Moves first', 'Second', 'Result'].map((title) => (
                      <th scope="col">{title}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {games.map(([first, second], game) => (
                    <tr class={outcomes[game] ?? undefined}>
                      <td>{game + 1}</td>
                      <td dir="auto">{first}</td>
                      <td dir="auto">{second}</td>
                      <td>{outcomes[game] && RESULTS[outcomes[game]]}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
            {byes.length > 0 && (
              <p class="note">{`${isRoundRobin(format) ? 'Resting' : 'Bye'}: ${listNames(byes, MAX_BYES_NAMED)}`}</p>
            )}
          </div>
        );
      })}
    </>
  );
}

function describeGame(name: string, { games, outcomes, byes }: Round, bye: string): string | null {
  const game = games.findIndex((pair) => pair.includes(name));
  if (game < 0) return byes.includes(name) ? bye : null;
  const [first, second] = games[game];
  const [side, opponent] = first === name ? ['first', second] : ['second', first];
  const outcome = outcomes[game];
  const decisive = outcome === side ? 'Beat' : 'Lost to';
  const verb = outcome === 'draw' ? 'Drew with' : decisive;
  return `${outcome ? verb : 'Plays'} ${isolateBidi(opponent)} (board ${game + 1}, ${side})`;
}

/** The games of the entrants at these indexes, numbered by round. */
export function OwnGames({ schedule, shown }: { schedule: Schedule; shown: number[] }): JSX.Element {
  const bye = isRoundRobin(schedule.format) ? 'Rests' : 'Has a bye';
  return (
    <>
      {shown.map((index) => {
        const { name, standing } = schedule.entrants[index];
        const lines = schedule.rounds.map((round) => describeGame(name, round, bye));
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
