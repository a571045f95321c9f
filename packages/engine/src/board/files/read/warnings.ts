import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatRanges } from '../../../core/prose.ts';
import type { Board } from '../../model/board.ts';
import { jumpName } from '../../model/effects.ts';
import { compile } from '../../play/compile.ts';
import { findReach } from '../../play/reach.ts';
import { markName, type Layout } from './layout.ts';

/** Warns of what is legal, but probably not what the designer meant. */
export function warnAbout(board: Board, { jumps, marks }: Layout, diagnostics: Diagnostics): void {
  const { squares, rules } = board;
  const lastJump = jumps.get(squares);
  const lastMark = marks.get(squares);
  const idle = `on ${squares} does nothing, because reaching the last square wins; move or remove it`;
  if (lastJump) diagnostics.warning('jump-on-finish', `the slide ${idle}`, lastJump.line);
  if (lastMark) diagnostics.warning('mark-on-finish', `the ${markName(lastMark)} ${idle}`, lastMark.line);

  const restsOn = new Set<number>([rules.start, squares]);
  if (rules.chain === 'stop')
    for (const { from, to } of jumps.values()) if (from !== squares) restsOn.add(to);
  for (const [square, mark] of marks) {
    const jump = jumps.get(square);
    if (!jump || restsOn.has(square)) continue;
    const message = `the ${markName(mark)} on ${square} never applies, because the ${jumpName(square, jump.to)} there carries pieces away; move one of them`;
    diagnostics.warning('hidden-mark', message, mark.line);
  }

  const firstJump = jumps.get(rules.start);
  if (firstJump) {
    const message =
      'pieces start on square 1 and do not climb its ladder; set the rule start to 0 if they should begin off the board';
    diagnostics.warning('ladder-on-start', message, firstJump.line);
  }

  const { canFinish, unreachable, deadEnds } = findReach(compile(board));
  if (unreachable.length > 0) {
    const message = `no piece can reach ${someSquares(unreachable)}; look at the jumps just before ${unreachable[0]}, and at the dice`;
    diagnostics.warning('unreachable-squares', message, jumps.get(unreachable[0] - 1)?.line);
  }
  if (deadEnds.length > 0) {
    const consequence = canFinish ? 'a piece there cannot win' : 'nobody can win';
    const message = `${squares} cannot be reached from ${someSquares(deadEnds)}, so ${consequence}; open a way past the slides, or change the dice or the rule finish`;
    diagnostics.warning('dead-end-squares', message);
  }
}

function someSquares(squares: number[]): string {
  return `square${squares.length > 1 ? 's' : ''} ${formatRanges(squares)}`;
}
