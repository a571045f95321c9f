import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatRanges } from '../../../core/prose.ts';
import { EFFECTS, isJump, writeEffect } from '../../model/effects.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import { findReach } from '../../play/reach.ts';
import type { Layout } from './layout.ts';

/** Warns of what is legal, but probably not what the designer meant. */
export function warnAbout(
  board: CompiledBoard,
  { move: moves, mark: marks }: Layout,
  diagnostics: Diagnostics,
): void {
  const { squares, rules } = board;
  const [lastMove, lastMark] = [moves.get(squares), marks.get(squares)];
  const idle = `on ${squares} does nothing, because reaching the last square wins; move or remove it`;
  if (lastMove)
    diagnostics.warning('jump-on-finish', `the ${EFFECTS[lastMove.type].noun} ${idle}`, lastMove.line);
  if (lastMark) diagnostics.warning('mark-on-finish', `the ${writeEffect(lastMark)} ${idle}`, lastMark.line);

  const jumps = new Map([...moves].filter(([, move]) => isJump(move)));
  const restsOn = new Set<number>([rules.start, squares]);
  for (const move of rules.chain === 'stop' ? moves.values() : [])
    if (isJump(move) && move.square !== squares) restsOn.add(move.to);
  for (const [square, mark] of marks) {
    const jump = jumps.get(square);
    if (!jump || restsOn.has(square)) continue;
    const message = `the ${writeEffect(mark)} on ${square} never applies, because the ${jump.type} there carries pieces away; move one of them`;
    diagnostics.warning('hidden-mark', message, mark.line);
  }

  const firstJump = jumps.get(rules.start);
  if (firstJump) {
    const message =
      'pieces start on square 1 and do not climb its ladder; set the rule start to 0 if they should begin off the board';
    diagnostics.warning('ladder-on-start', message, firstJump.line);
  }

  const { canFinish, unreachable, deadEnds } = findReach(board);
  if (unreachable.length > 0) {
    const message = `no piece can reach ${someSquares(unreachable)}; look at the jumps just before ${unreachable[0]}, and at the dice`;
    diagnostics.warning('unreachable-squares', message, jumps.get(unreachable[0] - 1)?.line);
  }
  if (deadEnds.length > 0) {
    const consequence = canFinish ? 'a piece there cannot win' : 'nobody can win';
    const message = `${squares} cannot be reached from ${someSquares(deadEnds)}, so ${consequence}; open a way past the slides, or change the dice${rules.finish === 'overshoot' ? '' : ' or the rule finish'}`;
    diagnostics.warning('dead-end-squares', message);
  }
}

function someSquares(squares: number[]): string {
  return `square${squares.length > 1 ? 's' : ''} ${formatRanges(squares)}`;
}
