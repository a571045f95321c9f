import { isRoundRobin } from '@boardwright/engine';
import type { JSX } from 'preact';
import type { Round, Schedule } from './schedule.ts';
import { isolateBidi } from './words.ts';

function lineFor(name: string, { games, outcomes, byes }: Round, bye: string): string | null {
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
        const lines = schedule.rounds.map((round) => lineFor(name, round, bye));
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
