// The sample and the best known distribution, put on the same bins so that one can be drawn over the other.
import { finishedBy, type BoardResult, type Sample } from '@boardwright/engine';
import { binRounds, type Bin } from '../../shared/charts/scale.ts';

export interface Lengths {
  bins: Bin[];
  /** The share of all games that are over by a round, as well as it is known. */
  finishedBy: (round: number) => number;
  /** The games of the simulation that ended in a bin. */
  gamesIn: (bin: Bin) => number;
}

const gamesBy = ({ rounds }: Sample, round: number): number =>
  rounds.histogram.reduce((sum, [length, games]) => (length <= round ? sum + games : sum), 0);

/** Null if no game is known to finish. */
export function binLengths(result: BoardResult): Lengths | null {
  const { simulation, exact, refined, figures } = result;
  if (!figures.p99Rounds) return null;
  const largest = refined ?? simulation;
  const shortest = Math.min(simulation.rounds.min ?? Infinity, exact?.minRounds ?? largest.rounds.min ?? 1);
  const longest = Math.max(simulation.rounds.max ?? 0, figures.p99Rounds.value);
  return {
    bins: binRounds(shortest, longest),
    finishedBy: finishedBy(result),
    gamesIn: ({ first, last }) => gamesBy(simulation, last) - gamesBy(simulation, first - 1),
  };
}
