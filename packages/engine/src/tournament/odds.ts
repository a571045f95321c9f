import { EFFORT } from '../board/effort.ts';
import { solve, WORK } from '../board/exact/solve.ts';
import { exactFigures, sampledFigures } from '../board/figures.ts';
import { DEFAULTS } from '../board/limits.ts';
import { playSample, sampleOf } from '../board/sample.ts';
import { compile } from '../board/table.ts';
import type { Diagnostics } from '../diagnostics.ts';
import { counted, grouped } from '../prose.ts';
import type { Estimate } from '../statistics/schema.ts';
import type { Plan } from './plan.ts';

export interface Odds {
  /** The chance that the first mover wins. */
  chance: (first: number, second: number) => number;
  /** null if ratings decide. */
  firstMoverShare: Estimate | null;
}

/** Gives undefined after reporting a board that cannot decide a game. */
export function oddsOf({ entrants, board, seed, lines }: Plan, diagnostics: Diagnostics): Odds | undefined {
  if (!board) {
    // Rounding hides the last bits of the power, which may differ between machines. Division does not.
    const strengths = entrants.map(({ rating }) => Number((10 ** (rating / 400)).toPrecision(9)));
    return {
      chance: (first, second) => strengths[first] / (strengths[first] + strengths[second]),
      firstMoverShare: null,
    };
  }

  const table = compile({ ...board, players: 2 });
  const { maxRounds } = DEFAULTS;
  const solution = solve(table, { maxRounds, maxWork: WORK.auto });
  const remedy = 'analyse the board by itself to see why, or remove it to let ratings decide';
  let share: Estimate | undefined;
  if ('exact' in solution) share = exactFigures(solution.exact).seatShares.at(0);
  else {
    const plan = { games: EFFORT.refined.games, seed, maxRounds };
    const sample = sampleOf(playSample(table, plan, 'first mover', EFFORT.refined.rolls), plan);
    if (sample.finished < EFFORT.fewestGames) {
      const message = `only ${grouped(sample.finished)} of ${counted(sample.games, 'game')} on this board finished, too few to tell who wins; ${remedy}`;
      return diagnostics.error('board-never-finishes', message, lines?.board);
    }
    share = sampledFigures(sample).seatShares[0];
  }
  if (!share) {
    const message = `nobody can finish this board, so it cannot decide a game; ${remedy}`;
    return diagnostics.error('board-never-finishes', message, lines?.board);
  }
  const { value } = share;
  return { chance: () => value, firstMoverShare: share };
}
