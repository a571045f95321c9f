// A board's figures at one count of players, and the effort that each count gets.
import type { Histogram } from '../../core/statistics/histogram.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import { listPlayerCounts, needsExperience, type Design } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { rollsPerGame, scaleAllowance } from '../simulate/budget.ts';
import { playSample, toSample } from '../simulate/sample.ts';
import type { Tally } from '../simulate/tally.ts';
import type { Exact } from '../solve/schema.ts';
import { solve, WORK } from '../solve/solve.ts';
import { measureDeadlock } from './deadlock.ts';
import { measureExperience, type ExperiencePlan } from './experience.ts';
import { completeFigures, exactFigures, sampledFigures, unknownFigures } from './figures.ts';
import { isJudged, judgeBoard } from './metrics.ts';
import type { Deadlock, Experience, Figures } from './schema.ts';

/** All that is known of a board at one count of players. */
export interface Measurement {
  compiled: CompiledBoard;
  figures: Figures;
  exact: Exact | null;
  /** The lengths of the finished games, if the figures are sampled. */
  histogram?: Histogram;
  experience: Experience | null;
  deadlock?: Deadlock;
}

export interface Effort {
  /** The solver's. With none, the board is only played. */
  work: number;
  games: number;
  rolls: number;
  /** Null if games are not to be followed move by move. */
  experience: Pick<ExperiencePlan, 'maxGames' | 'maxRolls'> | null;
}

/** A target on what games are like may need more of them than the usual, so asking for more games reaches it too. */
export function chooseExperienceEffort(
  { simulation: { games }, maxRolls, quick, targets }: Design,
  shares = 1,
): Effort['experience'] {
  const usual = EFFORT.experience;
  const rolls = Math.min(usual.maxRolls, EFFORT.range.experienceRolls / shares);
  if (!needsExperience(targets)) return quick ? null : { maxGames: usual.maxGames, maxRolls: rolls };
  if (games <= usual.maxGames) return { maxGames: quick ? games : usual.maxGames, maxRolls: rolls };
  return { maxGames: games, maxRolls: Math.max(rolls, maxRolls / EFFORT.experienceCost / shares) };
}

/** For each count that is judged, besides the board's own. The more there are, the less each gets. */
export function chooseRangeEffort(design: Design, compiled: CompiledBoard): Effort {
  const { simulation, exact, quick, maxRolls, variants } = design;
  const shares = Math.max(1, [design, ...variants].flatMap(listPlayerCounts).length - 1);
  const usual = quick ? EFFORT.defaultTarget : EFFORT.refined;
  const rolls =
    simulation.games > usual.games
      ? Math.max(EFFORT.range.rolls, maxRolls) / shares
      : Math.min(usual.rolls, EFFORT.range.rolls / shares);
  return {
    work: quick || exact === 'never' ? 0 : exact === 'always' ? WORK.always : EFFORT.range.work / shares,
    games: Math.max(usual.games, simulation.games),
    rolls: scaleAllowance(compiled, rolls),
    experience: chooseExperienceEffort(design, shares),
  };
}

export function measure(design: Design, compiled: CompiledBoard, effort: Effort): Measurement {
  const { simulation } = design;
  const { players, traits } = compiled;
  const { work, games, rolls } = effort;
  const solution = work > 0 ? solve(compiled, { maxRounds: simulation.maxRounds, maxWork: work }) : null;
  const exact = solution && 'exact' in solution ? solution.exact : null;
  // A game is never cut short, so one that would outlast the whole allowance is not begun.
  const isTooLong = (): boolean =>
    simulation.maxRounds * players > rolls &&
    canFinish(compiled) &&
    rollsPerGame(compiled, simulation, { rolls, games: 1 }) > rolls;
  const tally =
    (exact && !traits.canDeadlock) || isTooLong()
      ? undefined
      : playSample(compiled, { ...simulation, games }, `players ${players}`, rolls);
  return completeMeasurement(design, compiled, { exact, tally }, effort);
}

/** Adds what games are like, and how often they deadlock, to an exact answer or a sample. */
export function completeMeasurement(
  design: Design,
  compiled: CompiledBoard,
  { exact, tally }: { exact: Exact | null; tally?: Tally },
  effort: Pick<Effort, 'work' | 'experience'>,
): Measurement {
  const { simulation, brief } = design;
  const sample = exact || !tally ? undefined : toSample(tally, simulation);
  const outcomes = exact
    ? exactFigures(exact)
    : sample
      ? sampledFigures(sample)
      : unknownFigures(compiled.players);
  const deadlock = tally && measureDeadlock(design, compiled, exact, tally, effort.work);
  const experience =
    effort.experience && measureExperience(compiled, { ...simulation, ...effort.experience });
  const figures = completeFigures(outcomes, brief, experience, deadlock);
  return { compiled, figures, exact, histogram: sample?.rounds.histogram, experience, deadlock };
}

/** Each target at each count, target by target. The default target comes last. */
export function judgeMeasurements(
  targets: Design['targets'],
  measurements: readonly Measurement[],
): Verdict[] {
  const byCount = measurements.map(({ compiled, figures, histogram, experience, deadlock }) =>
    judgeBoard(targets, {
      figures,
      histogram,
      watchedGames: experience?.games,
      canFinish: figures.meanRounds !== null || (figures.games !== null && canFinish(compiled)),
      deadlocks: Boolean(deadlock?.rate.value),
    }),
  );
  return byCount[0]
    .flatMap((_, index) => byCount.map((verdicts) => verdicts[index]))
    .filter(({ metric, players = 1 }) => isJudged(metric, players, measurements.length));
}
