import type { Board } from './schema.ts';

export interface Jump {
  from: number;
  to: number;
}

export function jumpName(from: number, to: number): 'ladder' | 'slide' {
  return to > from ? 'ladder' : 'slide';
}

/** The jumps that can be taken, by rising square. One on the last square never is. */
export function jumpsOf({ jumps, squares }: Board): Jump[] {
  return Object.entries(jumps)
    .map(([from, to]) => ({ from: Number(from), to }))
    .filter(({ from }) => from !== squares);
}
