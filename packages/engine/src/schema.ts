// The one definition of a result. Code imports these as types, so a program does not load zod to run.
import * as z from 'zod';
import { BoardResult } from './board/schema.ts';
import { Envelope } from './core/schema.ts';
import { LifeResult } from './life/schema.ts';
import { Schedule, TournamentResult } from './tournament/schema.ts';

export const Kind = z.enum(['board', 'tournament', 'life']);
export type Kind = z.infer<typeof Kind>;

export const BrokenResult = Envelope.extend({
  kind: Kind.nullable(),
  status: z
    .enum(['invalid', 'failed'])
    .describe('invalid: the file has errors. failed: the service gave up.'),
  schedule: Schedule.optional().describe(
    'Of a tournament whose entrants and settings could be read: who plays whom as the file stands, with the results that fit.',
  ),
});
export type BrokenResult = z.infer<typeof BrokenResult>;

export const Result = z.union([BoardResult, TournamentResult, LifeResult, BrokenResult]);
export type Result = z.infer<typeof Result>;

export type OkResult = Exclude<Result, BrokenResult>;
