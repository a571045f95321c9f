import type { Board } from '../board/model/board.ts';
import { SAMPLE_DEFAULTS, SAMPLE_LIMITS } from '../core/limits.ts';

export const FORMATS = ['knockout', 'table', 'anchor', 'berger', 'bracket', 'swiss'] as const;
export type Format = (typeof FORMATS)[number];
export type RoundRobinFormat = Exclude<Format, 'knockout' | 'bracket' | 'swiss'>;

export const BYE_RULES = ['random', 'spread'] as const;
export type ByeRule = (typeof BYE_RULES)[number];

export function isRoundRobin(format: Format): format is RoundRobinFormat {
  return format !== 'swiss' && !isElimination(format);
}

/** A loss ends an entrant's tournament. In the other formats, points decide. */
export function isElimination(format: Format): boolean {
  return format === 'knockout' || format === 'bracket';
}

export const TIE_BREAKS = [
  'headToHead',
  'sonnebornBerger',
  'buchholz',
  'wins',
  'scoreDifference',
  'scoreFor',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** Each has at most two decimals. */
export interface Points {
  win: number;
  draw: number;
  loss: number;
  bye: number;
}

export function resolvePoints(format: Format, given: Partial<Points> = {}): Points {
  const { win = 1, loss = 0, draw = 0.5, bye = format === 'swiss' ? win : 0 } = given;
  return { win, draw, loss, bye };
}

/** Points are added up as whole hundredths, so that equal totals are equal. */
export function toHundredths({ win, draw, loss, bye }: Points): Points {
  const scale = (points: number): number => Math.round(100 * points);
  return { win: scale(win), draw: scale(draw), loss: scale(loss), bye: scale(bye) };
}

export const LIMITS = {
  entrants: { min: 2, max: 1024 },
  /** A result spells out two names for each of up to 32,640 games, so this bounds its size. */
  nameLength: 60,
  roundRobinGames: 32_640,
  legs: { min: 1, max: 4 },
  swissRounds: { min: 1, max: 30 },
  /** Of any format. Late entrants can take a round robin far past its usual length. */
  round: { min: 1, max: 2000 },
  points: { min: 0, max: 100 },
  score: { min: 0, max: 1e9 },
  rating: { min: -10_000, max: 10_000 },
  ...SAMPLE_LIMITS,
} as const;

export const DEFAULTS = {
  format: 'berger',
  rating: 1500,
  byes: 'random',
  drawSeed: 1,
  ...SAMPLE_DEFAULTS,
  /** Room for about 3,000 tournaments of the largest round robin, in every format. */
  budget: 5e8,
  /** Someone who types `--games` is there to wait for them. */
  budgetWithGamesFlag: 1e11,
} as const;

export function mostEntrants(format: Format, legs = 1): number {
  if (!isRoundRobin(format)) return LIMITS.entrants.max;
  return Math.floor((1 + Math.sqrt(1 + (8 * LIMITS.roundRobinGames) / legs)) / 2);
}

export interface Entrant {
  name: string;
  rating: number;
  /** For a late entrant, the first round that they can play, counting from 1. The schedule is made without them. */
  joins?: number;
  /** For one who has left, their place among those who have, counting from 1. */
  withdrawn?: number;
  /** For one who has left a Swiss, the round of a bye after their last result. Nothing else would record it. */
  bye?: number;
}

/** A game that has been played. */
export interface Played {
  /** Two different indexes into the entrants. Unless the game was drawn, the winner is first. */
  players: readonly [number, number];
  drawn: boolean;
  /** Who did not play. If `both`, both lose. */
  forfeit?: 'loser' | 'both';
  /** In the order of `players`. */
  score?: readonly [number, number];
  /** Which meeting it is, counting from 1. */
  round?: number;
  /** No file says it: it follows from a withdrawal. */
  isImplied?: true;
  line?: number;
}

/** A tournament as its file gives it, within the limits. Its results are yet to be checked against the schedule. */
export interface Plan {
  format: Format;
  entrants: readonly Entrant[];
  /** In any order. */
  results: readonly Played[];
  drawSeed: number;
  byes: ByeRule;
  /** As the file gives them. A key that the format has no use for is kept for the comparison of formats. */
  legs?: number;
  rounds?: number;
  thirdPlace?: boolean;
  points?: Partial<Points>;
  tieBreaks?: readonly TieBreak[];
  /** Played by two, whatever its own count of players. */
  board?: Board;
  /** How many whole tournaments to simulate. */
  games: number;
  seed: number;
  /** The most that all the simulations may cost, in games of a round robin. `DEFAULTS.budget` if absent. */
  budget?: number;
  /** Where the file says these things, for diagnostics. */
  lines?: {
    format?: number;
    board?: number;
    games?: number;
    rounds?: number;
    entrants?: (number | undefined)[];
    withdrawn?: (number | undefined)[];
  };
}
