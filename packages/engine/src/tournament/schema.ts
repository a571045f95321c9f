import * as z from 'zod';
import { Envelope } from '../core/schema.ts';
import { Count, Estimate, Interval } from '../core/statistics/schema.ts';
import { BYE_RULES, FORMATS } from './model.ts';

const Name = z.string();
const Pair = z.tuple([Name, Name]);

export const GameResult = z.enum(['first', 'second', 'draw']).describe('Which of the pair won.');
export type GameResult = z.infer<typeof GameResult>;

export const Round = z.object({
  games: z
    .array(Pair)
    .describe(
      'First mover first. In `table` and `anchor` these are also the seats, from left to right, top row first.',
    ),
  outcomes: z.array(GameResult.nullable()).describe('One for each of `games`; null until it is played.'),
  byes: z.array(Name).describe('Who sits the round out. At a table, in the resting seat at the left end.'),
});
export type Round = z.infer<typeof Round>;

export const Standing = z.object({
  name: Name,
  wins: Count,
  draws: Count,
  losses: Count,
  place: z
    .int()
    .min(1)
    .describe(
      'Equals share a place: by points in a round robin, and otherwise by the round they went out in.',
    ),
  shared: z.boolean().describe('Whether somebody else has the same place.'),
  points: z.number().describe('1 for a win and ½ for a draw. A bye scores nothing.'),
  headToHead: z
    .number()
    .nullable()
    .describe('Points against those who share the place. null if nobody does, or outside a round robin.'),
  sonnebornBerger: z
    .number()
    .nullable()
    .describe('The points of those beaten, and half of those drawn with. null outside a round robin.'),
  outInRound: z.int().min(1).nullable().describe('Where a knockout or bracket ended for them, or null.'),
});
export type Standing = z.infer<typeof Standing>;

export const Chance = z.object({
  name: Name,
  titleRate: z.number().describe('A shared title is split.'),
  titleRateInterval: Interval.describe('A 95% interval. It has no width once the results leave no doubt.'),
});
export type Chance = z.infer<typeof Chance>;

export const FormatFigures = z.object({
  roundCount: Count,
  gameCount: Count,
  byeCount: Count,
  mostByes: Count.describe('The most byes that one entrant can get.'),
  severalByesRate: Estimate.describe('How often somebody gets more than one bye.'),
  firstMoveGap: Count.describe(
    "The widest that the gap can be between one entrant's games as first mover and as second.",
  ),
  sideRepeats: Count.nullable().describe(
    'How many times in all an entrant has the same side in two consecutive rounds. null outside a round robin.',
  ),
  neverMeetCount: Count.nullable().describe('The pairs that never meet. null outside a round robin.'),
  favouriteTitleRate: Estimate.describe(
    'How often the best-rated entrant takes the title. For several with that rating, the mean of their rates.',
  ),
});
export type FormatFigures = z.infer<typeof FormatFigures>;

export const ComparedFormat = z.object({
  format: z.enum(FORMATS),
  mostEntrants: Count,
  figures: FormatFigures.nullable().describe('null if the field is larger than `mostEntrants`.'),
});
export type ComparedFormat = z.infer<typeof ComparedFormat>;

export const BracketSlot = z.object({
  players: z
    .tuple([Name.nullable(), Name.nullable()])
    .describe('The upper line and the lower. null if not yet known, or for the empty side of a bye.'),
  bye: z.boolean(),
  winner: Name.nullable().describe('Who goes on, by a win or a bye.'),
});
export type BracketSlot = z.infer<typeof BracketSlot>;

export const Tournament = z.object({
  format: z.enum(FORMATS),
  entrants: z.array(z.object({ name: Name, rating: z.number() })),
  drawSeed: Count,
  byes: z.enum(BYE_RULES).describe('How a knockout gives out its byes.'),
  roundCount: Count.describe('Of the whole tournament, as are `gameCount` and `byeCount`.'),
  gameCount: Count,
  byeCount: Count.describe('A rest counts as a bye.'),
  playedCount: Count.describe('The games that have a result.'),
  rounds: z.array(Round).describe('As far as they are known.'),
  neverMeet: z.array(Pair).describe('The pairs that a round robin leaves out. Empty in the other formats.'),
  colours: z
    .tuple([z.array(Name), z.array(Name)])
    .nullable()
    .describe('For a `table` that leaves pairs out: those in alternate seats. Only unlike colours meet.'),
  bracket: z
    .object({
      seeds: z.array(Name).describe('Top seed first.'),
      slots: z
        .array(z.array(BracketSlot))
        .describe('Every round, top to bottom. Slots 2k and 2k + 1 feed slot k of the next round.'),
    })
    .nullable(),
  standings: z.array(Standing).describe('Best first, then in order of entry.'),
  champions: z
    .array(Name)
    .describe('Empty until the title is decided, which in a round robin can be before the last game.'),
  simulation: z.object({ games: Count.describe('Whole tournaments played.'), seed: Count }),
  firstMoverShare: Estimate.nullable().describe(
    "Seat 1's share of the board's finished two-player games. null if ratings decide the games.",
  ),
  favourites: z.array(Name).describe('Everybody with the best rating.'),
  favouriteTitleRate: z
    .number()
    .describe(
      'How often this format crowns the best-rated entrant, before any draw or result: its figure in `formats`. `forecast` has the chance as things stand.',
    ),
  forecast: z.array(Chance).describe('In order of entry, given the pairings shown and the results so far.'),
  formats: z.array(ComparedFormat).describe('Every format for this field, before any draw or result.'),
});
export type Tournament = z.infer<typeof Tournament>;

export const TournamentResult = Envelope.extend({
  kind: z.literal('tournament'),
  status: z.literal('ok'),
  tournament: Tournament,
});
export type TournamentResult = z.infer<typeof TournamentResult>;
