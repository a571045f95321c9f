import type { Target } from '../../core/targets/target.ts';
import type { Board } from './board.ts';
import type { DesignBrief } from './brief.ts';
import { DEFAULTS } from './limits.ts';

/** The figures that come from the lengths and winners of games alone. */
export const OUTCOME_METRICS = [
  'meanRounds',
  'medianRounds',
  'p90Rounds',
  'p99Rounds',
  'unfinishedRate',
  'seatEdge',
] as const;

/** Each of these is one of those on another scale. */
export const SCALED_METRICS = {
  meanMinutes: 'meanRounds',
  p90Minutes: 'p90Rounds',
  p99Minutes: 'p99Rounds',
  seatAdvantage: 'seatEdge',
} as const;
export type ScaledMetric = keyof typeof SCALED_METRICS;

/** The figures for which games must be followed move by move. */
export const EXPERIENCE_METRICS = ['longWaitRate', 'comebackRate', 'leadChanges'] as const;

/** The figures that a board's targets can name. */
export const BOARD_METRICS = [
  ...OUTCOME_METRICS,
  ...(Object.keys(SCALED_METRICS) as ScaledMetric[]),
  ...EXPERIENCE_METRICS,
] as const;
export type BoardMetric = (typeof BOARD_METRICS)[number];

/** The brief of a board that gives none. */
export const DEFAULT_PACE: DesignBrief = {
  secondsPerTurn: DEFAULTS.secondsPerTurn,
  longWait: DEFAULTS.longWait,
};

export interface SamplePlan {
  games: number;
  seed: number;
  maxRounds: number;
}

/** A sound board, and how its file and the flags ask for it to be analysed. */
export interface Design {
  /** With the most players that it is meant for. */
  board: Board;
  brief: DesignBrief;
  simulation: SamplePlan;
  maxRolls: number;
  exact: 'auto' | 'always' | 'never';
  /** Only `simulation` is wanted. */
  quick: boolean;
  /** Those that the file and the flags set, and then those of a shared brief. */
  targets: Target<BoardMetric>[];
  variants: Variant[];
}

type Patch = string | number | boolean | null | readonly Patch[] | { readonly [key: string]: Patch };

export interface Variant extends Pick<Design, 'board' | 'brief' | 'targets'> {
  name: string;
  /** The keys that differ from the board's own, in a form that suits any way of writing the board. */
  keys: Record<string, Patch>;
}

/** Whether the file or a flag set it, and not a shared brief. */
export function isOwnTarget({ source }: Pick<Target, 'source'>): boolean {
  return source === undefined;
}

export function isScaled(metric: string): metric is ScaledMetric {
  return Object.hasOwn(SCALED_METRICS, metric);
}

export function needsExperience(targets: readonly Target[]): boolean {
  return targets.some(({ metric }) => EXPERIENCE_METRICS.some((each) => each === metric));
}

/** Every count of players at which the targets are judged, rising. */
export function listPlayerCounts({ board, brief }: Pick<Design, 'board' | 'brief'>): number[] {
  const fewest = Math.min(board.players, brief.minPlayers ?? board.players);
  return Array.from({ length: board.players - fewest + 1 }, (_, index) => fewest + index);
}

/** As a file gives it: `3`, or `2-4`. */
export function writePlayers(design: Pick<Design, 'board' | 'brief'>): number | string {
  const counts = listPlayerCounts(design);
  return counts.length > 1 ? `${counts[0]}-${counts.at(-1)}` : counts[0];
}

/** `3 players`, or `2 to 4 players`. */
export function describePlayers(design: Pick<Design, 'board' | 'brief'>): string {
  const players = writePlayers(design);
  return `${String(players).replace('-', ' to ')} player${players === 1 ? '' : 's'}`;
}

export function toMinutes(rounds: number, players: number, secondsPerTurn: number): number {
  return (rounds * players * secondsPerTurn) / 60;
}

/** What the figure behind a scaled metric is multiplied by. */
export function getScale(metric: ScaledMetric, players: number, { secondsPerTurn }: DesignBrief): number {
  return metric === 'seatAdvantage' ? players : toMinutes(1, players, secondsPerTurn);
}
