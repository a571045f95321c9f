import type { BoardChange } from '../compare/changes.ts';
import type { Board } from '../model/board.ts';
import type { Placement } from '../model/effects.ts';
import { addPlacement, removePlacement } from '../model/placements.ts';

/** One jump or mark added, removed or moved. */
export type Edit = Extract<BoardChange, { type: 'added' | 'removed' | 'altered' }>;

/** In squares moved. A designer would sooner nudge what is there than lose it, and lose it than find something new. */
const SURCHARGE = { removed: 6, added: 12 };

export const takenBy = (edit: Edit): Placement | undefined => ('before' in edit ? edit.before : undefined);
export const placedBy = (edit: Edit): Placement | undefined => ('after' in edit ? edit.after : undefined);

/** Where a jump leads, or where a mark is. */
export const farEnd = (placement: Placement): number => ('to' in placement ? placement.to : placement.square);
export const span = (placement: Placement): number => Math.abs(farEnd(placement) - placement.square);

/** How much some edits disturb a board, in squares. */
export function editCost(...edits: Edit[]): number {
  return edits.reduce((sum, edit) => sum + singleEditCost(edit), 0);
}

function singleEditCost(edit: Edit): number {
  if (edit.type === 'added') return SURCHARGE.added + span(edit.after);
  if (edit.type === 'removed') return SURCHARGE.removed + span(edit.before);
  const { before, after } = edit;
  return Math.max(Math.abs(after.square - before.square), Math.abs(farEnd(after) - farEnd(before)));
}

export function applyEdits(board: Board, edits: readonly Edit[]): Board {
  return edits.reduce((sofar, edit) => {
    const [taken, placed] = [takenBy(edit), placedBy(edit)];
    const cleared = taken ? removePlacement(sofar, taken) : sofar;
    return placed ? addPlacement(cleared, placed) : cleared;
  }, board);
}
