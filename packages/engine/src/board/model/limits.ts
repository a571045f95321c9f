export const LIMITS = {
  squares: { min: 6, max: 10_000 },
  columns: { min: 2, max: 100 },
  /** A taller picture is a ribbon, too thin to read on a screen or a sheet. */
  rowsPerColumn: 10,
  players: { min: 1, max: 10 },
  secondsPerTurn: { min: 0.1, max: 600 },
  longWait: { min: 1, max: 1000 },
  variants: 12,
  /** The travels of a board and of its variants, each of which is set up anew at each of its counts of players. */
  variantTravels: 1e6,
  dice: { count: 10, faces: 100, total: 100 },
  decks: 20,
  cardsInADeck: 1000,
  missedTurns: 100,
  /** Different ways for the dice to fall, such as `3+6`, that one board may name. */
  namedDice: 200,
  /** Every square with every roll and card, and all the landings that those make. */
  travels: { count: 2e6, landings: 1e7 },
  /** The states of one piece: on each square with each debt of turns, and about to draw after each roll. */
  pieceStates: 250_000,
  games: { min: 1, max: 1e12 },
  seed: { min: 0, max: Number.MAX_SAFE_INTEGER },
  maxRounds: { min: 1, max: 100_000_000 },
  maxRolls: { min: 1, max: Number.MAX_SAFE_INTEGER },
} as const;

/** The rule options that take a word, with the words that they take. */
export const OPTION_VALUES = {
  preset: ['extended', 'basic', 'classic'],
  finish: ['bounce', 'overshoot', 'stay'],
  capture: ['start', 'none', 'swap', 'block'],
  chain: ['refuse', 'stop', 'follow'],
  thirdInARow: ['move', 'forfeit', 'restart', 'cancel'],
  trapRoll: ['again', 'walk'],
} as const;

export const DEFAULTS = {
  squares: 100,
  players: 2,
  secondsPerTurn: 10,
  longWait: 6,
  games: 1000,
  seed: 1,
  maxRounds: 30_000,
  /** Room for 1,000 games of 30,000 rounds for 10 players, at over three rolls a turn. */
  maxRolls: 1e9,
  /** Someone who types `--games` is there to wait for them. */
  maxRollsWithGamesFlag: 1e11,
} as const;

/**
 * What each part of an analysis may spend: rolls for samples, and the solver's units of work for exact answers.
 * Together they keep any board within the time that docs/development/performance.md states. They are counts and not times, so
 * every machine leaves out the same things.
 */
export const EFFORT = {
  /** 200,000 games put the share of one seat in four within ±0.2 of a point. */
  refined: { games: 200_000, rolls: 2e8 },
  /** If all of 4,000 games finish, fewer than 1 in 1,000 do not, at 95%. That is the default target. */
  defaultTarget: { games: 4000, rolls: 2e8 },
  experience: { maxGames: 10_000, maxRolls: 2e6 },
  /** A game of more than `rollsKept` is too long to watch, and is not stored. */
  replays: { rolls: 3e7, rollsKept: 20_000 },
  /** For each count of players outside the board's range. */
  playerCount: { work: 3e8, games: 20_000, rolls: 2e6, experience: { maxGames: 1500, maxRolls: 2e5 } },
  /** Shared by the rest of the range and all the variants. None gets more than the board's own count does. */
  range: { work: 3e9, rolls: 4e8, experienceRolls: 1.2e7 },
  /** A game that is followed move by move costs about this many of the SIMD kernel's. */
  experienceCost: 25,
  /** Shared by all the jumps and marks. */
  worth: { work: 1.5e9, setUpWork: 6e9, rolls: 2e7, gamesEach: 50_000, mostSampled: 100 },
  /** Games of more rolls than this use up most of the time by themselves, so the rest is cut down. */
  draggingGame: { rolls: 100_000, work: 1e9 },
  /**
   * Those rolls are the SIMD kernel's. On a board that it declines, one counts as several in the largest allowances,
   * and as one more for every so many entries in its table of travels, which then outgrows a processor's cache.
   */
  slowRoll: { cost: 3, travelsForOneMore: 100_000 },
  /** A smaller sample is left out, because its interval could not be trusted. */
  fewestGames: 30,
} as const;
