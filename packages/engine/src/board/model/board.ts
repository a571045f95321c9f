import * as z from 'zod';
import { OPTION_VALUES } from './limits.ts';

const Throw = z
  .union([z.int(), z.string()])
  .describe('A total, or a throw such as `3+6`, `doubles` or `1 or 6`.');

export const Deck = z.object({
  shuffle: z.enum(['empty', 'always']).describe('When it runs out, or before every draw.'),
  cards: z.record(z.string(), z.int()).describe('Card: its copies.'),
});
export type Deck = z.infer<typeof Deck>;

export const Rules = z.object({
  preset: z.enum(OPTION_VALUES.preset),
  start: z.literal([1, 0]),
  finish: z.enum(OPTION_VALUES.finish),
  capture: z.enum(OPTION_VALUES.capture),
  chain: z.enum(OPTION_VALUES.chain),
  dice: z.union([z.string(), z.array(z.int())]).describe('`d6`, `2d6` and so on, or a list of faces.'),
  rollAgainOn: Throw.nullable(),
  thirdInARow: z.enum(OPTION_VALUES.thirdInARow),
  trapRoll: z.enum(OPTION_VALUES.trapRoll).optional().describe('Absent for `again`.'),
  opening: z.record(z.string(), z.int()).optional().describe('Throw: where it leads from the start.'),
  deck: z.string().optional().describe('The deck that a turn draws from, in place of a roll.'),
});
export type Rules = z.infer<typeof Rules>;

export const Board = z
  .object({
    squares: z.int(),
    columns: z.int().optional().describe('Squares in a row of the picture. Absent unless the file says.'),
    players: z.int(),
    jumps: z.record(z.string(), z.int()).describe('Square: where its ladder or slide leads.'),
    traps: z.record(z.string(), z.int()).describe('Square: the roll that frees it.'),
    skips: z.array(z.int()),
    effects: z
      .record(z.string(), z.array(z.string()))
      .optional()
      .describe('Square: its effects that have no shorthand above. Absent if there is none.'),
    decks: z.record(z.string(), Deck).optional(),
    colours: z
      .union([z.array(z.string()), z.record(z.string(), z.array(z.int()))])
      .optional()
      .describe('Names that repeat from square 1, or each name with its squares.'),
    labels: z.record(z.string(), z.string()).optional().describe('Square: its name.'),
    rules: Rules,
  })
  .describe('The board as a document, with every default filled in.');
export type Board = z.infer<typeof Board>;
