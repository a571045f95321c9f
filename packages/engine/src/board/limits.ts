export const LIMITS = {
  squares: { min: 6, max: 10_000 },
  players: { min: 1, max: 10 },
  dice: { count: 10, faces: 100, total: 100 },
  games: { min: 1, max: 1e12 },
  seed: { min: 0, max: Number.MAX_SAFE_INTEGER },
  maxRounds: { min: 1, max: 100_000_000 },
  maxRolls: { min: 1, max: Number.MAX_SAFE_INTEGER },
} as const;

export const DEFAULTS = {
  squares: 100,
  players: 2,
  games: 1000,
  seed: 1,
  maxRounds: 30_000,
  /** Room for 1,000 games of 30,000 rounds for 10 players, at over three rolls a turn. */
  maxRolls: 1e9,
  /** Someone who types `--games` is there to wait for them. */
  maxRollsWithGamesFlag: 1e11,
} as const;
