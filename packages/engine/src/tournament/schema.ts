import * as z from 'zod';
import { Envelope } from '../core/schema.ts';
import { Count, Estimate, Interval } from '../core/statistics/schema.ts';
import { BYE_RULES, FORMATS, TIE_BREAKS } from './model.ts';

const Name = z.string();
const Pair = z.tuple([Name, Name]);

export const GameResult = z
  .enum(['first', 'second', 'draw', 'neither'])
  .describe('Which of the pair won. If both forfeit, `neither`.');
export type GameResult = z.infer<typeof GameResult>;

export const Round = z.object({
  games: z
    .array(Pair)
    .describe(
      'First mover first. In `table` and `anchor` these are also the seats, from left to right, top row first.',
    ),
  outcomes: z.array(GameResult.nullable()).describe('One for each of `games`; null until it is played.'),
  byes: z.array(Name).describe('Who sits the round out. At a table, in the resting seat at the left end.'),
  boards: z
    .array(z.int().min(1))
    .optional()
    .describe('The number of each of `games`. Absent if they count from 1.'),
  forfeits: z
    .array(z.enum(['entered', 'withdrawal']).nullable())
    .optional()
    .describe(
      'For each of `games`: whether it was forfeited by a result, or by a withdrawal. Absent if none was.',
    ),
  scores: z
    .array(z.tuple([z.number(), z.number()]).nullable())
    .optional()
    .describe("For each of `games`: the first mover's score, then the second's. Absent if none has one."),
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
      'By points, or in a knockout or bracket by the round they went out in, and then by any `tieBreaks`. Equals share a place.',
    ),
  shared: z.boolean().describe('Whether somebody else has the same place.'),
  points: z.number().describe('A forfeit counts as a win or a loss, and a bye once its round has a result.'),
  headToHead: z
    .number()
    .nullable()
    .describe(
      'Points against those who are level up to this tie-break. null if nobody is, or in a knockout or bracket.',
    ),
  sonnebornBerger: z
    .number()
    .nullable()
    .describe('The points of those beaten, and half of those drawn with. null in a knockout or bracket.'),
  buchholz: z
    .number()
    .optional()
    .describe('The points of all opponents. In a Swiss, or if it is a tie-break.'),
  scoreFor: z.number().optional().describe('These three are there if any result has a score.'),
  scoreAgainst: z.number().optional(),
  scoreDifference: z.number().optional(),
  withdrawn: z.literal(true).optional(),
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
  games: Count.optional().describe(
    'The tournaments behind its figures, if fewer than `simulation.games` could be afforded.',
  ),
});
export type ComparedFormat = z.infer<typeof ComparedFormat>;

export const BracketSlot = z.object({
  players: z
    .tuple([Name.nullable(), Name.nullable()])
    .describe('The upper line and the lower. null if not yet known, or for an empty side.'),
  bye: z.boolean().describe('A side is empty for good: in round 1, or after both forfeited the game before.'),
  winner: Name.nullable().describe('Who goes on, by a win or a bye.'),
});
export type BracketSlot = z.infer<typeof BracketSlot>;

/** Who plays whom: the part of a result that needs no simulation. */
export const Schedule = z.object({
  format: z.enum(FORMATS),
  entrants: z.array(
    z.object({
      name: Name,
      rating: z.number(),
      joins: z.int().min(1).optional().describe('The first round of a late entrant.'),
      withdrawn: z.literal(true).optional(),
    }),
  ),
  legs: z.int().min(2).optional().describe('How often a round robin is played. Absent for once.'),
  points: z
    .object({ win: z.number(), draw: z.number(), loss: z.number(), bye: z.number() })
    .optional()
    .describe('Absent for 1, 0.5, 0 and 0.'),
  tieBreaks: z
    .array(z.enum(TIE_BREAKS))
    .optional()
    .describe('What settles places, in order. Absent if nothing does.'),
  drawSeed: Count,
  byes: z.enum(BYE_RULES).describe('How a knockout gives out its byes.'),
  roundCount: Count.describe('Of the whole tournament, as are `gameCount` and `byeCount`.'),
  gameCount: Count,
  byeCount: Count.describe('A rest counts as a bye.'),
  playedCount: Count.describe('The games that have a result, the forfeits of those who withdrew included.'),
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
      thirdPlace: BracketSlot.optional().describe(
        'The game of the losing semi-finalists: board 2 of the last round.',
      ),
    })
    .nullable(),
});
export type Schedule = z.infer<typeof Schedule>;

export const Tournament = Schedule.extend({
  standings: z
    .array(Standing)
    .describe(
      'Best first. Without `tieBreaks`, those who share a place are listed by head-to-head, Sonneborn–Berger and entry.',
    ),
  champions: z
    .array(Name)
    .describe(
      'Empty until the title is decided, which can be before the last game, and if forfeits leave nobody to take it.',
    ),
  simulation: z.object({
    games: Count.describe('Whole tournaments played.'),
    seed: Count,
    asked: Count.optional().describe('How many were asked for, if that many would have taken too long.'),
  }),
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
