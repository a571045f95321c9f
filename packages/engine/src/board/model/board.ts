import * as z from 'zod';
import { OPTION_VALUES } from './limits.ts';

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
    effects: z
      .record(z.string(), z.array(z.string()))
      .optional()
      .describe('Square: its effects that have no shorthand above. Absent if there is none.'),
    rules: Rules,
  })
  .describe('The board as a document, with every default filled in.');
export type Board = z.infer<typeof Board>;
