// How much of a board is drawn. These limits bound the size of a page, whatever is uploaded.
import type { Board } from '@boardwright/engine';
import { jumpsOf, marksOf, type Jump, type Mark } from './features.ts';

const MAX_NUMBERS = 2000;
const MAX_ILLUSTRATED_JUMPS = 250;
const MAX_JUMPS = 1000;
const MAX_MARKS = 1000;

export interface Detail {
  jumps: Jump[];
  /** Whether jumps are ladders and snakes, or plain arrows. */
  illustrated: boolean;
  marks: Mark[];
  numbered: number[];
  /** How many jumps and marks are left out. */
  omitted: number;
}

/** At most `most` items, taken evenly, so that no part of the board looks emptier than it is. */
function thin<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)]);
}

export function chooseDetail(board: Board): Detail {
  const [allJumps, allMarks] = [jumpsOf(board), marksOf(board)];
  const [jumps, marks] = [thin(allJumps, MAX_JUMPS), thin(allMarks, MAX_MARKS)];
  const every = board.squares <= MAX_NUMBERS ? 1 : 5;
  return {
    jumps,
    illustrated: jumps.length <= MAX_ILLUSTRATED_JUMPS,
    marks,
    numbered: Array.from({ length: board.squares }, (_, index) => index + 1).filter(
      (square) => square % every === 0 || square === 1 || square === board.squares,
    ),
    omitted: allJumps.length - jumps.length + allMarks.length - marks.length,
  };
}
