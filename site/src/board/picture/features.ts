import type { Board } from '@boardwright/engine';

export interface Jump {
  kind: 'ladder' | 'slide';
  from: number;
  to: number;
}

export type Mark = { kind: 'trap'; square: number; roll: number } | { kind: 'skip'; square: number };

/** The jumps that can be taken: reaching the last square wins, whatever is written on it. */
export function jumpsOf({ jumps, squares }: Board): Jump[] {
  return Object.entries(jumps)
    .map(([from, to]): Jump => ({ kind: to > Number(from) ? 'ladder' : 'slide', from: Number(from), to }))
    .filter(({ from, to }) => from !== squares && from !== to);
}

export function marksOf({ traps, skips, squares }: Board): Mark[] {
  return [
    ...Object.entries(traps).map(([square, roll]): Mark => ({ kind: 'trap', square: Number(square), roll })),
    ...skips.map((square): Mark => ({ kind: 'skip', square })),
  ].filter(({ square }) => square !== squares);
}
