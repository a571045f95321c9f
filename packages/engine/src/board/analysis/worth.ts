// The worth of each jump and mark: take it away, and see what becomes of the mean.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger } from '../../core/prose.ts';
import { difference, exactly, isReal } from '../../core/statistics/estimate.ts';
import { zAmong } from '../../core/statistics/intervals.ts';
import type { Estimate } from '../../core/statistics/schema.ts';
import type { Design } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import { listPlacements, removePlacement } from '../model/placements.ts';
import { compile } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { playSample, toSample } from '../simulate/sample.ts';
import { solveMean } from '../solve/solve.ts';
import { sampledFigures } from './figures.ts';
import type { Experience, Figures, Worth } from './schema.ts';

type Feature = Pick<Worth, 'type' | 'square'>;

/** The solver's units of work that it takes to compile one square. */
const COMPILING_WORK = 300;

export function measureWorth(
  design: Design,
  figures: Figures,
  experience: Experience | null,
  diagnostics: Diagnostics,
): Worth[] {
  const mean = figures.meanRounds;
  if (!mean) return [];
  const features = busiestFirst(
    listPlacements(design.board).map(({ type, square }) => ({ type, square })),
    experience,
  );
  const solved = figures.games === null ? solveEach(design, features, mean) : [];
  const sampled = sampleEach(design, features.slice(solved.length), mean);

  const worth = [...solved, ...sampled];
  if (worth.length < features.length) {
    const message = `to keep the analysis short, the worth of ${formatInteger(features.length - worth.length)} of the ${formatInteger(features.length)} jumps and marks is left out; the busiest were measured first`;
    diagnostics.note('worth-left-out', message);
  }
  const size = ({ rounds }: Worth): number => (rounds ? Math.abs(rounds.value) : Number.MAX_VALUE);
  return worth.sort((a, b) => size(b) - size(a) || a.square - b.square);
}

function busiestFirst(features: Feature[], experience: Experience | null): Feature[] {
  const visits = ({ square }: Feature): number => experience?.landings[square] ?? 0;
  return features.toSorted((a, b) => visits(b) - visits(a) || a.square - b.square);
}

/** Solves for as many features as the work allows, from the first on. */
function solveEach({ board, simulation }: Design, features: Feature[], mean: Estimate): Worth[] {
  const worth: Worth[] = [];
  let work: number = EFFORT.worth.work;
  for (const feature of features) {
    const solution = solveMean(compile(removePlacement(board, feature)), {
      maxRounds: simulation.maxRounds,
      maxWork: work,
    });
    if ('declined' in solution) break;
    work -= solution.work + COMPILING_WORK * board.squares;
    const { meanRounds } = solution;
    worth.push({
      ...feature,
      ...compare(mean, meanRounds === null ? null : exactly(meanRounds), 1),
      games: null,
    });
  }
  return worth;
}

function sampleEach({ board, simulation }: Design, candidates: Feature[], mean: Estimate): Worth[] {
  const features = candidates.slice(0, EFFORT.worth.mostSampled);
  const plan = { ...simulation, games: EFFORT.worth.gamesEach };
  const worth: Worth[] = [];
  let rolls = 0;
  for (const feature of features) {
    // One long game can overrun a feature's share of the rolls many times.
    if (rolls > 2 * EFFORT.worth.rolls) break;
    const compiled = compile(removePlacement(board, feature));
    const tally = playSample(
      compiled,
      plan,
      `without ${feature.type} ${feature.square}`,
      EFFORT.worth.rolls / features.length,
    );
    rolls += tally.rolls;
    const sample = toSample(tally, plan);
    if (sample.finished >= EFFORT.fewestGames) {
      worth.push({
        ...feature,
        ...compare(mean, sampledFigures(sample).meanRounds, features.length),
        games: tally.games,
      });
    } else if (!canFinish(compiled)) {
      worth.push({ ...feature, ...compare(mean, null, 1), games: null });
    }
  }
  return worth;
}

function compare(
  mean: Estimate,
  meanWithout: Estimate | null,
  comparisons: number,
): Pick<Worth, 'meanRoundsWithout' | 'rounds' | 'effect'> {
  if (!meanWithout) return { meanRoundsWithout: null, rounds: null, effect: 'needed' };
  const rounds = difference(mean, meanWithout);
  const direction = rounds.value > 0 ? 'lengthens' : 'shortens';
  const otherwise = rounds.interval ? 'unclear' : 'none';
  return {
    meanRoundsWithout: meanWithout.value,
    rounds,
    effect: isReal(rounds, zAmong(comparisons)) ? direction : otherwise,
  };
}
