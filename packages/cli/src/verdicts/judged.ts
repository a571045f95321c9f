import { pluralize, type Result } from '@boardwright/engine';
import { EXIT, type ExitCode } from '../terminal.ts';

/** A file as the reports know it. They read only what every kind of result has. */
export type Judged = WithResult | WithoutResult;

export interface WithResult {
  path: string;
  result: Pick<Result, 'name' | 'status' | 'diagnostics' | 'targets'>;
  /** Where its report can be read. */
  address?: string;
  comparison?: Comparison;
}

export interface WithoutResult {
  path: string;
  /** Why there is none: the file is missing, the wait timed out, other bytes took its place. */
  reason: string;
  /** `done` stands for a file that has been removed, which is nobody's fault. */
  exitCode: ExitCode;
}

/** A file against its earlier self, in words that hold nothing of the user's. */
export interface Comparison {
  /** False for a file that is just as it was. */
  isNews: boolean;
  summary: string;
  changes: string[];
  figures: { metric: string; before: string; after: string; change: string; meaning: string }[];
}

export const OUTCOMES = ['failed', 'no result', 'invalid', 'fail', 'unclear', 'pass', 'removed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf(file: Judged): Outcome {
  if (!('result' in file)) return file.exitCode === EXIT.done ? 'removed' : 'no result';
  const { status, targets } = file.result;
  if (status !== 'ok') return status;
  const verdicts = targets.map(({ verdict }) => verdict);
  return (['fail', 'unclear'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'pass';
}

export function exitCodeOf(file: Judged): ExitCode {
  if (!('result' in file)) return file.exitCode;
  const { status } = file.result;
  if (status !== 'ok') return status === 'failed' ? EXIT.serviceFailed : EXIT.badInput;
  return outcomeOf(file) === 'pass' ? EXIT.done : EXIT.missed;
}

export const OUTCOME_WORDS: Record<Outcome, string> = {
  failed: 'could not be analysed',
  'no result': 'without a result',
  invalid: 'invalid',
  fail: 'missed a target',
  unclear: 'unclear',
  pass: 'passed',
  removed: 'removed',
};

/** `3 files: 1 missed a target, 2 passed`. */
export function tally(files: readonly Judged[]): string {
  const outcomes = files.map(outcomeOf);
  const counts = OUTCOMES.flatMap((outcome) => {
    const { length } = outcomes.filter((each) => each === outcome);
    return length > 0 ? [`${length} ${OUTCOME_WORDS[outcome]}`] : [];
  });
  return pluralize(files.length, 'file') + (counts.length > 0 ? `: ${counts.join(', ')}` : '');
}
