// What `check --json` prints. Code imports these as types, so a program does not load zod to run.
import * as z from 'zod';
import { Figures, Finding, VariantAnalysis } from './board/analysis/schema.ts';
import { REGRESSION_TYPES } from './core/kind.ts';
import { Diagnostic } from './core/schema.ts';
import { Estimate } from './core/statistics/schema.ts';
import { Verdict } from './core/targets/schema.ts';
import { Kind } from './schema.ts';

export const Grade = z.enum([
  'failed',
  'no result',
  'invalid',
  'fail',
  'regression',
  'problem',
  'unclear',
  'pass',
  'removed',
  'brief',
]);
export type Grade = z.infer<typeof Grade>;

export const Regression = z.object({
  type: z.enum(REGRESSION_TYPES),
  message: z.string().describe('For a reader. Its wording may change.'),
  code: z.string().optional().describe('For `new-problem`: the code of the finding.'),
  metric: z.string().optional().describe('The target, if it concerns just one.'),
  line: z.int().optional().describe('Where this file now sets that target.'),
});
export type Regression = z.infer<typeof Regression>;

const FileComparison = z.object({
  status: z.enum(['unchanged', 'changed', 'new', 'removed']),
  renamedFrom: z.string().optional(),
  summary: z.string(),
  regressions: z.array(Regression).describe('The gravest first.'),
  changes: z.array(z.string()).describe('A sentence for each other change.'),
  players: z
    .object({ before: z.int(), after: z.int() })
    .optional()
    .describe('The counts that `figures` are for.'),
  figures: z
    .array(
      z.object({
        metric: z.string(),
        before: Estimate.nullable(),
        after: Estimate.nullable(),
        change: Estimate.nullable().describe('`after` less `before`.'),
        verdict: z.enum(['real', 'slight', 'unclear', 'same', 'unknown']),
      }),
    )
    .describe('The gravest first.'),
});
export type FileComparison = z.infer<typeof FileComparison>;

export const CheckedFile = z.object({
  path: z.string(),
  grade: Grade.describe(
    '`regression` and `problem` come only with --fail-on. `brief` is a shared brief that has changed.',
  ),
  exitCode: z.int().describe('What this file alone would give.'),
  reason: z.string().optional().describe('Why it has no result.'),
  name: z.string().optional(),
  kind: Kind.nullable(),
  report: z.string().optional().describe('For `submit`: the address of its report.'),
  diagnostics: z.array(Diagnostic),
  targets: z.array(Verdict).describe("With `source`, a verdict's `line` is in the brief."),
  findings: z.array(Finding),
  figures: Figures.optional().describe('For a board, at the most players.'),
  variants: z.array(VariantAnalysis.pick({ name: true, targets: true })),
  baseline: FileComparison.optional().describe('Only with --baseline.'),
});
export type CheckedFile = z.infer<typeof CheckedFile>;

export const CheckReport = z.object({
  exitCode: z.int(),
  brief: z.string().optional().describe('The path of the shared brief.'),
  files: z.array(CheckedFile),
});
export type CheckReport = z.infer<typeof CheckReport>;
