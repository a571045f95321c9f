import {
  describeFigure,
  pluralize,
  REGRESSION_TYPES,
  worstVerdict,
  type BoardResult,
  type Difference,
  type FileComparison,
  type Finding,
  type Grade,
  type Regression,
  type Result,
  type Verdict,
} from '@boardwright/engine';
import { EXIT, EXIT_BY_STATUS, type ExitCode } from '../terminal.ts';

/** A file as the reports know it. */
export type Judged = WithResult | WithoutResult;

export interface WithResult {
  path: string;
  result: Pick<Result, 'name' | 'kind' | 'status' | 'diagnostics' | 'targets'> &
    Partial<Pick<BoardResult, 'findings' | 'figures' | 'variants'>>;
  /** Where its report can be read. */
  address?: string;
  comparison?: FileComparison;
  /** How bad the gravest change in its figures is. */
  harm?: number;
}

export interface WithoutResult {
  path: string;
  /** Why there is none: the file is missing, the wait timed out, other bytes took its place. */
  reason: string;
  /** `done` stands for a file that has been removed, or a shared brief that has changed. Neither is an error. */
  exitCode: ExitCode;
  comparison?: FileComparison;
}

export const FAIL_ON = ['problem', 'regression'] as const;

/** What a run holds its files to, besides their own targets. */
export interface Policy {
  failOn?: readonly (typeof FAIL_ON)[number][];
  /** `lines` gives where the brief sets its target for each metric. */
  brief?: { path: string; lines: Map<string, number | undefined> };
}

/** Worst first. */
export const GRADES: Record<Grade, { mark: string; words: string }> = {
  failed: { mark: '❌', words: 'could not be analysed' },
  'no result': { mark: '❌', words: 'without a result' },
  invalid: { mark: '❌', words: 'invalid' },
  fail: { mark: '❌', words: 'missed a target' },
  regression: { mark: '❌', words: 'regressed' },
  problem: { mark: '❌', words: 'with a problem' },
  unclear: { mark: '⚠️', words: 'unclear' },
  pass: { mark: '✅', words: 'passed' },
  removed: { mark: '➖', words: 'removed' },
  brief: { mark: '📝', words: 'changed brief' },
};

/** Lower is graver, and no regression comes last. */
export function rankRegression(regression: Regression | undefined): number {
  return regression ? REGRESSION_TYPES.indexOf(regression.type) : REGRESSION_TYPES.length;
}

export function listRegressions({ comparison }: Judged): Regression[] {
  return comparison?.regressions ?? [];
}

export function listProblems(file: Judged): Finding[] {
  const findings = 'result' in file ? file.result.findings : undefined;
  return findings?.filter(({ severity }) => severity === 'problem') ?? [];
}

/** The findings that the file's regressions do not already tell of. */
export function listOtherFindings(file: WithResult): Finding[] {
  const told = listRegressions(file).map(({ code }) => code);
  return file.result.findings?.filter(({ code }) => !told.includes(code)) ?? [];
}

/** Where a target is set: in the file itself, or in the shared brief. */
export function locateTarget(
  { metric, source, line }: Pick<Verdict, 'metric' | 'source' | 'line'>,
  path: string,
  { brief }: Policy,
): { path: string; line?: number } {
  return source && brief ? { path: brief.path, line: brief.lines.get(metric) } : { path, line };
}

/** `winter.yaml:14`. */
export function formatPlace({ path, line }: { path: string; line?: number }): string {
  return line ? `${path}:${line}` : path;
}

const MEANINGS: Record<Difference['verdict'], string> = {
  real: 'a real difference',
  slight: 'too small to matter',
  unclear: 'could be chance',
  same: 'no difference',
  unknown: 'cannot be compared',
};

/** A heading, and for each compared figure its name, what it was, what it is, and what the difference means. */
export function tabulateFigures({ figures, players }: FileComparison): { heading: string; rows: string[][] } {
  const rows = figures.map(({ metric, before, after, change, verdict }) => {
    const [was, is] = [before, after].map((estimate) => describeFigure(metric, estimate));
    return [is.name, was.value, is.value, MEANINGS[change?.value === 0 ? 'same' : verdict]];
  });
  if (!players) return { heading: 'Figures', rows };
  const now = players.after === players.before ? '' : `, and now ${players.after}`;
  return { heading: `With ${pluralize(players.before, 'player')}${now}`, rows };
}

export function getGrade(file: Judged, { failOn = [] }: Policy): Grade {
  const hasRegressed = failOn.includes('regression') && listRegressions(file).length > 0;
  if (!('result' in file)) {
    if (file.exitCode !== EXIT.done) return 'no result';
    if (hasRegressed) return 'regression';
    return file.comparison?.status === 'changed' ? 'brief' : 'removed';
  }
  const { status, targets } = file.result;
  if (status !== 'ok') return status;
  const verdict = worstVerdict(targets) ?? 'pass';
  if (verdict === 'fail') return verdict;
  if (hasRegressed) return 'regression';
  return failOn.includes('problem') && listProblems(file).length > 0 ? 'problem' : verdict;
}

export function getExitCode(file: Judged, policy: Policy): ExitCode {
  const error = 'result' in file ? EXIT_BY_STATUS[file.result.status] : file.exitCode;
  const isMissed = ['fail', 'regression', 'problem', 'unclear'].includes(getGrade(file, policy));
  return isMissed ? EXIT.missed : error;
}

/** `3 files: 1 missed a target, 2 passed`. */
export function countGrades(files: readonly Judged[], policy: Policy): string {
  const grades = files.map((file) => getGrade(file, policy));
  const counts = Object.entries(GRADES).flatMap(([grade, { words }]) => {
    const { length } = grades.filter((each) => each === grade);
    return length > 0 ? [`${length} ${words}`] : [];
  });
  // Otherwise a run that nothing fails would read as if all were well.
  const { length: regressed } = files.filter((file) => listRegressions(file).length > 0);
  const aside =
    regressed > 0 && !policy.failOn?.includes('regression') ? `; ${regressed} with a regression` : '';
  return pluralize(files.length, 'file') + (counts.length > 0 ? `: ${counts.join(', ')}` : '') + aside;
}
