import type { Kind, Result } from './schema.ts';

/** The few figures by which a list shows and sorts a result. */
export interface Summary {
  name: string;
  kind: Kind | null;
  status: Result['status'];
  /** The first error of a file that was not analysed. */
  reason?: string;
  board?: BoardSummary;
}

export interface BoardSummary {
  squares: number;
  players: number;
  minRounds: number | null;
  maxRounds: number | null;
  meanRounds: number | null;
}

export function summarize(result: Result): Summary {
  const { name, kind, status } = result;
  if (result.status !== 'ok') {
    const reason = result.diagnostics.find(({ severity }) => severity === 'error')?.message;
    return { name, kind, status, reason };
  }
  const { squares, players } = result.board;
  const { min, max, mean } = result.simulation.rounds;
  return {
    name,
    kind,
    status,
    board: { squares, players, minRounds: min, maxRounds: max, meanRounds: mean },
  };
}
