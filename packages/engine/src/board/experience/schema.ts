import * as z from 'zod';
import { Count, Estimate } from '../../statistics/schema.ts';

export const Experience = z.object({
  games: Count.describe('How many finished games these figures come from.'),
  unfinishedGames: Count.describe('Games that were also played, but had no winner and are left out.'),
  perGame: z.object({
    captures: Estimate,
    ladders: Estimate,
    slides: Estimate,
    turnsLostToSkips: Estimate,
    turnsLostToTraps: Estimate,
    longestWait: Estimate,
    leadChanges: Estimate,
  }),
  comebackRate: Estimate.nullable().describe('How often the player who is last at half time wins.'),
  landings: z.array(z.number()).describe('Per game, for each square. The index is the square, from 0.'),
  captures: z.array(z.number()).describe('Per game, for each square. The index is the square, from 0.'),
  jumps: z.array(z.object({ from: z.int(), to: z.int(), perGame: z.number(), shareOfGames: z.number() })),
  longestWaits: z
    .array(z.object({ square: z.int(), shareOfGames: z.number(), meanTurns: z.number() }))
    .describe("The squares on which a game's longest wait was spent, and how long it was there."),
});
export type Experience = z.infer<typeof Experience>;

export const ShortestGame = z.object({
  rounds: Count,
  winner: z.int(),
  rolls: z.array(z.int()).describe("Every seat's rolls in the order played, as `play --rolls` takes them."),
  proved: z.boolean().describe('False if this is only the shortest game that a bounded search found.'),
});
export type ShortestGame = z.infer<typeof ShortestGame>;

export const Finding = z.object({
  code: z.string(),
  severity: z.enum(['problem', 'remark']),
  message: z.string().describe('What is wrong, and how we know, in plain sentences.'),
  advice: z.string().describe('What to change.'),
  evidence: z.record(z.string(), z.number()).describe('The figures in the message.'),
  squares: z.array(z.int()).describe('Where on the board to look.'),
});
export type Finding = z.infer<typeof Finding>;
