// The catalog and every history store these, so they are small, and their names are permanent.
import type { Rules } from './board/schema.ts';
import type { BoardResult, Kind, Result } from './schema.ts';
import type { Estimate } from './statistics/schema.ts';
import type { Verdict } from './targets/schema.ts';

/** The few figures by which a list shows and sorts a result. */
export interface Summary {
  name: string;
  kind: Kind | null;
  status: Result['status'];
  /** The first error of a file that was not analysed. */
  reason?: string;
  board?: BoardSummary;
}

/** The estimates are the best that the result has, and mean what their namesakes there do. */
export interface BoardSummary {
  squares: number;
  players: number;
  preset: Rules['preset'];
  /** The shortest and longest game of the simulation. */
  minRounds: number | null;
  maxRounds: number | null;
  /** The size of the sample behind the next five figures, or null if they are exact. */
  games: number | null;
  meanRounds: Estimate | null;
  medianRounds: Estimate | null;
  p90Rounds: Estimate | null;
  seatEdge: Estimate | null;
  unfinishedRate: Estimate;
  comebackRate: Estimate | null;
  longestWait: Estimate | null;
  /** The worst verdict on any target, or null if there is no target. */
  targets: Verdict['verdict'] | null;
  /** How many findings are problems. */
  problems: number;
}

export function summarize(result: Result): Summary {
  const { name, kind, status } = result;
  if (result.status === 'ok') return { name, kind, status, board: summarizeBoard(result) };
  const reason = result.diagnostics.find(({ severity }) => severity === 'error')?.message;
  return { name, kind, status, reason };
}

const WORST_FIRST = ['fail', 'unclear', 'pass'] as const;

function summarizeBoard(result: BoardResult): BoardSummary {
  const { board, simulation, figures, experience, targets, findings } = result;
  const orNull = (estimate?: Estimate | null): Estimate | null => (estimate ? shortened(estimate) : null);
  return {
    squares: board.squares,
    players: board.players,
    preset: board.rules.preset,
    minRounds: simulation.rounds.min,
    maxRounds: simulation.rounds.max,
    games: figures.games,
    meanRounds: orNull(figures.meanRounds),
    medianRounds: figures.medianRounds,
    p90Rounds: figures.p90Rounds,
    seatEdge: orNull(figures.seatEdge),
    unfinishedRate: shortened(figures.unfinishedRate),
    comebackRate: orNull(experience?.comebackRate),
    longestWait: orNull(experience?.perGame.longestWait),
    targets: WORST_FIRST.find((worst) => targets.some(({ verdict }) => verdict === worst)) ?? null,
    problems: findings.filter(({ severity }) => severity === 'problem').length,
  };
}

/** Keeps six digits of an exact figure, and of a sampled one those down to the second of its interval's width. */
function shortened({ value, interval }: Estimate): Estimate {
  const width = interval ? interval[1] - interval[0] : 0;
  const decimals = Math.max(0, 1 - Math.floor(Math.log10(width)));
  const round = (figure: number): number =>
    Number(decimals <= 12 ? figure.toFixed(decimals) : figure.toPrecision(6));
  return { value: round(value), interval: interval && [round(interval[0]), round(interval[1])] };
}
