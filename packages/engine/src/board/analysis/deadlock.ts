// How often every piece ends up waiting alone, and where.
import { Random } from '../../core/random.ts';
import { exactly } from '../../core/statistics/estimate.ts';
import { shareInterval } from '../../core/statistics/intervals.ts';
import type { Design } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { tallyGames, type Tally } from '../simulate/tally.ts';
import type { Exact } from '../solve/schema.ts';
import { solveDeadlock } from '../solve/solve.ts';
import type { Deadlock } from './schema.ts';

/** Undefined for a board with no `wait` square. `sample` is the largest that was played. */
export function measureDeadlock(
  design: Design,
  compiled: CompiledBoard,
  exact: Exact | null,
  sample: Tally,
  maxWork: number,
): Deadlock | undefined {
  if (!compiled.traits.canDeadlock) return undefined;
  // Each piece needs a `wait` square to itself.
  if (compiled.marks.filter((mark) => mark?.type === 'wait').length < compiled.players)
    return { rate: exactly(0), squares: [] };

  // The solver's answer knows no round cap, so it serves only where the cap ends no game that was still open.
  if (exact && exact.unfinishedRate + exact.finishProbability < 1 + 1e-9) {
    const odds = solveDeadlock(compiled, maxWork / 3);
    if ('rate' in odds)
      return { rate: exactly(toSignificant(odds.rate)), squares: listShares(odds.bySquare, odds.rate) };
  }
  const { games, deadlocked, deadlockSquares } = canFinish(compiled)
    ? sample
    : playUnwinnable(design, compiled);
  return {
    rate: { value: deadlocked / games, interval: shareInterval(deadlocked, games) },
    squares: listShares(deadlockSquares, deadlocked),
  };
}

/** The samples of a board that nobody can win are not played, so they do not show how its games end. */
function playUnwinnable({ simulation: { seed, games, maxRounds } }: Design, compiled: CompiledBoard): Tally {
  return tallyGames(compiled, Random.stream(seed, 'deadlock'), games, maxRounds, EFFORT.experience.maxRolls);
}

function listShares(bySquare: Map<number, number>, whole: number): Deadlock['squares'] {
  return [...bySquare]
    .filter(([, part]) => part > 0)
    .sort(([a], [b]) => a - b)
    .map(([square, part]) => ({ square, share: toSignificant(part / whole) }));
}

function toSignificant(figure: number): number {
  return Number(figure.toPrecision(10));
}
