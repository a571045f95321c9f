import * as z from 'zod';

import { Count, Estimate } from '../../core/statistics/schema.ts';
import { Verdict } from '../../core/targets/schema.ts';
import { Board } from '../model/board.ts';
import { DesignBrief } from '../model/brief.ts';
import { DEFAULT_PACE } from '../model/design.ts';
import { EFFECT_TYPES } from '../model/effects.ts';
import { Replay, Replays, Sample } from '../simulate/schema.ts';
import { Exact } from '../solve/schema.ts';

const ifPossible = (meaning: string): z.ZodOptional<typeof Estimate> =>
  Estimate.optional().describe(`${meaning} Absent if the board cannot have any.`);

export const Experience = z.object({
  games: Count.describe('How many finished games these figures come from.'),
  unfinishedGames: Count.describe('Games that were also played, but had no winner and are left out.'),
  perGame: z.object({
    captures: Estimate,
    ladders: Estimate.describe('Each jump of a chain counts, as in `slides`.'),
    slides: Estimate,
    turnsLostToSkips: Estimate.describe('To any `miss`.'),
    turnsLostToTraps: Estimate,
    longestWait: Estimate,
    leadChanges: Estimate,
    cardsDrawn: ifPossible('Cards drawn, in place of a roll or on a square.'),
    extraRolls: ifPossible('Further rolls or draws in a turn, earned by a throw, a square or a card.'),
    swaps: ifPossible('Changes of place made by a `swap` square or card.'),
    repeats: ifPossible('Walks made again by a `repeat` square.'),
    blockedMoves: ifPossible('Moves not made, because they would end on another piece.'),
    turnsLostWaiting: ifPossible('Turns spent alone on a `wait` square.'),
  }),
  comebackRate: Estimate.nullable().describe('How often the player who is last at half time wins.'),
  eventsPerTurn: z
    .number()
    .optional()
    .describe('How often a square or a card does something. Captures and plain moves forward do not count.'),
  landings: z
    .array(z.number())
    .describe('Ends of walks and jumps per game. The index is the square, from 0.'),
  captures: z.array(z.number()).describe('Per game, for each square. The index is the square, from 0.'),
  jumps: z.array(z.object({ from: z.int(), to: z.int(), perGame: z.number(), shareOfGames: z.number() })),
  longestWaits: z
    .array(z.object({ square: z.int(), shareOfGames: z.number(), meanTurns: z.number() }))
    .describe("The squares on which a game's longest wait was spent, and how long it was there."),
  longestWaitHistogram: z
    .array(z.tuple([Count, Count]))
    .optional()
    .describe("[turns, games]: the length of each game's longest wait, by rising turns."),
  cards: z
    .array(z.object({ deck: z.string(), card: z.string(), perGame: z.number() }))
    .optional()
    .describe('How often each kind of card is drawn. Absent if no deck is drawn from.'),
});
export type Experience = z.infer<typeof Experience>;

export const ShortestGame = Replay.extend({
  proved: z.boolean().describe('False if this is only the shortest game that a bounded search found.'),
});
export type ShortestGame = z.infer<typeof ShortestGame>;

export const Finding = z.object({
  code: z.string(),
  severity: z.enum(['problem', 'remark']),
  message: z.string().describe('What is wrong, and how we know, in plain sentences.'),
  advice: z.string().describe('What to change.'),
  evidence: z.record(z.string(), z.number()).describe('The figures in the message.'),
  squares: z.array(z.int()).describe('Where on the board to look.'),
  players: z
    .array(z.int())
    .optional()
    .describe('For a range of players: the counts at which it is this grave.'),
});
export type Finding = z.infer<typeof Finding>;

const ofFinishedGames = Estimate.nullable().describe(
  'Over games that end within `maxRounds`; null if there is none.',
);

const OutcomeFigures = z.object({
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
/** What the lengths and winners of games show by themselves. */
export type OutcomeFigures = z.infer<typeof OutcomeFigures>;

/** The default stands for a stored result that lacks the field. */
const orNull = (meaning: string): z.ZodDefault<z.ZodNullable<typeof Estimate>> =>
  Estimate.nullable().default(null).describe(meaning);

export const Figures = OutcomeFigures.extend({
  meanMinutes: orNull("`meanRounds` at the brief's pace."),
  p90Minutes: orNull("`p90Rounds` at the brief's pace."),
  p99Minutes: orNull("`p99Rounds` at the brief's pace."),
  seatAdvantage: orNull('`seatEdge` × players: how much more often the best seat wins than is fair.'),
  longWaitRate: orNull(
    'The share of finished games in which someone waits `longWait` turns or more in a row.',
  ),
  standardWaitRate: Estimate.nullable()
    .optional()
    .describe('The same for waits of 6 turns, by which boards are compared. Absent if `longWait` is 6.'),
  comebackRate: orNull('As in `experience`.'),
  leadChanges: orNull('As in `experience`.'),
  longestWait: orNull('As in `experience`.'),
  deadlockRate: Estimate.optional().describe(
    'The part of `unfinishedRate` that is deadlocks. Absent if there is none.',
  ),
});
export type Figures = z.infer<typeof Figures>;

export const VariantAnalysis = z.object({
  name: z.string(),
  keys: z.record(z.string(), z.any()).describe("What differs, as a board's file would give it."),
  board: Board,
  brief: DesignBrief,
  figures: Figures.describe('For the most players.'),
  playerCounts: z.array(Figures).describe('For each count in its range.'),
  targets: z.array(Verdict).describe("They do not count towards the board's own verdict."),
});
export type VariantAnalysis = z.infer<typeof VariantAnalysis>;

export const Worth = z.object({
  type: z.enum(EFFECT_TYPES),
  square: z.int(),
  meanRoundsWithout: z.number().nullable().describe('null if no game finishes without it.'),
  rounds: Estimate.nullable().describe('What it adds to the mean: the mean with it, less the mean without.'),
  effect: z
    .enum(['lengthens', 'shortens', 'none', 'unclear', 'needed'])
    .describe('What it does to the game. `needed`: no game finishes without it.'),
  games: Count.nullable().describe('The games played without it, or null if it was solved exactly.'),
});
export type Worth = z.infer<typeof Worth>;

export const CardWorth = z.object({
  deck: z.string(),
  card: z.string(),
  copies: Count.describe('All of them are taken out.'),
  ...Worth.omit({ type: true, square: true }).shape,
});
export type CardWorth = z.infer<typeof CardWorth>;

export const Deadlock = z.object({
  rate: Estimate.describe(
    'The share of all games that stop with every piece waiting alone. They count as unfinished.',
  ),
  squares: z
    .array(z.object({ square: z.int(), share: z.number() }))
    .describe('By rising square: the share of the deadlocked games in which a piece is left there.'),
});
export type Deadlock = z.infer<typeof Deadlock>;

/** What a board adds to the fields that every result has. A diagnostic explains whatever is left out. */
export const BoardAnalysis = z.object({
  board: Board,
  brief: DesignBrief.default(DEFAULT_PACE),
  simulation: Sample,
  exact: Exact.nullable(),
  refined: Sample.nullable().describe('A much larger sample, where there is no exact answer.'),
  figures: Figures.describe('The best that is known: from `exact`, or else from the largest sample.'),
  deadlock: Deadlock.optional().describe('Only for a board with a `wait` square.'),
  experience: Experience.nullable(),
  shortestGame: ShortestGame.nullable(),
  replays: Replays.nullable(),
  playerCounts: z.array(Figures),
  variants: z.array(VariantAnalysis).default([]),
  worth: z.array(Worth).describe('The largest effect first.'),
  cardWorth: z
    .array(CardWorth)
    .optional()
    .describe('The same for each kind of card. Absent if no deck is drawn from, or no worth was measured.'),
  findings: z.array(Finding).describe('The gravest first.'),
});
export type BoardAnalysis = z.infer<typeof BoardAnalysis>;
