import * as z from 'zod';
import { Count } from '../../statistics/schema.ts';

const ofFinishingGames = z.number().nullable().describe('Over games that finish; null if none can.');

export const Exact = z.object({
  finishProbability: z.number().describe('That a game ever ends. It ignores `maxRounds`.'),
  meanRounds: ofFinishingGames,
  stdevRounds: ofFinishingGames,
  minRounds: ofFinishingGames,
  medianRounds: ofFinishingGames,
  p90Rounds: ofFinishingGames,
  p99Rounds: ofFinishingGames,
  winProbability: z.array(z.number()).describe("Each seat's share of all games."),
  unfinishedRate: z.number().describe('The share of all games still running after `maxRounds`.'),
  distribution: z
    .array(z.tuple([Count, z.number()]))
    .describe('[round, the probability that a game ends by then, but after the round listed before].'),
});
export type Exact = z.infer<typeof Exact>;
