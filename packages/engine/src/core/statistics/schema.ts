import * as z from 'zod';

export const Count = z.int().min(0);

export const Interval = z.tuple([z.number(), z.number()]).describe('A 95% interval: [low, high].');
export type Interval = z.infer<typeof Interval>;

export const OpenEnded = z
  .literal(true)
  .optional()
  .describe(
    'The sample is too small to bound this percentile from above, so the interval runs to the round cap.',
  );

export const Estimate = z.object({
  value: z.number(),
  interval: Interval.nullable().describe('A 95% interval, or null if the value is exact.'),
  openEnded: OpenEnded,
});
export type Estimate = z.infer<typeof Estimate>;
