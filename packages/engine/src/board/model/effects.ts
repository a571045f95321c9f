import type { Worth } from '../analysis/schema.ts';
import type { Board } from './board.ts';

export interface Jump {
  from: number;
  to: number;
}

export function jumpName(from: number, to: number): 'ladder' | 'slide' {
  return to > from ? 'ladder' : 'slide';
}

/** The jumps that can be taken, by rising square. One on the last square never is. */
export function listJumps({ jumps, squares }: Board): Jump[] {
  return Object.entries(jumps)
    .map(([from, to]) => ({ from: Number(from), to }))
    .filter(({ from }) => from !== squares);
}

/** A jump or a mark. */
export type Feature = Pick<Worth, 'type' | 'square'>;

/** By rising square. Whatever is on the last square does nothing, and is not listed. */
export function featuresOf(board: Board): Feature[] {
  const features: Feature[] = [
    ...listJumps(board).map(({ from, to }) => ({ type: jumpName(from, to), square: from })),
    ...Object.keys(board.traps).map((square) => ({ type: 'trap' as const, square: Number(square) })),
    ...board.skips.map((square) => ({ type: 'skip' as const, square })),
  ];
  return features.filter(({ square }) => square !== board.squares).sort((a, b) => a.square - b.square);
}

export function without(board: Board, { type, square }: Feature): Board {
  const omit = (map: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(map).filter(([key]) => Number(key) !== square));
  if (type === 'skip') return { ...board, skips: board.skips.filter((each) => each !== square) };
  return type === 'trap' ? { ...board, traps: omit(board.traps) } : { ...board, jumps: omit(board.jumps) };
}
