import * as z from 'zod';
import { Envelope } from '../core/schema.ts';
import { Count } from '../core/statistics/schema.ts';

export const Fate = z.object({
  type: z.enum(['dies', 'still', 'oscillates', 'moves', 'open']),
  generation: Count.nullable().describe('The first of the cycle, or the first with no cell.'),
  period: Count.nullable(),
  shift: z.tuple([z.int(), z.int()]).nullable().describe('[rows, columns] moved in one period.'),
  longestPeriodRuledOut: Count.optional().describe(
    'Only if `open` is unproved, because the budget of work ran out: a cycle with a longer period may have closed.',
  ),
});
export type Fate = z.infer<typeof Fate>;

const figure = z.number().nullable();
const Spread = z.object({ min: figure, max: figure, mean: figure });

export const Snapshot = z.object({
  row: z.int().describe('Of the top left corner of the live cells, counting from 1.'),
  column: z.int(),
  height: Count,
  width: Count,
  zoom: Count.describe(
    '0 if `rle` has every cell. Otherwise each of its cells stands for a block 2^zoom wide.',
  ),
  rle: z.string().describe('Without a header.'),
});
export type Snapshot = z.infer<typeof Snapshot>;

export const CensusObject = z.object({
  apgcode: z.string().describe("Catagolue's code, such as `xp2_7`, which spells out its cells."),
  count: Count,
  name: z.string().optional().describe('Its common name, where it has one.'),
});
export type CensusObject = z.infer<typeof CensusObject>;

export const Census = z.object({
  generation: Count.describe('The first from which there are only these objects, and they never meet again.'),
  objects: z
    .array(CensusObject)
    .describe('Still lifes, oscillators and ships, the commonest first. Empty if it dies.'),
});
export type Census = z.infer<typeof Census>;

export const Growth = z.object({
  period: Count,
  cellsPerPeriod: Count,
  proved: z
    .boolean()
    .describe('Whether it must go on for ever. If not, it was only observed at the end of the run.'),
});
export type Growth = z.infer<typeof Growth>;

export const Soups = z.object({
  count: Count,
  seed: z.int(),
  density: z.number(),
  settled: Count.describe('How many starts died or began to repeat within the run.'),
  settlingGeneration: Spread.describe('Over the starts that settled.'),
  finalPopulation: Spread,
  lifespans: z.array(z.tuple([Count, Count])).describe('[settling generation, starts], rising.'),
  longestLived: z.object({
    start: Count.describe(
      'Which start, counting from 1. If any has not settled, it is just the first of those.',
    ),
    fate: Fate,
    rle: z.string().nullable().describe('A whole RLE file; null if it is too large to store.'),
  }),
  census: z
    .object({
      starts: Count.describe('How many of the settled starts have a census.'),
      objects: z.array(CensusObject).describe('Their total, of the commonest 200 kinds at most.'),
      kinds: Count.describe('How many kinds there are in all.'),
    })
    .optional(),
});
export type Soups = z.infer<typeof Soups>;

/** For a soup, all but `soups` describes the first start. */
export const Life = z.object({
  rule: z.string(),
  world: z.string().describe('`plane`, or a torus such as `60x40`, width first.'),
  generations: Count,
  initialPopulation: Count,
  finalPopulation: z.number(),
  population: z
    .array(z.tuple([Count, z.number()]))
    .describe('[generation, cells]: each to 1,000, a sample beyond.'),
  fate: Fate,
  census: Census.nullable()
    .optional()
    .describe('null unless the run shows it. Absent before engine 0.3.0, as is `growth`.'),
  growth: Growth.nullable().optional().describe('null unless the population rises steadily, on the plane.'),
  first: Snapshot,
  last: Snapshot,
  soups: Soups.nullable(),
});
export type Life = z.infer<typeof Life>;

export const LifeResult = Envelope.extend({ kind: z.literal('life'), status: z.literal('ok'), life: Life });
export type LifeResult = z.infer<typeof LifeResult>;
