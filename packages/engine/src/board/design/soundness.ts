import { Diagnostics } from '../../core/diagnostics.ts';
import { layOut } from '../files/read/layout.ts';
import { warnAbout } from '../files/read/warnings.ts';
import type { Board } from '../model/board.ts';
import { listAllPlacements } from '../model/placements.ts';
import { compile } from '../play/compile.ts';
import { findReach } from '../play/reach.ts';

/** These list squares, so their words change when a board is partly mended. The squares are compared instead. */
const ABOUT_REACH = ['unreachable-squares', 'dead-end-squares'];

/** Tells whether a board has any fault that `first` had not. */
export function noWorseThan(first: Board): (board: Board) => boolean {
  const known = new Set(listFaults(first));
  return (board) => listFaults(board).every((fault) => known.has(fault));
}

function listFaults(board: Board): string[] {
  const diagnostics = new Diagnostics();
  warnAbout(board, layOut(listAllPlacements(board), board, diagnostics), diagnostics);
  const { unreachable, deadEnds } = findReach(compile(board));
  return [
    ...diagnostics.list().flatMap(({ code, message }) => (ABOUT_REACH.includes(code) ? [] : message)),
    ...unreachable.map((square) => `unreachable ${square}`),
    ...deadEnds.map((square) => `dead end ${square}`),
  ];
}
