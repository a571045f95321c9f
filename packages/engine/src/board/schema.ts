import * as z from 'zod';
import { Count, Interval } from '../statistics/schema.ts';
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

/** What a board adds to the fields that every result has. */
export const BoardAnalysis = z.object({
  board: Board,
  simulation: Sample,
  exact: z.null(),
  refined: z.null(),
});
export type BoardAnalysis = z.infer<typeof BoardAnalysis>;
