// scripts/kernel.ts generates compiled.js from assembly/, where these are explained.

interface Constant {
  readonly value: number;
}

export interface SimdKernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly TABLE: Constant;
  readonly FACES: Constant;
  readonly SEEDS: Constant;
  readonly WINS: Constant;
  readonly LENGTHS: Constant;
  readonly SHORT_GAME: Constant;
  readonly begun: Constant;
  setDice(dice: number, faces: number, inOrder: boolean): void;
  setRules(
    seats: number,
    home: number,
    squares: number,
    capture: boolean,
    swap: boolean,
    trapKey: number,
    again: number,
    moves: boolean,
    restarts: boolean,
  ): void;
  begin(games: number, maxRounds: number, maxTurns: number): void;
  rollDice(): void;
  playRounds(): number;
  turnsTaken(): number;
}

export function instantiateSimd(imports: { countLongGame(rounds: number): void }): SimdKernel;

export interface ScalarKernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly RANDOM: Constant;
  readonly WORDS: Constant;
  readonly TRAP_KEYS: Constant;
  readonly DEADLOCKS: Constant;
  readonly WINS: Constant;
  readonly LENGTHS: Constant;
  readonly TRAP: Constant;
  readonly WAIT: Constant;
  readonly MISS_A_TURN: Constant;
  readonly EXCLUSIVE: Constant;
  readonly PLAIN: Constant;
  readonly AGAIN: Constant;
  readonly SWAP_LEADER: Constant;
  readonly SWAP_LAST: Constant;
  readonly EARNS_ANOTHER: Constant;
  readonly WINS_GAME: Constant;
  readonly LANDS_NOWHERE: Constant;
  readonly NEEDS_CARD: Constant;
  readonly games: Constant;
  readonly deadlocked: Constant;
  readonly work: Constant;
  readonly longestShortGame: Constant;
  allocate(bytes: number): number;
  clearBoard(): void;
  setChance(
    index: number,
    outcomes: number,
    actions: number,
    pile: number,
    size: number,
    cards: number,
  ): void;
  setHalves(
    first: number,
    firstSize: number,
    second: number,
    secondSize: number,
    lastWithTotal: number,
    thresholds: number,
  ): void;
  setRules(
    squares: number,
    start: number,
    turnChance: number,
    capture: number,
    thirdInARow: number,
    walksFromTrap: boolean,
    piecesInteract: boolean,
    waitingSquares: number,
  ): void;
  begin(players: number): void;
  playGames(games: number, maxRounds: number, rollsInAGame: number, maxWork: number): number;
}

export function instantiateScalar(imports: {
  countLongGame(rounds: number): void;
  findTravel(from: number, outcome: number, card: number): number;
}): ScalarKernel;
