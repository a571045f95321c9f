import {
  coversRange,
  findBreakingMove,
  groupVerdicts,
  KINDS,
  readBoard,
  type FileComparison,
  type Flags,
  type OkResult,
  type Regression,
  type Result,
  type Verdict,
} from '@boardwright/engine';
import { findBriefLines } from '../inputs.ts';
import { rankRegression, type WithResult } from '../verdicts/judged.ts';
import { compareTerms, readDesignTerms, readResultTerms, toTargetKey, type Changes } from './targets.ts';

const MAX_CHANGES = 20;

export const UNCHANGED = remark('unchanged', 'Unchanged since the baseline.');

/** `pairs` is how many files are compared in this run: the more there are, the more noise can pass for a change. */
export function compare(
  before: Result,
  after: Result,
  pairs: number,
): { comparison: FileComparison } & Pick<WithResult, 'harm'> {
  if (before.status === 'ok' && after.status === 'ok') return compareGames(before, after, pairs);
  if (before.status === 'ok') {
    const regressions = [{ type: 'broken', message: 'The file can no longer be analysed.' } as const];
    const salvaged = after.status === 'ok' ? undefined : after.schedule;
    const move = before.kind === 'tournament' && salvaged && findBreakingMove(before.tournament, salvaged);
    const changes = move ? KINDS.tournament.describeDiff({ tournament: [move] }) : [];
    return { comparison: { ...remark('changed', 'It was valid at the baseline.'), regressions, changes } };
  }
  if (after.status !== 'ok') return { comparison: remark('changed', 'It was invalid too at the baseline.') };
  const summary = 'It was invalid at the baseline, so there is nothing to compare.';
  return { comparison: { ...remark('changed', summary), regressions: listNewProblems(after) } };
}

export function compareNew(result: Result): FileComparison {
  return { ...remark('new', 'New since the baseline.'), regressions: listNewProblems(result) };
}

/** Nothing is lost with a file that held no game. */
export function compareRemoved(before: Result): FileComparison {
  if (before.status !== 'ok') return remark('removed', 'It was invalid at the baseline.');
  const message = `The ${KINDS[before.kind].noun} is gone, and its targets with it.`;
  return {
    ...remark('removed', 'Removed since the baseline.'),
    regressions: [{ type: 'removed-file', message }],
  };
}

function compareGames(before: OkResult, after: OkResult, pairs: number): ReturnType<typeof compare> {
  const kind = KINDS[before.kind];
  if (before.kind !== after.kind) {
    const summary = `It was a ${kind.noun} at the baseline, so there is nothing to compare.`;
    const regressions = [...listNewProblems(after), ...compareRemoved(before).regressions];
    return { comparison: { ...remark('changed', summary), regressions } };
  }
  const diff = kind.diff(before, after, { maxChanges: MAX_CHANGES, pairs });
  const edits = kind.describeDiff(diff);
  const terms = compareTerms(readResultTerms(before), readResultTerms(after));
  const impact = edits.length > 0 ? kind.describeImpact(before, after, diff) : undefined;
  const comparison: FileComparison = {
    status: 'changed',
    summary: impact
      ? `Since the baseline: ${impact.effect}.`
      : `The file has changed since the baseline, but the ${kind.noun} has not.`,
    regressions: sortRegressions([
      ...listNewProblems(after, before),
      ...listWorseVerdicts(before.targets, after.targets),
      ...terms.regressions,
    ]),
    changes: [...terms.changes, ...edits],
    ...(before.kind === 'board' &&
      after.kind === 'board' && { players: { before: before.board.players, after: after.board.players } }),
    figures: impact?.figures ?? [],
  };
  return { comparison, harm: impact?.harm };
}

/** A problem is new unless the board had it already, at every count of players at which it has it now. */
function listNewProblems(after: Result, before?: Result): Regression[] {
  const listProblems = (result?: Result) =>
    result?.status === 'ok' && result.kind === 'board'
      ? result.findings
          .filter(({ severity }) => severity === 'problem')
          .map((finding) => ({ players: [result.board.players], ...finding }))
      : [];
  const known = listProblems(before);
  return listProblems(after)
    .filter(({ code, players }) =>
      players.some((count) => !known.some((old) => old.code === code && old.players.includes(count))),
    )
    .map(({ code, message, advice }) => ({
      type: 'new-problem',
      code,
      message: `New problem: ${message} ${advice}`,
    }));
}

const BEST_FIRST: Verdict['verdict'][] = ['pass', 'unclear', 'fail'];

function listWorseVerdicts(before: Verdict[], after: Verdict[]): Regression[] {
  const findEarlier = (now: Verdict): Verdict | undefined =>
    before.find((old) => toTargetKey(old) === toTargetKey(now) && old.players === now.players);
  const isWorse = (now: Verdict): boolean =>
    BEST_FIRST.indexOf(now.verdict) > BEST_FIRST.indexOf((findEarlier(now) ?? now).verdict);
  return groupVerdicts(after.filter(isWorse), coversRange(after))
    .sort((a, b) => BEST_FIRST.indexOf(b.verdict) - BEST_FIRST.indexOf(a.verdict))
    .map(({ metric, verdict, source, line, name, value, limit }) => {
      const lead = verdict === 'fail' ? 'Now misses' : 'No longer shown to meet';
      const message = `${lead} ${source ? "the brief's" : 'the'} target for ${name}: ${value}, wanted ${limit}.`;
      return { type: 'worse-verdict', metric, line, message };
    });
}

/**
 * What an edit of the shared brief does to these boards, told once for them all. `earlier` is undefined if there was
 * no brief. No game is played.
 */
export function compareBriefs(
  earlier: { text?: string } | undefined,
  boards: Uint8Array[],
  flags: Flags,
): FileComparison {
  const brief = earlier?.text;
  if (earlier && brief === undefined)
    return remark('changed', 'It was no sound brief at the baseline, so there is nothing to compare.');
  const lines = findBriefLines(flags);
  const all = boards.flatMap((bytes): Changes[] => {
    const [before, after] = [{ ...flags, brief }, flags].map((each) => readBoard(bytes, each).design);
    return before && after ? [compareTerms(readDesignTerms(before), readDesignTerms(after))] : [];
  });
  const byMessage = new Map(
    all.flatMap(({ regressions }) => regressions).map((each) => [each.message, each]),
  );
  const regressions = [...byMessage.values()].map((each) => ({
    ...each,
    line: lines.get(each.metric ?? ''),
  }));
  return {
    ...remark(
      'changed',
      earlier ? 'The brief has changed since the baseline.' : 'The brief is new since the baseline.',
    ),
    regressions: sortRegressions(regressions).slice(0, MAX_CHANGES),
    changes: [...new Set(all.flatMap(({ changes }) => changes))].slice(0, MAX_CHANGES),
  };
}

function sortRegressions(regressions: Regression[]): Regression[] {
  return regressions.sort((a, b) => rankRegression(a) - rankRegression(b));
}

function remark(status: FileComparison['status'], summary: string): FileComparison {
  return { status, summary, regressions: [], changes: [], figures: [] };
}
