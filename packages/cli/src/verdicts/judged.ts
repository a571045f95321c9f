import { pluralize, worstVerdict, type Result } from '@boardwright/engine';
import { EXIT, EXIT_BY_STATUS, type ExitCode } from '../terminal.ts';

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
  /** `done` stands for a file that has been removed, which is not an error. */
  exitCode: ExitCode;
}

/** A file compared with its baseline version. It quotes no user text, so it needs no escaping. */
export interface Comparison {
  /** False for a file that is just as it was. */
  isNews: boolean;
  summary: string;
  changes: string[];
  figures: { metric: string; before: string; after: string; change: string; meaning: string }[];
}

/** Worst first. */
export const GRADES = {
  failed: { mark: '❌', words: 'could not be analysed' },
  'no result': { mark: '❌', words: 'without a result' },
  invalid: { mark: '❌', words: 'invalid' },
  fail: { mark: '❌', words: 'missed a target' },
  unclear: { mark: '⚠️', words: 'unclear' },
  pass: { mark: '✅', words: 'passed' },
  removed: { mark: '➖', words: 'removed' },
};

export function getGrade(file: Judged): keyof typeof GRADES {
  if (!('result' in file)) return file.exitCode === EXIT.done ? 'removed' : 'no result';
  const { status, targets } = file.result;
  if (status !== 'ok') return status;
  return worstVerdict(targets) ?? 'pass';
}

export function getExitCode(file: Judged): ExitCode {
  if (!('result' in file)) return file.exitCode;
  const { status } = file.result;
  if (status !== 'ok') return EXIT_BY_STATUS[status];
  return getGrade(file) === 'pass' ? EXIT.done : EXIT.missed;
}

/** `3 files: 1 missed a target, 2 passed`. */
export function countGrades(files: readonly Judged[]): string {
  const grades = files.map(getGrade);
  const counts = Object.entries(GRADES).flatMap(([grade, { words }]) => {
    const { length } = grades.filter((each) => each === grade);
    return length > 0 ? [`${length} ${words}`] : [];
  });
  return pluralize(files.length, 'file') + (counts.length > 0 ? `: ${counts.join(', ')}` : '');
}
