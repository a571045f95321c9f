import type { Diagnostics } from '../diagnostics.ts';
import { counted, grouped } from '../prose.ts';
import { fitsBudget } from './budget.ts';
import type { Design } from './read/read.ts';
import { sample } from './sample.ts';
import type { BoardAnalysis } from './schema.ts';
import { compile } from './table.ts';

/** Gives undefined after reporting that the analysis would cost too much. */
export function analyzeBoard(design: Design, diagnostics: Diagnostics): BoardAnalysis | undefined {
  const { board } = design;
  const table = compile(board);
  if (!fitsBudget(table, design.simulation, design.maxRolls, diagnostics)) return undefined;

  const simulation = sample(table, design.simulation, 'simulation');
  const { unfinished, games, maxRounds } = simulation;
  if (unfinished > 0) {
    const message = `${grouped(unfinished)} of ${counted(games, 'game')} had no winner after ${counted(maxRounds, 'round')}; the minimum, maximum and mean leave them out`;
    diagnostics.warning('unfinished-games', message);
  }
  return { board, simulation, exact: null, refined: null };
}
