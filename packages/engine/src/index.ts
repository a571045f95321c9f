// What the other workspaces import. public.ts is what the package exports.
// Schemas are exported as types alone, so that no program loads zod to run.
export * from './analyze.ts';
export type * from './check-schema.ts';
export * from './kinds.ts';
export type * from './schema.ts';

export { sampledFigures } from './board/analysis/figures.ts';
export { ADVANTAGE, DEFAULT_TARGET, isDefaultTarget, withDefaultTarget } from './board/analysis/metrics.ts';
export type * from './board/analysis/schema.ts';
export * from './board/compare/changes.ts';
export * from './board/compare/curves.ts';
export * from './board/compare/differences.ts';
export * from './board/compare/profile.ts';
export * from './board/compare/ranking.ts';
export { alignColumns } from './board/compare/text-tables.ts';
export * from './board/summary.ts';
export * from './board/compare/variants.ts';
export * from './board/compare/wording.ts';
export type { DesignBrief } from './board/model/brief.ts';
export * from './board/design/attempt.ts';
export * from './board/design/generate.ts';
export type { Limit, Obstacle } from './board/design/obstacles.ts';
export * from './board/design/tune.ts';
export { toLayoutKey } from './board/files/read/brief.ts';
export { editBoardFile, type EditedFile, type Rewritten } from './board/files/write/rewrite.ts';
export * from './board/files/write/write.ts';
export type * from './board/model/board.ts';
export * from './board/model/cards.ts';
export { parseThrow, type Throw } from './board/model/throws.ts';
export * from './board/model/design.ts';
export { parseDice } from './board/model/dice.ts';
export * from './board/model/effects.ts';
export * from './board/model/grid.ts';
export * from './board/model/limits.ts';
export * from './board/model/placements.ts';
export * from './board/model/rules.ts';
export * from './board/play/game.ts';
export * from './board/play/narrate.ts';
export type * from './board/schema.ts';
export * from './board/simulate/executor.ts';
export type { Block } from './board/simulate/sample.ts';
export type * from './board/simulate/schema.ts';
export type { Tally } from './board/simulate/tally.ts';
export type * from './board/solve/schema.ts';
export { upgradeBoardResult } from './board/upgrade.ts';

export * from './core/kind.ts';
export * from './core/limits.ts';
export * from './core/prose.ts';
export * from './core/result.ts';
export type * from './core/schema.ts';
export * from './core/statistics/estimate.ts';
export * from './core/statistics/format.ts';
export * from './core/statistics/rounding.ts';
export type * from './core/statistics/schema.ts';
export { worstVerdict } from './core/targets/judge.ts';
export type * from './core/targets/schema.ts';
export * from './core/targets/target-words.ts';
export * from './core/targets/wording.ts';
export * from './core/version.ts';
export * from './files/flags.ts';
export { filled, writeYaml } from './files/write.ts';

export { createUniverse } from './life/analysis/analyze.ts';
export {
  describeFate,
  describeOutcome,
  describeSettled,
  formatFate,
  formatObject,
  formatObjects,
  formatTorus,
  type LifeSummary,
} from './life/describe.ts';
export { decodeApgcode } from './life/model/apgcode.ts';
export { findBounds, forEachRun, PatternBuilder, cellsToPattern } from './life/model/pattern.ts';
export type { Pattern, Rule, Torus, World } from './life/model/plan.ts';
export { decodeSnapshot, writeRle } from './life/model/rle.ts';
export * from './life/model/rule.ts';
export { LifeLimitError, type Area, type Universe } from './life/model/universe.ts';
export type * from './life/schema.ts';

export { TIE_BREAK_NAMES, type TournamentSummary } from './tournament/describe.ts';
export * from './tournament/files/edit.ts';
export * from './tournament/files/edit-actions.ts';
export { writeSchedule } from './tournament/files/write.ts';
export {
  FORMATS,
  isElimination,
  isRoundRobin,
  resolvePoints,
  type Format,
  type TieBreak,
} from './tournament/model.ts';
export { findBreakingMove, hasResults, isUndone, type PairingMove } from './tournament/moved.ts';
export { describeRemedy } from './tournament/moved-wording.ts';
export * from './tournament/rounds.ts';
export type * from './tournament/schema.ts';
