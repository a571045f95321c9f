// What the other workspaces import. public.ts is what the package exports.
export { analyze, analyzeWithExecutor, convert, readBoard, rewriteBoard } from './analyze.ts';
export type { AnalyzeOptions } from './analyze.ts';
export {
  ALL_FLAGS,
  ANALYSIS_FLAGS,
  FORMS,
  headline,
  KINDS,
  overview,
  readFlags,
  summarize,
} from './kinds.ts';
export type { Diff, Flags, Summary } from './kinds.ts';
export type { BrokenResult, Kind, OkResult, Result } from './schema.ts';
export { sampledFigures } from './board/analysis/figures.ts';
export { DEFAULT_TARGET } from './board/analysis/metrics.ts';
export type { CardWorth, Deadlock, Experience, Finding, Figures, Worth } from './board/analysis/schema.ts';
export { boardChanges, ruleChanges, type BoardChange, type RuleChange } from './board/compare/changes.ts';
export { finishedBy, lengthCurves, type LengthCurves } from './board/compare/curves.ts';
export { COMPARED_METRICS, figureDifferences, readMetric } from './board/compare/differences.ts';
export type { ComparedMetric, FigureDifference } from './board/compare/differences.ts';
export { CRITERIA, DEFAULT_BRIEF, rankBoards, seatAdvantage } from './board/compare/ranking.ts';
export type { Brief, Criterion, Ranked, Score } from './board/compare/ranking.ts';
export { describeChange, ruleWords } from './board/compare/wording.ts';
export type { BoardSummary } from './board/describe.ts';
export { DEFAULT_MAX_CHANGES, tune, type TuneOptions, type Tuning } from './board/design/tune.ts';
export type { Rewritten } from './board/files/write/rewrite.ts';
export { BOARD_FORMS, writeBoard, type BoardForm } from './board/files/write/write.ts';
export type { Board, Deck, Rules } from './board/model/board.ts';
export { BOARD_METRICS, type Design } from './board/model/design.ts';
export { parseDice } from './board/model/dice.ts';
export {
  describeEffect,
  EFFECT_TYPES,
  EFFECTS,
  isJump,
  placeEffect,
  placeJump,
  writeEffect,
  parseEffect,
  SLOTS,
} from './board/model/effects.ts';
export type { Placement, Effect, EffectType } from './board/model/effects.ts';
export { DEFAULTS, LIMITS } from './board/model/limits.ts';
export {
  addPlacement,
  listAllPlacements,
  listPlacements,
  removePlacement,
  listColours,
  withPlacements,
} from './board/model/placements.ts';
export { OPTION_VALUES } from './board/model/limits.ts';
export {
  CARD_EXAMPLES,
  describeCard,
  normalizePhrase,
  parseCard,
  writeCard,
  type Card,
} from './board/model/cards.ts';
export { parseThrow, type Throw } from './board/model/throws.ts';
export { PRESETS } from './board/model/rules.ts';
export { play, type Move, type Outcome, type PlayOptions, type GameEvent } from './board/play/game.ts';
export { narrate } from './board/play/narrate.ts';
export type { BoardResult } from './board/schema.ts';
export { blockPlayer, type Job, type Executor, type Simulation } from './board/simulate/executor.ts';
export type { Block } from './board/simulate/sample.ts';
export type { Replay, Replays, Sample } from './board/simulate/schema.ts';
export type { Tally } from './board/simulate/tally.ts';
export type { Exact } from './board/solve/schema.ts';
export { FormError, type About } from './core/kind.ts';
export { MAX_FILE_BYTES, maxFileBytes } from './core/limits.ts';
export {
  pluralize,
  formatDecimal,
  formatPercent,
  formatInteger,
  formatList,
  formatRanges,
  printable,
  truncate,
} from './core/prose.ts';
export { failedResult, oversizeResult, sha256 } from './core/result.ts';
export type { Diagnostic } from './core/schema.ts';
export { difference, type Difference } from './core/statistics/estimate.ts';
export { roundTo, roundToDigits } from './core/statistics/rounding.ts';
export type { Estimate, Interval } from './core/statistics/schema.ts';
export type { Verdict } from './core/targets/schema.ts';
export { describeLimit, describeValue, describeVerdict } from './core/targets/wording.ts';
export { ENGINE_VERSION, SCHEMA_VERSION } from './core/version.ts';
export { FlagError, toFlagName, type FlagSet } from './files/flags.ts';
export { createUniverse } from './life/analysis/analyze.ts';
export { describeFate, type LifeSummary } from './life/describe.ts';
export { forEachRun, PatternBuilder, cellsToPattern } from './life/model/pattern.ts';
export type { Pattern, Rule, Torus, World } from './life/model/plan.ts';
export { decodeSnapshot, writeRle } from './life/model/rle.ts';
export { parseRule } from './life/model/rule.ts';
export { LifeLimitError, type Area, type Universe } from './life/model/universe.ts';
export { findOrigin, parseWorld } from './life/model/world.ts';
export type { Fate, Life, LifeResult, Snapshot, Soups } from './life/schema.ts';
export type { TournamentSummary } from './tournament/describe.ts';
export { writeSchedule } from './tournament/files/write.ts';
export { FORMATS, isRoundRobin, type Format } from './tournament/model.ts';
export type {
  BracketSlot,
  Chance,
  ComparedFormat,
  FormatFigures,
  Round,
  Standing,
  Tournament,
  TournamentResult,
} from './tournament/schema.ts';
