import type { Diagnostics } from '../diagnostics.ts';
import { ranged } from '../prose.ts';
import { EFFORT } from './effort.ts';
import { solve } from './exact/solve.ts';
import { exactFigures, sampledFigures } from './figures.ts';
import type { Design } from './read/read.ts';
import { playSample, sampleOf } from './sample.ts';
import type { Figures } from './schema.ts';
import type { Table } from './table.ts';

const USUAL_MOST_PLAYERS = 6;

/** Length and fairness for 1 to 6 players, or to the board's own count if that is more. */
export function playerCountsOf(
  design: Design,
  table: Table,
  own: Figures,
  diagnostics: Diagnostics,
): Figures[] {
  const counts = Array.from({ length: Math.max(USUAL_MOST_PLAYERS, table.players) }, (_, index) => index + 1);
  const figures = counts.map((players) =>
    players === table.players ? own : figuresFor(design, { ...table, players }),
  );
  const missing = counts.filter((_, index) => !figures[index]);
  if (missing.length > 0) {
    const message = `the figures for ${ranged(missing)} players are left out, because their games run too long to sample; --players analyses any one count`;
    diagnostics.note('player-counts-left-out', message);
  }
  return figures.filter((each) => each !== undefined);
}

function figuresFor({ simulation, exact }: Design, table: Table): Figures | undefined {
  const { work, games, rolls } = EFFORT.playerCount;
  if (exact !== 'never') {
    const solution = solve(table, { maxRounds: simulation.maxRounds, maxWork: work });
    if ('exact' in solution) return exactFigures(solution.exact);
  }
  const tally = playSample(table, { ...simulation, games }, `players ${table.players}`, rolls);
  return tally.games < EFFORT.fewestGames ? undefined : sampledFigures(sampleOf(tally, simulation));
}
