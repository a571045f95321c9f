export const LIMITS = {
  torusSide: 4096,
  generations: { min: 0, max: 1e9 },
  /** How far from the origin a cell may start. */
  coordinate: 1e9,
} as const;

export const DEFAULTS = {
  rule: { birth: 0b1000, survival: 0b1100 },
  generations: 1000,
  namedWorld: { width: 60, height: 60 },
  cellsWorld: { width: 50, height: 50 },
  density: 0.5,
  games: 1000,
  seed: 1,
} as const;
