import * as z from 'zod';
import { Interval, OpenEnded } from '../statistics/schema.ts';

export const Verdict = z.object({
  metric: z.string(),
  min: z.number().optional(),
  max: z.number().optional(),
  expected: z.string().optional().describe('For a target that is a word, such as a fate: the word wanted.'),
  found: z.string().optional().describe('The word that was found; `value` is then null.'),
  value: z.number().nullable(),
  interval: Interval.nullable().describe('null if the value is exact, or null.'),
  openEnded: OpenEnded,
  verdict: z.enum(['pass', 'fail', 'unclear']).describe('Only `pass` passes.'),
  gamesToSettle: z.number().optional().describe('For `unclear`: about how many games would decide it.'),
  players: z.int().optional().describe('For a board: the count of players at which it was judged.'),
  source: z.literal('brief').optional().describe('Present if a shared brief sets this target.'),
  line: z.int().optional().describe('Where the file sets this target.'),
});
export type Verdict = z.infer<typeof Verdict>;
