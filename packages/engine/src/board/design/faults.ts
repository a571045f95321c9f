// The warnings and findings that a search must not bring to a board.
import { Diagnostics } from '../../core/diagnostics.ts';
import type { Finding } from '../analysis/schema.ts';
import { mayBeEndless, refuseEndless } from '../files/read/endless.ts';
import { layOut } from '../files/read/layout.ts';
import { warnAbout } from '../files/read/warnings.ts';
import type { Board } from '../model/board.ts';
import { listAllPlacements } from '../model/placements.ts';
import { compile } from '../play/compile.ts';
import { findReach } from '../play/reach.ts';

/** These list squares, so their words change when a board is partly mended. The squares are compared instead. */
const ABOUT_REACH = ['unreachable-squares', 'dead-end-squares'];

/** Such a board cannot be played at all, so this comes before any evaluation. */
export function isEndless(board: Board): boolean {
  // Only an effect with no shorthand, or a card, can send a piece round for ever.
  if (!board.effects && !board.decks) return false;
  const [compiled, diagnostics] = [compile(board), new Diagnostics()];
  if (!mayBeEndless(compiled)) return false;
  refuseEndless(compiled, layOut(listAllPlacements(board), board, diagnostics), undefined, diagnostics);
  return diagnostics.errorCount > 0;
}

/** What reading the board would complain of, in a form that stays the same while the cause does. */
export function listWarnings(board: Board): string[] {
  const diagnostics = new Diagnostics();
  const compiled = compile(board);
  warnAbout(compiled, layOut(listAllPlacements(board), board, diagnostics), diagnostics);
  const { unreachable, deadEnds } = findReach(compiled);
  return [
    ...diagnostics.list().flatMap(({ code, message }) => (ABOUT_REACH.includes(code) ? [] : message)),
    ...unreachable.map((square) => `unreachable ${square}`),
    ...deadEnds.map((square) => `dead end ${square}`),
    ...Object.keys(board.decks ?? {}).flatMap((name) => (compiled.decks.has(name) ? [] : `unused ${name}`)),
  ];
}

/** Those of another kind than any before, those that have become a problem, and those about another rare jump. */
export function listNewFindings(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  // A board that cannot be finished gets no other finding, so there is nothing to compare with.
  if (before.some(({ code }) => code === 'cannot-finish')) return [];
  const isKnown = ({ code, severity, squares }: Finding, known: Finding): boolean =>
    code === known.code &&
    (severity === 'remark' || known.severity === 'problem') &&
    (code !== 'rare-jumps' || squares.every((square) => known.squares.includes(square)));
  return after.filter((finding) => !before.some((known) => isKnown(finding, known)));
}
