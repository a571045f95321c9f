import * as z from 'zod';
import { Count } from '../../core/statistics/schema.ts';

const ofFinishingGames = z.number().nullable().describe('Over games that finish; null if none can.');

const Endings = z.object({
  finishProbability: z.number().describe('That a game ends: ever, or in `withinCap` by `maxRounds`.'),
  meanRounds: ofFinishingGames,
  stdevRounds: ofFinishingGames,
  minRounds: ofFinishingGames,
  medianRounds: ofFinishingGames,
  p90Rounds: ofFinishingGames,
  p99Rounds: ofFinishingGames,
  winProbability: z.array(z.number()).describe("Each seat's share of all games."),
  distribution: z
    .array(z.tuple([Count, z.number()]))
    .describe(
      '[round, the probability that a game ends by then, but after the round listed before], until 1 finishing game in a million is left.',
    ),
});
export type Endings = z.infer<typeof Endings>;

export const Exact = Endings.extend({
  unfinishedRate: z
    .number()
    .describe('The share of all games with no winner after `maxRounds`, deadlocks included.'),
  withinCap: Endings.optional().describe(
    'The other fields ignore `maxRounds`. These are the same over the games that end by then, and are absent if that changes nothing.',
  ),
});
export type Exact = z.infer<typeof Exact>;
