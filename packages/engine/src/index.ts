export { analyze, analyzeSharing, readBoard, type AnalyzeOptions } from './analyze.ts';
export {
  boardChanges,
  ruleChanges,
  type BoardChange,
  type Placement,
  type RuleChange,
} from './board/comparison/changes.ts';
export { finishedBy, lengthCurves, type LengthCurves } from './board/comparison/curves.ts';
export {
  COMPARED_METRICS,
  figureDifferences,
  metricOf,
  type ComparedMetric,
  type FigureDifference,
} from './board/comparison/differences.ts';
export { describeChange, ruleWords } from './board/comparison/wording.ts';
export type { Exact } from './board/exact/schema.ts';
export type { Experience, Finding } from './board/experience/schema.ts';
export { sampledFigures } from './board/figures.ts';
export type { Move, Outcome } from './board/game.ts';
export { DEFAULTS, LIMITS } from './board/limits.ts';
export { BOARD_METRICS, DEFAULT_TARGET } from './board/metrics.ts';
export { narrate } from './board/narrate.ts';
export { play, type PlayOptions } from './board/play.ts';
export { CRITERIA, DEFAULT_BRIEF, rankBoards, seatAdvantage } from './board/ranking.ts';
export type { Brief, Criterion, Ranked, Score } from './board/ranking.ts';
export type { Design } from './board/read/read.ts';
export { OPTION_VALUES, PRESETS } from './board/rules.ts';
export type { Board, Figures, Replay, Replays, Rules, Sample, Worth } from './board/schema.ts';
export type { Block } from './board/sample.ts';
export { blockPlayer, type Job, type Share, type Simulation } from './board/sharing.ts';
export type { Tally } from './board/tally.ts';
export type { BoardSummary } from './board/summary.ts';
export { DEFAULT_MAX_CHANGES, tune, type TuneOptions, type Tuning } from './board/tune/tune.ts';
export { rewriteBoard, type Rewritten } from './board/write/rewrite.ts';
export { BOARD_FORMS, writeBoard, type BoardForm } from './board/write/write.ts';
export { convert, FORMS } from './convert.ts';
export { failedResult, oversizeResult } from './envelope.ts';
export { MAX_FILE_BYTES, maxFileBytes } from './file-size.ts';
export { FlagError, readFlags, type Flags } from './flags.ts';
export { FormError, type About, type OkResult } from './kind.ts';
export { forEachRun, PatternBuilder, patternOfCells } from './life/pattern.ts';
export type { Pattern, Rule, Torus, World } from './life/plan.ts';
export { patternOf, writeRle } from './life/rle.ts';
export { parseRule } from './life/rule.ts';
export type { Fate, Life, Snapshot, Soups } from './life/schema.ts';
export type { LifeSummary } from './life/summary.ts';
export { LifeLimitError, type Area, type Universe } from './life/universe.ts';
export { universeOf } from './life/universe-of.ts';
export { describeFate } from './life/wording.ts';
export { originOf, parseWorld } from './life/world.ts';
export { counted, decimal, formatPercent, grouped, listed, printable } from './prose.ts';
export type {
  BoardResult,
  BrokenResult,
  Diagnostic,
  Kind,
  LifeResult,
  Result,
  TournamentResult,
} from './schema.ts';
export { sha256 } from './sha256.ts';
export { difference } from './statistics/estimate.ts';
export { roundTo, roundToDigits } from './statistics/rounding.ts';
export type { Estimate, Interval } from './statistics/schema.ts';
export { headline, overview, summarize, type Summary } from './summary.ts';
export type { Verdict } from './targets/schema.ts';
export { describeLimit, describeValue, describeVerdict } from './targets/wording.ts';
export { describeTournamentChange, tournamentChanges, type TournamentChange } from './tournament/changes.ts';
export { FORMATS, isRoundRobin, type Format } from './tournament/plan.ts';
export type {
  BracketSlot,
  Chance,
  ComparedFormat,
  FormatFigures,
  Round,
  Standing,
  Tournament,
} from './tournament/schema.ts';
export type { TournamentSummary } from './tournament/summary.ts';
export { writeSchedule } from './tournament/write-schedule.ts';
export { ENGINE_VERSION, SCHEMA_VERSION } from './version.ts';
