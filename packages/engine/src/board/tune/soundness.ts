import { Diagnostics } from '../../diagnostics.ts';
import { reachOf } from '../reach.ts';
import { draftOf } from '../read/draft.ts';
import { layOut } from '../read/layout.ts';
import { warnAbout } from '../read/warnings.ts';
import type { Board } from '../schema.ts';
import { compile } from '../table.ts';

/** These list squares, so their words change when a board is partly mended. The squares are compared instead. */
const ABOUT_REACH = ['unreachable-squares', 'dead-end-squares'];

/** Tells whether a board has any fault that `first` had not. */
export function noWorseThan(first: Board): (board: Board) => boolean {
  const known = new Set(faultsOf(first));
  return (board) => faultsOf(board).every((fault) => known.has(fault));
}

function faultsOf(board: Board): string[] {
  const diagnostics = new Diagnostics();
  const draft = {
    ...draftOf({}),
    jumps: Object.entries(board.jumps).map(([from, to]) => ({ from: Number(from), to })),
    marks: [
      ...Object.entries(board.traps).map(([square, mark]) => ({ square: Number(square), mark })),
      ...board.skips.map((square) => ({ square, mark: 'skip' as const })),
    ],
  };
  warnAbout(board, layOut(draft, board.squares, board.rules, diagnostics), diagnostics);
  const { unreachable, deadEnds } = reachOf(compile(board));
  return [
    ...diagnostics.list().flatMap(({ code, message }) => (ABOUT_REACH.includes(code) ? [] : message)),
    ...unreachable.map((square) => `unreachable ${square}`),
    ...deadEnds.map((square) => `dead end ${square}`),
  ];
}
