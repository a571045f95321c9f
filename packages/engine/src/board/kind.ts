import type { Diagnostics } from '../core/diagnostics.ts';
import type { Analyzed, GameKind } from '../core/kind.ts';
import type { Source } from '../files/source.ts';
import { analyzeBoard, analyzeBoardSharing, type JudgedAnalysis } from './analysis/analyze.ts';
import { describeDiff, describeImpact, diff, type BoardDiff } from './compare/diff.ts';
import { headline, overview } from './describe.ts';
import { BOARD_ANALYSIS_FLAGS, BOARD_FLAGS, type BoardFlags } from './files/flags.ts';
import { isBoard, readBoardFile, type BoardFile } from './files/read/read.ts';
import { DOCUMENT } from './files/read/settings.ts';
import { BOARD_FORMS, writeBoard, type BoardForm } from './files/write/write.ts';
import { BOARD_METRICS } from './model/design.ts';
import type { BoardResult } from './schema.ts';
import type { Executor } from './simulate/executor.ts';
import { summarizeBoard, type BoardSummary } from './summary.ts';
import { upgradeBoardResult } from './upgrade.ts';

function toAnalyzed({ about }: BoardFile, analysis: JudgedAnalysis | undefined): Analyzed<BoardResult> {
  if (!analysis) return { about };
  return { about, body: { kind: 'board', status: 'ok', ...analysis } };
}

export const boardKind: GameKind<BoardResult, BoardFlags, BoardSummary, BoardDiff> = {
  name: 'board',
  noun: 'board',
  schema: {
    description: 'A race board, with its rules and the targets that it should meet.',
    ...DOCUMENT.schema,
  },
  forms: BOARD_FORMS,
  flags: { heading: 'Rules (each beats the file):', file: BOARD_FLAGS, analysis: BOARD_ANALYSIS_FLAGS },
  metrics: BOARD_METRICS,
  findKey: DOCUMENT.keyFor,
  recognises: isBoard,
  analyze(source, flags, diagnostics) {
    const file = readBoardFile(source, flags, diagnostics);
    return toAnalyzed(file, file.design && analyzeBoard(file.design, diagnostics));
  },
  convert(source, form: BoardForm, flags, diagnostics) {
    const { about, design } = readBoardFile(source, flags, diagnostics);
    return design && writeBoard({ ...about, ...design }, form);
  },
  upgrade: upgradeBoardResult,
  headline,
  overview,
  summarize: summarizeBoard,
  diff,
  describeDiff,
  unchanged: 'The board and its rules are unchanged.',
  describeImpact,
};

/** Gives what `boardKind.analyze` gives, but offers the games to an executor. */
export async function analyzeBoardFile(
  source: Source,
  flags: BoardFlags,
  diagnostics: Diagnostics,
  executor: Executor,
): Promise<Analyzed<BoardResult>> {
  const file = readBoardFile(source, flags, diagnostics);
  return toAnalyzed(file, file.design && (await analyzeBoardSharing(file.design, diagnostics, executor)));
}
