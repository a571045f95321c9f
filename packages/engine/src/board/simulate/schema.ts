import * as z from 'zod';
import { Count, Interval } from '../../core/statistics/schema.ts';

const figure = z.number().nullable();

export const Sample = z.object({
  games: Count,
  seed: z.int(),
  maxRounds: Count,
  finished: Count,
  unfinished: Count.describe('Games with no winner: still running after `maxRounds`, or deadlocked.'),
  deadlocked: Count.optional().describe('The unfinished games that ended in a deadlock. Absent if none did.'),
  rounds: z
    .object({
      min: figure,
      max: figure,
      mean: figure,
      meanInterval: Interval.nullable(),
      stdev: figure,
      median: figure,
      p90: figure,
      p99: figure,
      histogram: z.array(z.tuple([Count, Count])).describe('[rounds, games], by rising rounds.'),
    })
    .describe('The length of finished games. Every figure is null if there is none.'),
  seats: z
    .array(z.object({ wins: Count, winRate: z.number(), winRateInterval: Interval }))
    .describe("Each seat's share of all games."),
});
export type Sample = z.infer<typeof Sample>;

export const Replay = z.object({
  rounds: Count,
  winner: z.int(),
  rolls: z
    .array(z.union([z.int(), z.string()]))
    .describe("Every seat's rolls and cards in the order played, as `play --rolls` takes them."),
});
export type Replay = z.infer<typeof Replay>;

const replay = Replay.nullable().describe('null if the game is too long to store.');

export const Replays = z.object({
  games: Count.describe("They are picked from this many of the simulation's games, from the first on."),
  shortest: replay,
  typical: replay,
  longest: replay,
});
export type Replays = z.infer<typeof Replays>;
