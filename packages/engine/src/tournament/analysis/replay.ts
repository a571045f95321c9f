// Tells what an edit of the entrants or settings does by itself, apart from any change to the results.
import { Diagnostics } from '../../core/diagnostics.ts';
import { DEFAULTS, type Plan, type Played } from '../model.ts';
import type { Roster } from '../roster.ts';
import { listGames } from '../rounds.ts';
import type { Schedule } from '../schema.ts';
import { trackUsableResults } from './check.ts';
import { buildSchedule } from './schedule.ts';

/** The schedule that `after` would have with the results of `before`, and with no new withdrawal. */
export function replayResults(before: Schedule, after: Schedule, { kept, rename }: Roster): Schedule {
  const { format, drawSeed, byes, legs, points, roundCount, bracket } = after;
  const gone = new Set(kept.flatMap(({ old, fresh }) => (old.withdrawn && fresh.withdrawn ? fresh : [])));
  const entrants = after.entrants.map((entrant, index) => ({
    ...entrant,
    withdrawn: gone.has(entrant) ? index + 1 : undefined,
  }));
  const places = new Map(entrants.map(({ name }, place) => [name, place]));
  // Forfeits that follow from withdrawals come too, since a schedule does not say who left first.
  const results = before.rounds.flatMap((round, index) =>
    listGames(round).flatMap(({ players, outcome }): Played | [] => {
      const [first, second] = players.map((name) => places.get(rename(name)));
      if (!outcome || first === undefined || second === undefined) return [];
      return {
        players: outcome === 'second' ? [second, first] : [first, second],
        drawn: outcome === 'draw',
        forfeit: outcome === 'neither' ? 'both' : undefined,
        round: index + 1,
      };
    }),
  );
  const settings = {
    format,
    drawSeed,
    byes,
    legs,
    points,
    rounds: roundCount,
    thirdPlace: Boolean(bracket?.thirdPlace),
  };
  const plan: Plan = { ...settings, entrants, results, games: DEFAULTS.games, seed: DEFAULTS.seed };
  return buildSchedule(plan, trackUsableResults(plan), new Diagnostics());
}
