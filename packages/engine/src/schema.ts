// The one definition of a result. Code imports these as types, so a program does not load zod to run.
import * as z from 'zod';
import { BoardAnalysis } from './board/analysis/schema.ts';
import { Verdict } from './core/targets/schema.ts';
import { SCHEMA_VERSION } from './core/version.ts';
import { Life } from './life/schema.ts';
import { Tournament } from './tournament/schema.ts';

export const Diagnostic = z.object({
  severity: z.enum(['error', 'warning', 'note']),
  code: z.string().describe('A stable name for this kind of remark.'),
  message: z.string().describe('What was found, what was expected and how to mend it.'),
  line: z.int().min(1).optional(),
  excerpt: z.string().optional().describe('The text of that line, shortened if it is long.'),
});
export type Diagnostic = z.infer<typeof Diagnostic>;

export const Kind = z.enum(['board', 'tournament', 'life']);
export type Kind = z.infer<typeof Kind>;

const Envelope = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  engineVersion: z.string(),
  name: z.string(),
  description: z.string().optional(),
  author: z.string().optional(),
  source: z.object({
    key: z.string(),
    sha256: z.string().nullable().describe("Of the file's bytes; null if the file was refused unread."),
  }),
  diagnostics: z.array(Diagnostic),
  targets: z.array(Verdict),
});

export const BoardResult = Envelope.extend({
  kind: z.literal('board'),
  status: z.literal('ok'),
  ...BoardAnalysis.shape,
});
export type BoardResult = z.infer<typeof BoardResult>;

export const TournamentResult = Envelope.extend({
  kind: z.literal('tournament'),
  status: z.literal('ok'),
  tournament: Tournament,
});
export type TournamentResult = z.infer<typeof TournamentResult>;

export const LifeResult = Envelope.extend({ kind: z.literal('life'), status: z.literal('ok'), life: Life });
export type LifeResult = z.infer<typeof LifeResult>;

export const BrokenResult = Envelope.extend({
  kind: Kind.nullable(),
  status: z
    .enum(['invalid', 'failed'])
    .describe('invalid: the file has errors. failed: the service gave up.'),
});
export type BrokenResult = z.infer<typeof BrokenResult>;

export const Result = z.union([BoardResult, TournamentResult, LifeResult, BrokenResult]);
export type Result = z.infer<typeof Result>;
