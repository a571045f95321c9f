import * as z from 'zod';

const Range = z.object({ min: z.int(), max: z.int() });

/** What a board is designed for, besides its targets. */
export const DesignBrief = z.object({
  minPlayers: z
    .int()
    .optional()
    .describe('The low end of a range of players, whose high end is `board.players`. Absent for one count.'),
  secondsPerTurn: z.number().describe('Minutes are rounds × players × this ÷ 60.'),
  longWait: z.int().describe('A wait is long from this many turns in a row on.'),
  layout: z
    .object({
      counts: z.record(z.string(), Range).describe('By type of effect: how many the board may have.'),
      longestJump: z.int().optional(),
    })
    .optional(),
});
export type DesignBrief = z.infer<typeof DesignBrief>;
