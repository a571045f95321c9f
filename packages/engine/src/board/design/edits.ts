import type { BoardChange } from '../compare/changes.ts';
import type { Board } from '../model/board.ts';
import type { Placement } from '../model/effects.ts';
import { listAllPlacements, withPlacements } from '../model/placements.ts';

/** One effect added, removed, moved or made milder or harsher. */
export type Edit = Extract<BoardChange, { type: 'added' | 'removed' | 'altered' }>;

/** In squares moved. A designer would sooner nudge what is there than lose it, and lose it than find something new. */
const SURCHARGE = { reworded: 4, removed: 6, added: 12 };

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
  if (edit.type === 'added') return SURCHARGE.added + span(edit.after) / 2;
  if (edit.type === 'removed') return SURCHARGE.removed + span(edit.before);
  const { before, after } = edit;
  const moved = Math.max(Math.abs(after.square - before.square), Math.abs(farEnd(after) - farEnd(before)));
  return moved || SURCHARGE.reworded;
}

export function applyEdits(board: Board, edits: readonly Edit[]): Board {
  return withPlacements(board, applyToPlacements(listAllPlacements(board), edits));
}

/** No edit may take what another has placed. */
export function applyToPlacements(placements: readonly Placement[], edits: readonly Edit[]): Placement[] {
  const taken = edits.flatMap((edit) => takenBy(edit) ?? []);
  return [
    ...placements.filter(
      (each) => !taken.some(({ type, square }) => type === each.type && square === each.square),
    ),
    ...edits.flatMap((edit) => placedBy(edit) ?? []),
  ];
}
