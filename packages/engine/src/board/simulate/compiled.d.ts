// scripts/kernel.ts generates compiled.js from assembly/, where these are explained.

interface Constant {
  readonly value: number;
}

export interface Kernel {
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

export function instantiate(imports: { countLongGame(rounds: number): void }): Kernel;
