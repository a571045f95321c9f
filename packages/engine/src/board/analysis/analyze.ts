import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, formatRanges, pluralize } from '../../core/prose.ts';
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
import { measureDeadlock } from './deadlock.ts';
import { measureExperience } from './experience.ts';
import { exactFigures, sampledFigures } from './figures.ts';
import { listFindings } from './findings/findings.ts';
import { hasDefaultTarget, judgeBoard } from './metrics.ts';
import type { BoardAnalysis, Deadlock, Figures } from './schema.ts';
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

function completeAnalysis(
  design: Design,
  compiled: CompiledBoard,
  tally: Tally,
  diagnostics: Diagnostics,
): JudgedAnalysis {
  const { board, simulation: plan } = design;
  const simulation = toSample(tally, plan);
  warnOfUnfinished(simulation, compiled, diagnostics);
  if (design.quick) return analyzeQuickly(design, compiled, tally, simulation, diagnostics);

  const drags = tally.rolls > scaleAllowance(compiled, EFFORT.draggingGame.rolls) * tally.games;
  const exact = solveIfAffordable(design, compiled, drags, diagnostics);
  const largest = exact ? tally : refine(design, compiled, tally, diagnostics);
  const refined = exact ? null : toSample(largest, plan);
  const deadlock = measureDeadlock(design, compiled, exact, largest);
  const figures = exact ? exactFigures(exact) : sampledFigures(refined ?? simulation);
  const experience = measureExperience(compiled, { ...plan, ...EFFORT.experience });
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
      'other player counts and the worth of each jump and mark are left out, because games on this board are so long',
    );
  }
  return {
    board,
    simulation,
    exact,
    refined,
    figures,
    ...(deadlock && { deadlock }),
    experience,
    shortestGame: shortest,
    replays: drags ? null : pickReplays(compiled, plan),
    playerCounts: drags ? [figures] : measurePlayerCounts(design, compiled, figures, diagnostics),
    ...(drags ? { worth: [] } : measureWorth(design, figures, experience, diagnostics)),
    findings: listFindings(compiled, {
      board,
      figures,
      experience,
      exact,
      deadlock,
      maxRounds: plan.maxRounds,
    }),
    targets: judgeFigures(design, compiled, figures, refined ?? simulation, deadlock),
  };
}

function analyzeQuickly(
  design: Design,
  compiled: CompiledBoard,
  tally: Tally,
  simulation: Sample,
  diagnostics: Diagnostics,
): JudgedAnalysis {
  const figures = sampledFigures(simulation);
  const more = playForDefaultTarget(design, compiled, tally, simulation);
  const deadlock = measureDeadlock(design, compiled, null, more ?? tally);
  const besides = more
    ? `; ${pluralize(more.games - tally.games, 'more game')} served only to judge whether games finish`
    : '';
  diagnostics.note(
    'quick',
    `a quick analysis has only the sample: no exact answer, larger sample or findings${besides}`,
  );
  const targets = judgeFigures(design, compiled, figures, simulation, deadlock);
  const larger = more && toSample(more, design.simulation);
  return {
    board: design.board,
    simulation,
    exact: null,
    refined: null,
    figures,
    ...(deadlock && { deadlock }),
    experience: null,
    shortestGame: null,
    replays: null,
    playerCounts: [],
    worth: [],
    findings: [],
    // The default target comes last.
    targets: larger
      ? [
          ...targets.slice(0, -1),
          ...judgeFigures({ ...design, targets: [] }, compiled, sampledFigures(larger), larger, deadlock),
        ]
      : targets,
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

function judgeFigures(
  { targets }: Design,
  compiled: CompiledBoard,
  figures: Figures,
  largest: Sample,
  deadlock: Deadlock | undefined,
): Verdict[] {
  const canBeWon = largest.finished > 0 || canFinish(compiled);
  return judgeBoard(targets, {
    figures,
    histogram: largest.rounds.histogram,
    canFinish: canBeWon,
    deadlocks: Boolean(deadlock?.rate.value),
  });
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
  diagnostics.note(
    'no-exact-answer',
    `there is no exact answer, because ${solution.declined}, so a large sample stands in${remedy}`,
  );
  return null;
}

/** More work does not help a game that remembers more than its pieces. */
function suggestHowToSolve({ exact: wanted }: Design, compiled: CompiledBoard): string {
  const { traits, chances } = compiled;
  if (traits.turnHasMemory) return '';
  if (!traits.deckHasMemory) return wanted === 'auto' ? '; --exact always solves some larger boards' : '';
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

const USUAL_MOST_PLAYERS = 6;

/** Length and fairness for 1 to 6 players, or to the board's own count if that is more. */
export function measurePlayerCounts(
  design: Design,
  compiled: CompiledBoard,
  own: Figures,
  diagnostics: Diagnostics,
): Figures[] {
  const counts = Array.from(
    { length: Math.max(USUAL_MOST_PLAYERS, compiled.players) },
    (_, index) => index + 1,
  );
  const figures = counts.map((players) =>
    players === compiled.players ? own : measureFigures(design, { ...compiled, players }),
  );
  const missing = counts.filter((_, index) => !figures[index]);
  if (missing.length > 0) {
    const message = `the figures for ${formatRanges(missing)} players are left out, because their games run too long to sample; --players analyses any one count`;
    diagnostics.note('player-counts-left-out', message);
  }
  return figures.filter((each) => each !== undefined);
}

function measureFigures({ simulation, exact }: Design, compiled: CompiledBoard): Figures | undefined {
  const { work, games, rolls } = EFFORT.playerCount;
  if (exact !== 'never') {
    const solution = solve(compiled, { maxRounds: simulation.maxRounds, maxWork: work });
    if ('exact' in solution) return exactFigures(solution.exact);
  }
  const tally = playSample(compiled, { ...simulation, games }, `players ${compiled.players}`, rolls);
  return tally.games < EFFORT.fewestGames ? undefined : sampledFigures(toSample(tally, simulation));
}
