import * as z from 'zod';
import { Count, Estimate, Interval } from '../statistics/schema.ts';
import { Exact } from './exact/schema.ts';
import { Experience, Finding, ShortestGame } from './experience/schema.ts';
import { OPTION_VALUES } from './rules.ts';

export const Rules = z.object({
  preset: z.enum(OPTION_VALUES.preset),
  start: z.literal([1, 0]),
  finish: z.enum(OPTION_VALUES.finish),
  capture: z.enum(OPTION_VALUES.capture),
  chain: z.enum(OPTION_VALUES.chain),
  dice: z.union([z.string(), z.array(z.int())]).describe('`d6`, `2d6` and so on, or a list of faces.'),
  rollAgainOn: z.int().nullable(),
  thirdInARow: z.enum(OPTION_VALUES.thirdInARow),
});
export type Rules = z.infer<typeof Rules>;

export const Board = z
  .object({
    squares: z.int(),
    players: z.int(),
    jumps: z.record(z.string(), z.int()).describe('Square: where its ladder or slide leads.'),
    traps: z.record(z.string(), z.int()).describe('Square: the roll that frees it.'),
    skips: z.array(z.int()),
    rules: Rules,
  })
  .describe('The board as a document, with every default filled in.');
export type Board = z.infer<typeof Board>;

const figure = z.number().nullable();

export const Sample = z.object({
  games: Count,
  seed: z.int(),
  maxRounds: Count,
  finished: Count,
  unfinished: Count.describe('Games still running after `maxRounds`.'),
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

const ofFinishedGames = Estimate.nullable().describe(
  'Over games that end within `maxRounds`; null if there is none.',
);

export const Figures = z.object({
  players: z.int(),
  games: Count.nullable().describe('The size of the sample behind these figures, or null if they are exact.'),
  meanRounds: ofFinishedGames,
  medianRounds: ofFinishedGames,
  p90Rounds: ofFinishedGames,
  p99Rounds: ofFinishedGames,
  unfinishedRate: Estimate,
  seatEdge: ofFinishedGames,
  seatShares: z.array(Estimate).describe("Each seat's share of finished games; empty if there is none."),
});
export type Figures = z.infer<typeof Figures>;

export const Worth = z.object({
  type: z.enum(['ladder', 'slide', 'trap', 'skip']),
  square: z.int(),
  meanRoundsWithout: z.number().nullable().describe('null if no game finishes without it.'),
  rounds: Estimate.nullable().describe('What it adds to the mean: the mean with it, less the mean without.'),
  effect: z
    .enum(['lengthens', 'shortens', 'none', 'unclear', 'needed'])
    .describe('What it does to the game. `needed`: no game finishes without it.'),
  games: Count.nullable().describe('The games played without it, or null if it was solved exactly.'),
});
export type Worth = z.infer<typeof Worth>;

export const Replay = ShortestGame.omit({ proved: true });
export type Replay = z.infer<typeof Replay>;

const replay = Replay.nullable().describe('null if the game is too long to store.');

export const Replays = z.object({
  games: Count.describe("They are picked from this many of the simulation's games, from the first on."),
  shortest: replay,
  typical: replay,
  longest: replay,
});
export type Replays = z.infer<typeof Replays>;

/** What a board adds to the fields that every result has. A diagnostic explains whatever is left out. */
export const BoardAnalysis = z.object({
  board: Board,
  simulation: Sample,
  exact: Exact.nullable(),
  refined: Sample.nullable().describe('A much larger sample, where there is no exact answer.'),
  figures: Figures.describe('The best that is known: from `exact`, or else from the largest sample.'),
  experience: Experience.nullable(),
  shortestGame: ShortestGame.nullable(),
  replays: Replays.nullable(),
  playerCounts: z.array(Figures),
  worth: z.array(Worth).describe('The largest effect first.'),
  findings: z.array(Finding).describe('The gravest first.'),
});
export type BoardAnalysis = z.infer<typeof BoardAnalysis>;
