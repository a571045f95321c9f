import * as z from 'zod';
import { Verdict } from './targets/schema.ts';
import { SCHEMA_VERSION } from './version.ts';

export const Diagnostic = z.object({
  severity: z.enum(['error', 'warning', 'note']),
  code: z.string().describe('A stable name for this kind of remark.'),
  message: z.string().describe('What was found, what was expected and how to mend it.'),
  quiet: z
    .literal(true)
    .optional()
    .describe('A note on the method that asks nothing of the reader. Summaries and pages leave it out.'),
  line: z.int().min(1).optional(),
  excerpt: z.string().optional().describe('The text of that line, shortened if it is long.'),
});
export type Diagnostic = z.infer<typeof Diagnostic>;

/** The fields that every result has. */
export const Envelope = z.object({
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
export type Envelope = z.infer<typeof Envelope>;
