// The boards travel inside the page, since a page opened from disk cannot fetch the catalog.
import type { BoardSummary, Estimate } from '@boardwright/engine';
import { toScriptJson } from '../../shared/dom.ts';

export interface Listed {
  id: string;
  key: string;
  name: string;
  board: BoardSummary;
}

const PLAIN = [
  'squares',
  'players',
  'preset',
  'minRounds',
  'maxRounds',
  'games',
  'targets',
  'problems',
] as const;
const ESTIMATES = [
  'meanRounds',
  'medianRounds',
  'p90Rounds',
  'seatEdge',
  'unfinishedRate',
  'comebackRate',
  'longestWait',
  'deadlockRate',
] as const;

/** A value, and its interval if it has one. */
type PackedEstimate = [number] | [number, number, number] | null;
type Packed = [id: string, key: string | null, name: string, plain: unknown[], estimates: PackedEstimate[]];

/** JSON without its field names, which is safe to put in a script element. */
export function pack(boards: Listed[]): string {
  const rows = boards.map(({ id, key, name, board }) => [
    id,
    key === id ? null : key,
    name,
    PLAIN.map((field) => board[field]),
    ESTIMATES.map((field) => board[field] && [board[field].value, ...(board[field].interval ?? [])]),
  ]);
  return toScriptJson(rows);
}

export function unpack(json: string): Listed[] {
  return (JSON.parse(json) as Packed[]).map(([id, key, name, plain, estimates]) => {
    const board = Object.fromEntries([
      ...PLAIN.map((field, index) => [field, plain[index]]),
      ...ESTIMATES.map((field, index) => [field, unpackEstimate(estimates[index])]),
    ]) as BoardSummary;
    if (!board.deadlockRate) delete board.deadlockRate;
    return { id, key: key ?? id, name, board };
  });
}

function unpackEstimate(packed: PackedEstimate): Estimate | null {
  return packed && { value: packed[0], interval: packed.length === 3 ? [packed[1], packed[2]] : null };
}
