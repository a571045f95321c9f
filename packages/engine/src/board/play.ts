import { Random } from '../random/random.ts';
import { playGame, type Move, type Outcome, type Rolls } from './game.ts';
import { DEFAULTS } from './limits.ts';
import { cannotRoll } from './read/layout.ts';
import type { Board } from './schema.ts';
import { compile, type Table } from './table.ts';

export type PlayOptions = ({ seed: number } | { rolls: readonly number[] }) & {
  maxRounds?: number;
  onMove?: (move: Move) => void;
};

/** Plays one game, with dice from a seed or with the given totals. Throws a RangeError for an impossible total. */
export function play(board: Board, options: PlayOptions): Outcome {
  const table = compile(board);
  const rolls = 'rolls' in options ? scripted(board, options.rolls) : seeded(table, options.seed);
  const { maxRounds = DEFAULTS.maxRounds, onMove } = options;
  return playGame(table, rolls, maxRounds, onMove && ((move) => onMove(move)));
}

function seeded({ cup }: Table, seed: number): Rolls {
  const random = Random.stream(seed, 'play');
  return () => cup.roll(random);
}

function scripted({ rules }: Board, totals: readonly number[]): Rolls {
  const whyNot = cannotRoll(rules.dice);
  totals.forEach((total, index) => {
    const reason = whyNot(total);
    if (reason) throw new RangeError(`roll ${index + 1} is ${total}, but ${reason}`);
  });
  let next = 0;
  return () => totals[next++];
}
