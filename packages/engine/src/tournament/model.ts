import type { Board } from '../board/model/board.ts';
import { SAMPLE_DEFAULTS, SAMPLE_LIMITS } from '../core/limits.ts';

export const FORMATS = ['knockout', 'table', 'anchor', 'berger', 'bracket'] as const;
export type Format = (typeof FORMATS)[number];
export type RoundRobinFormat = Exclude<Format, 'knockout' | 'bracket'>;

export const BYE_RULES = ['random', 'spread'] as const;
export type ByeRule = (typeof BYE_RULES)[number];

export function isRoundRobin(format: Format): format is RoundRobinFormat {
  return format !== 'knockout' && format !== 'bracket';
}

export const LIMITS = {
  entrants: { min: 2, max: 1024 },
  roundRobinEntrants: { min: 2, max: 256 },
  /** A result spells out two names for each of up to 32,640 games, so this bounds its size. */
  nameLength: 60,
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

export function mostEntrants(format: Format): number {
  return (isRoundRobin(format) ? LIMITS.roundRobinEntrants : LIMITS.entrants).max;
}

export interface Entrant {
  name: string;
  rating: number;
}

/** A game that has been played. */
export interface Played {
  /** Two different indexes into the entrants. Unless the game was drawn, the winner is first. */
  players: readonly [number, number];
  drawn: boolean;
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
  /** Played by two, whatever its own count of players. */
  board?: Board;
  /** How many whole tournaments to simulate. */
  games: number;
  seed: number;
  /** The most that all the simulations may cost, in games of a round robin. `DEFAULTS.budget` if absent. */
  budget?: number;
  /** Where the file says these things, for diagnostics. */
  lines?: { format?: number; board?: number; games?: number };
}
