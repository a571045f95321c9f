import * as z from 'zod';
import { Interval } from '../statistics/schema.ts';

export const Verdict = z.object({
  metric: z.string(),
  min: z.number().optional(),
  max: z.number().optional(),
  value: z.number().nullable(),
  interval: Interval.nullable().describe('null if the value is exact, or null.'),
  verdict: z.enum(['pass', 'fail', 'unclear']).describe('Only `pass` passes.'),
  gamesToSettle: z.number().optional().describe('For `unclear`: about how many games would decide it.'),
  line: z.int().optional().describe('Where the file sets this target.'),
});
export type Verdict = z.infer<typeof Verdict>;
