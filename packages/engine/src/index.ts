export { PRESETS } from './board/rules.ts';
export type { Board, Rules, Sample } from './board/schema.ts';
export type { BoardResult, BrokenResult, Diagnostic, Kind, Result } from './schema.ts';
export type { Interval } from './statistics/schema.ts';
export { summarize, type BoardSummary, type Summary } from './summary.ts';
export { ENGINE_VERSION, SCHEMA_VERSION } from './version.ts';
