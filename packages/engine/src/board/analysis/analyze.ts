import { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import type { Design } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import { compile, type CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { fitsBudget, scaleAllowance } from '../simulate/budget.ts';
import { playWithExecutor, type Executor } from '../simulate/executor.ts';
import { pickReplays } from '../simulate/replays.ts';
import { playSample, toSample } from '../simulate/sample.ts';
import type { Sample } from '../simulate/schema.ts';
import { addTally, type Tally } from '../simulate/tally.ts';
import type { Exact } from '../solve/schema.ts';
import { fitsSolver, solve, WORK } from '../solve/solve.ts';
import { listRangeFindings } from './findings/findings.ts';
import {
  chooseExperienceEffort,
  completeMeasurement,
  judgeMeasurements,
  type Effort,
  type Measurement,
} from './measure.ts';
import { hasDefaultTarget } from './metrics.ts';
import { analyzeVariants, measurePlayerCounts, measureRange } from './range.ts';
import type { BoardAnalysis, Figures, Finding } from './schema.ts';
import { findShortestGame } from './shortest.ts';
import { measureWorth } from './worth.ts';

export type JudgedAnalysis = BoardAnalysis & { targets: Verdict[] };

/** Gives undefined after reporting that the games asked for would cost too much. */
export function analyzeBoard(design: Design, diagnostics: Diagnostics): JudgedAnalysis | undefined {
  const compiled = compile(design.board);
  if (!fitsBudget(compiled, design.simulation, design.maxRolls, diagnostics)) return undefined;
  return completeAnalysis(
    design,
    compiled,
    playSample(compiled, design.simulation, 'simulation'),
    diagnostics,
  );
}

/** As `analyzeBoard`, but `share` is offered the games. */
export async function analyzeBoardSharing(
  design: Design,
  diagnostics: Diagnostics,
  share: Executor,
): Promise<JudgedAnalysis | undefined> {
  const compiled = compile(design.board);
  if (!fitsBudget(compiled, design.simulation, design.maxRolls, diagnostics)) return undefined;
  return completeAnalysis(design, compiled, await playWithExecutor(design, compiled, share), diagnostics);
}

/** What an analysis concludes of a board. */
export interface Assessment {
  /** For each count at which the board is judged, rising. */
  playerCounts: Figures[];
  findings: Finding[];
  targets: Verdict[];
}

/** The conclusions of `analyzeBoard`, from the same dice, without the rest of a report. A very large sample is cut down. */
export function assessBoard(asked: Design): Assessment {
  const games = Math.min(asked.simulation.games, EFFORT.refined.games);
  const design = { ...asked, simulation: { ...asked.simulation, games }, quick: false };
  const compiled = compile(design.board);
  const tally = playSample(compiled, design.simulation, 'simulation', EFFORT.refined.rolls);
  const { range } = measureFully(design, compiled, tally, new Diagnostics());
  return {
    playerCounts: range.map(({ figures }) => figures),
    findings: listRangeFindings(design, range),
    targets: judgeMeasurements(design.targets, range),
  };
}

/** Goes on from the simulation's games to the best figures that can be afforded, at every count that is judged. */
function measureFully(
  design: Design,
  compiled: CompiledBoard,
  tally: Tally,
  diagnostics: Diagnostics,
): { drags: boolean; largest: Tally; own: Measurement; range: Measurement[] } {
  const drags = tally.rolls > scaleAllowance(compiled, EFFORT.draggingGame.rolls) * tally.games;
  const exact = solveIfAffordable(design, compiled, drags, diagnostics);
  const largest = exact ? tally : refine(design, compiled, tally, diagnostics);
  const work = WORK[design.exact === 'always' ? 'always' : 'auto'];
  const effort = { work, experience: chooseExperienceEffort(design) };
  const own = completeMeasurement(design, compiled, { exact, tally: largest }, effort);
  return { drags, largest, own, range: measureRange(design, own) };
}

function completeAnalysis(
  design: Design,
  compiled: CompiledBoard,
  tally: Tally,
  diagnostics: Diagnostics,
): JudgedAnalysis {
  const { board, brief, simulation: plan } = design;
  const simulation = toSample(tally, plan);
  warnOfUnfinished(simulation, compiled, diagnostics);
  if (design.quick) return analyzeQuickly(design, compiled, tally, simulation, diagnostics);

  const { drags, largest, own, range } = measureFully(design, compiled, tally, diagnostics);
  const { exact, figures, experience, deadlock } = own;
  const shortest = findShortestGame(compiled);
  if (!experience && figures.meanRounds) {
    diagnostics.note(
      'experience-left-out',
      'what a game is like is left out, because too few games finish within its allowance of rolls',
    );
  }
  if (!shortest && figures.meanRounds) {
    diagnostics.note(
      'shortest-game-left-out',
      'the shortest game is left out, because a bounded search did not find it',
    );
  }
  if (drags) {
    diagnostics.note(
      'variations-left-out',
      'other player counts and the worth of each effect are left out, because games on this board are so long',
    );
  }
  return {
    board,
    brief,
    simulation,
    exact,
    refined: exact ? null : toSample(largest, plan),
    figures,
    ...(deadlock && { deadlock }),
    experience,
    shortestGame: shortest,
    replays: drags ? null : pickReplays(compiled, plan),
    playerCounts: drags ? range.map((each) => each.figures) : measurePlayerCounts(design, range, diagnostics),
    variants: analyzeVariants(design),
    ...(drags ? { worth: [] } : measureWorth(design, figures, experience, diagnostics)),
    findings: listRangeFindings(design, range),
    targets: judgeMeasurements(design.targets, range),
  };
}

function analyzeQuickly(
  design: Design,
  compiled: CompiledBoard,
  tally: Tally,
  simulation: Sample,
  diagnostics: Diagnostics,
): JudgedAnalysis {
  const measureSample = (games: Tally, experience: Effort['experience']): Measurement =>
    completeMeasurement(design, compiled, { exact: null, tally: games }, { work: 0, experience });
  const own = measureSample(tally, chooseExperienceEffort(design));
  const range = measureRange(design, own);
  const more = playForDefaultTarget(design, compiled, tally, simulation);
  const larger = more && measureSample(more, null);
  const { deadlock } = larger ?? own;
  const besides = more
    ? `; ${pluralize(more.games - tally.games, 'more game')} served only to judge whether games finish`
    : '';
  diagnostics.note(
    'quick',
    `a quick analysis has only the sample: no exact answer, larger sample or findings${besides}`,
  );
  const targets = judgeMeasurements(design.targets, range);
  return {
    board: design.board,
    brief: design.brief,
    simulation,
    exact: null,
    refined: null,
    figures: own.figures,
    ...(deadlock && { deadlock }),
    experience: own.experience,
    shortestGame: null,
    replays: null,
    playerCounts: range.length > 1 ? range.map(({ figures }) => figures) : [],
    variants: analyzeVariants(design),
    worth: [],
    findings: [],
    // The last verdict is the default target's, at the board's own count.
    targets: larger ? [...targets.slice(0, -1), ...judgeMeasurements([], [larger])] : targets,
  };
}

/**
 * A small sample cannot show that the default target is met, and nobody chose its size with that target in mind. So
 * while every game finishes, it gets the games that it needs. Gives them with the simulation's own.
 */
function playForDefaultTarget(
  design: Design,
  compiled: CompiledBoard,
  played: Tally,
  simulation: Sample,
): Tally | undefined {
  const { games } = EFFORT.defaultTarget;
  const rolls = scaleAllowance(compiled, EFFORT.defaultTarget.rolls);
  const isAffordable = (games * played.rolls) / played.games <= rolls;
  if (
    !hasDefaultTarget(design.targets) ||
    simulation.unfinished > 0 ||
    played.games >= games ||
    !isAffordable
  )
    return undefined;
  const tally = playSample(
    compiled,
    { ...design.simulation, games: games - played.games },
    'default target',
    rolls,
  );
  addTally(tally, played);
  return tally;
}

function warnOfUnfinished(sample: Sample, compiled: CompiledBoard, diagnostics: Diagnostics): void {
  const { unfinished, deadlocked = 0, games, maxRounds } = sample;
  if (unfinished === 0) return;
  const capped = `had no winner after ${pluralize(maxRounds, 'round')}`;
  let fate = capped;
  if (deadlocked > 0) {
    const others =
      unfinished > deadlocked ? `, and ${formatInteger(unfinished - deadlocked)} more ${capped}` : '';
    fate = `ended in a deadlock, with every piece waiting alone${others}`;
  } else if (compiled.traits.canDeadlock && !canFinish(compiled))
    fate = 'had no winner, since nobody can win';
  const message = `${formatInteger(deadlocked || unfinished)} of ${pluralize(games, 'game')} ${fate}; the minimum, maximum and mean leave them out`;
  diagnostics.warning('unfinished-games', message);
}

function solveIfAffordable(
  design: Design,
  compiled: CompiledBoard,
  drags: boolean,
  diagnostics: Diagnostics,
): Exact | null {
  const { exact: wanted, simulation } = design;
  const solution =
    wanted === 'never'
      ? { declined: '--exact never was given' }
      : solve(compiled, {
          maxRounds: simulation.maxRounds,
          maxWork: drags && wanted === 'auto' ? EFFORT.draggingGame.work : WORK[wanted],
        });
  if ('exact' in solution) return solution.exact;
  const remedy = wanted === 'never' ? '' : suggestHowToSolve(design, compiled);
  const message = `there is no exact answer, because ${solution.declined}, so a large sample stands in${remedy}`;
  // The sample is as good for any decision, so only someone who asked for the exact answer needs telling.
  diagnostics[wanted === 'always' ? 'note' : 'quietNote']('no-exact-answer', message);
  return null;
}

/** More work does not help a game that remembers more than its pieces. */
function suggestHowToSolve({ exact: wanted }: Design, compiled: CompiledBoard): string {
  const { traits, chances } = compiled;
  if (traits.turnHasMemory) return '';
  if (!traits.deckHasMemory)
    return wanted === 'auto' && fitsSolver(compiled, WORK.always) ? '; --exact always may solve it' : '';
  if (!fitsSolver(compiled, WORK[wanted === 'always' ? 'always' : 'auto'])) return '';
  const decks = chances.filter(({ copies }) => copies).length > 1 ? ' on every deck' : '';
  return `; with "shuffle: always"${decks}, which puts each card back, the board could be solved`;
}

/** Adds games to those of the simulation, so that the refined sample is never the smaller. */
function refine(
  { simulation: plan }: Design,
  compiled: CompiledBoard,
  played: Tally,
  diagnostics: Diagnostics,
): Tally {
  const { games } = EFFORT.refined;
  const rolls = scaleAllowance(compiled, EFFORT.refined.rolls);
  const tally = playSample(compiled, { ...plan, games: Math.max(0, games - played.games) }, 'refined', rolls);
  addTally(tally, played);
  if (tally.games < games) {
    const message = `games on this board are long, so the large sample has ${formatInteger(tally.games)} and not ${formatInteger(games)}; --games plays more`;
    diagnostics.note('refined-sample-small', message);
  }
  return tally;
}
