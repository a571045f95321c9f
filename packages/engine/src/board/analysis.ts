import type { Diagnostics } from '../diagnostics.ts';
import { counted, grouped } from '../prose.ts';
import type { Verdict } from '../targets/schema.ts';
import { fitsBudget } from './budget.ts';
import { EFFORT } from './effort.ts';
import type { Exact } from './exact/schema.ts';
import { solve, WORK } from './exact/solve.ts';
import { experienceOf } from './experience/experience.ts';
import { shortestGame } from './experience/shortest.ts';
import { exactFigures, sampledFigures } from './figures.ts';
import { findingsOf } from './findings/findings.ts';
import { hasDefaultTarget, judgeBoard } from './metrics.ts';
import { playerCountsOf } from './player-counts.ts';
import { reachOf } from './reach.ts';
import type { Design } from './read/read.ts';
import { replaysOf } from './replays.ts';
import { playSample, sampleOf } from './sample.ts';
import type { BoardAnalysis, Figures, Sample } from './schema.ts';
import { playShared, type Share } from './sharing.ts';
import { compile, type Table } from './table.ts';
import { addTally, type Tally } from './tally.ts';
import { worthOf } from './worth.ts';

export type JudgedAnalysis = BoardAnalysis & { targets: Verdict[] };

/** Gives undefined after reporting that the games asked for would cost too much. */
export function analyzeBoard(design: Design, diagnostics: Diagnostics): JudgedAnalysis | undefined {
  const table = compile(design.board);
  if (!fitsBudget(table, design.simulation, design.maxRolls, diagnostics)) return undefined;
  return analysisOf(design, table, playSample(table, design.simulation, 'simulation'), diagnostics);
}

/** As `analyzeBoard`, but `share` is offered the games. */
export async function analyzeBoardSharing(
  design: Design,
  diagnostics: Diagnostics,
  share: Share,
): Promise<JudgedAnalysis | undefined> {
  const table = compile(design.board);
  if (!fitsBudget(table, design.simulation, design.maxRolls, diagnostics)) return undefined;
  return analysisOf(design, table, await playShared(design, table, share), diagnostics);
}

function analysisOf(design: Design, table: Table, tally: Tally, diagnostics: Diagnostics): JudgedAnalysis {
  const { board, simulation: plan } = design;
  const simulation = sampleOf(tally, plan);
  warnOfUnfinished(simulation, diagnostics);
  if (design.quick) return analyzeQuickly(design, table, tally, simulation, diagnostics);

  const drags = tally.rolls > EFFORT.draggingGame.rolls * tally.games;
  const exact = exactOf(design, table, drags, diagnostics);
  const refined = exact ? null : refine(design, table, tally, diagnostics);
  const figures = exact ? exactFigures(exact) : sampledFigures(refined ?? simulation);
  const experience = experienceOf(table, { ...plan, ...EFFORT.experience });
  const shortest = shortestGame(table);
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
    experience,
    shortestGame: shortest,
    replays: drags ? null : replaysOf(table, plan),
    playerCounts: drags ? [figures] : playerCountsOf(design, table, figures, diagnostics),
    worth: drags ? [] : worthOf(design, figures, experience, diagnostics),
    findings: findingsOf(table, { board, figures, experience, exact }),
    targets: judgeFigures(design, table, figures, refined ?? simulation),
  };
}

function analyzeQuickly(
  design: Design,
  table: Table,
  tally: Tally,
  simulation: Sample,
  diagnostics: Diagnostics,
): JudgedAnalysis {
  const figures = sampledFigures(simulation);
  const more = playForDefaultTarget(design, table, tally, simulation);
  const besides = more
    ? `; ${counted(more.games - tally.games, 'more game')} served only to judge whether games finish`
    : '';
  diagnostics.note(
    'quick',
    `a quick analysis has only the sample: no exact answer, larger sample or findings${besides}`,
  );
  const targets = judgeFigures(design, table, figures, simulation);
  return {
    board: design.board,
    simulation,
    exact: null,
    refined: null,
    figures,
    experience: null,
    shortestGame: null,
    replays: null,
    playerCounts: [],
    worth: [],
    findings: [],
    // The default target comes last.
    targets: more
      ? [
          ...targets.slice(0, -1),
          ...judgeFigures({ ...design, targets: [] }, table, sampledFigures(more), more),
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
  table: Table,
  played: Tally,
  simulation: Sample,
): Sample | undefined {
  const { games, rolls } = EFFORT.defaultTarget;
  const isAffordable = (games * played.rolls) / played.games <= rolls;
  if (
    !hasDefaultTarget(design.targets) ||
    simulation.unfinished > 0 ||
    played.games >= games ||
    !isAffordable
  )
    return undefined;
  const tally = playSample(
    table,
    { ...design.simulation, games: games - played.games },
    'default target',
    rolls,
  );
  addTally(tally, played);
  return sampleOf(tally, design.simulation);
}

function judgeFigures({ targets }: Design, table: Table, figures: Figures, largest: Sample): Verdict[] {
  const canFinish = largest.finished > 0 || reachOf(table).canFinish;
  return judgeBoard(targets, { figures, histogram: largest.rounds.histogram, canFinish });
}

function warnOfUnfinished({ unfinished, games, maxRounds }: Sample, diagnostics: Diagnostics): void {
  if (unfinished === 0) return;
  const message = `${grouped(unfinished)} of ${counted(games, 'game')} had no winner after ${counted(maxRounds, 'round')}; the minimum, maximum and mean leave them out`;
  diagnostics.warning('unfinished-games', message);
}

function exactOf(
  { exact: wanted, simulation }: Design,
  table: Table,
  drags: boolean,
  diagnostics: Diagnostics,
): Exact | null {
  const solution =
    wanted === 'never'
      ? { declined: '--exact never was given' }
      : solve(table, {
          maxRounds: simulation.maxRounds,
          maxWork: drags && wanted === 'auto' ? EFFORT.draggingGame.work : WORK[wanted],
        });
  if ('exact' in solution) return solution.exact;
  const remedy = wanted === 'auto' ? '; --exact always solves some larger boards' : '';
  diagnostics.note(
    'no-exact-answer',
    `there is no exact answer, because ${solution.declined}, so a large sample stands in${remedy}`,
  );
  return null;
}

/** Adds games to those of the simulation, so that the refined sample is never the smaller. */
function refine({ simulation: plan }: Design, table: Table, played: Tally, diagnostics: Diagnostics): Sample {
  const { games, rolls } = EFFORT.refined;
  const tally = playSample(table, { ...plan, games: Math.max(0, games - played.games) }, 'refined', rolls);
  addTally(tally, played);
  if (tally.games < games) {
    const message = `games on this board are long, so the large sample has ${grouped(tally.games)} and not ${grouped(games)}; --games plays more`;
    diagnostics.note('refined-sample-small', message);
  }
  return sampleOf(tally, plan);
}
