import { exactFigures, sampledFigures } from '../../board/analysis/figures.ts';
import { DEFAULTS, EFFORT } from '../../board/model/limits.ts';
import { compile } from '../../board/play/compile.ts';
import { playSample, toSample } from '../../board/simulate/sample.ts';
import { solve, WORK } from '../../board/solve/solve.ts';
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import type { Estimate } from '../../core/statistics/schema.ts';
import type { Plan } from '../model.ts';

export interface Odds {
  /** The chance that the first mover wins. */
  chance: (first: number, second: number) => number;
  /** null if ratings decide. */
  firstMoverShare: Estimate | null;
}

/** Gives undefined after reporting a board that cannot decide a game. */
export function computeOdds(
  { entrants, board, seed, lines }: Plan,
  diagnostics: Diagnostics,
): Odds | undefined {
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
    const sample = toSample(playSample(table, plan, 'first mover', EFFORT.refined.rolls), plan);
    if (sample.finished < EFFORT.fewestGames) {
      const message = `only ${formatInteger(sample.finished)} of ${pluralize(sample.games, 'game')} on this board finished, too few to tell who wins; ${remedy}`;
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
