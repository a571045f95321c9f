import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger, formatRanges, pluralize } from '../../../core/prose.ts';
import type { Board } from '../../model/board.ts';
import { EFFECTS, isJump, writeEffect, type Effect } from '../../model/effects.ts';
import { countColumns } from '../../model/grid.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import { findReach, ignoreLoneWaits } from '../../play/reach.ts';
import { getSoloGraph } from '../../play/solo-graph.ts';
import type { Draft } from './draft.ts';
import type { Layout } from './layout.ts';

/** Warns of what is legal, but probably not what the designer meant. */
export function warnAbout(
  board: CompiledBoard,
  { move: moves, mark: marks, safe: safes, stop: stops }: Layout,
  diagnostics: Diagnostics,
): void {
  const { squares, rules } = board;
  const lastMove = moves.get(squares);
  const idle = `on ${squares} does nothing, because reaching the last square wins; move or remove it`;
  if (lastMove)
    diagnostics.warning('jump-on-finish', `the ${EFFECTS[lastMove.type].noun} ${idle}`, lastMove.line);
  for (const mark of [marks, safes, stops].flatMap((bySquare) => bySquare.get(squares) ?? []))
    diagnostics.warning('mark-on-finish', `the ${nameMark(mark)} ${idle}`, mark.line);

  const jumps = new Map([...moves].filter(([, move]) => isJump(move)));
  const restsOn = new Set<number>([rules.start, squares]);
  for (const move of rules.chain === 'stop' ? moves.values() : [])
    if (isJump(move) && move.square !== squares) restsOn.add(move.to);
  // A piece can rest on a square that repeats or draws, so there only play can tell.
  if (moves.size > jumps.size)
    for (const square of getSoloGraph(board).exploreAll().squares)
      if (!jumps.has(square)) restsOn.add(square);
  for (const [square, mark] of [...marks, ...safes]) {
    const move = moves.get(square);
    if (!move || restsOn.has(square)) continue;
    const message = `the ${nameMark(mark)} on ${square} never applies, because the ${EFFECTS[move.type].noun} there carries pieces away; move one of them`;
    diagnostics.warning('hidden-mark', message, mark.line);
  }

  const [firstSafe] = safes.values();
  if (firstSafe && rules.capture === 'none') {
    const message =
      'a safe square does nothing, because under capture: none every square is safe; remove it, or change the rule capture';
    diagnostics.warning('idle-effect', message, firstSafe.line);
  }
  const idleOnStart = [
    stops.get(rules.start),
    ['start', 'swap'].includes(rules.capture) && safes.get(rules.start),
  ];
  for (const effect of idleOnStart.flatMap((each) => each || [])) {
    const reason =
      effect.type === 'stop' ? 'no walk forward passes the start' : 'pieces share the start anyway';
    diagnostics.warning(
      'idle-effect',
      `the ${nameMark(effect)} on ${rules.start} does nothing, because ${reason}; move or remove it`,
      effect.line,
    );
  }

  const firstJump = jumps.get(rules.start);
  if (firstJump) {
    const message =
      'pieces start on square 1 and do not climb its ladder; set the rule start to 0 if they should begin off the board';
    diagnostics.warning('ladder-on-start', message, firstJump.line);
  }

  const { canFinish, deadEnds, ...reach } = findReach(ignoreLoneWaits(board));
  // Games with openings begin with two dice, and nobody expects to land on the square that the lowest throw passes.
  const lowest = rules.opening ? rules.start + board.rolls[0].total : 0;
  const unreachable = reach.unreachable.filter(
    (square) => square >= lowest || moves.has(square) || marks.has(square),
  );
  const { effects, cards } = board.traits;
  const hasOthers =
    cards.size > 0 || [...effects].some((type) => !['ladder', 'slide', 'trap', 'skip'].includes(type));
  const chance = rules.deck === undefined ? 'dice' : 'cards';
  if (unreachable.length > 0) {
    const causes = hasOthers ? 'effects' : 'jumps';
    const hasCause = [moves, marks, stops].some((bySquare) =>
      [...bySquare.keys()].some((square) => square > 0 && square < unreachable[0]),
    );
    const before = hasCause ? `the ${causes} just before ${unreachable[0]}, and at ` : '';
    const message = `no piece can reach ${someSquares(unreachable)}; look at ${before}the ${chance}`;
    diagnostics.warning('unreachable-squares', message, jumps.get(unreachable[0] - 1)?.line);
  }
  if (deadEnds.length > 0) {
    const otherwise = hasOthers ? 'look at the effects ahead, or ' : '';
    const wayOut = effects.has('slide') ? 'open a way past the slides, or ' : otherwise;
    const consequence = canFinish ? 'a piece there cannot win' : 'nobody can win';
    const message = `${squares} cannot be reached from ${someSquares(deadEnds)}, so ${consequence}; ${wayOut}change the ${chance}${rules.finish === 'overshoot' ? '' : ' or the rule finish'}`;
    diagnostics.warning('dead-end-squares', message);
  }
}

function someSquares(squares: number[]): string {
  return `square${squares.length > 1 ? 's' : ''} ${formatRanges(squares)}`;
}

function nameMark(mark: Effect): string {
  return mark.type === 'skip' || mark.type === 'trap' ? writeEffect(mark) : `"${writeEffect(mark)}"`;
}

/** In a column of numbers, people also write 0 for no jump. A row that is called a slide leaves no doubt. */
export function warnOfJumpsToZero({ placements }: Draft, diagnostics: Diagnostics): void {
  const [first, ...others] = placements.filter((each) => isJump(each) && each.to === 0 && !each.called);
  if (!first) return;
  const also = others.length > 0 ? `, as on ${pluralize(others.length, 'other square')}` : '';
  const message = `the 0 is read as a slide from ${first.square} back to the start${also}; for no jump, write ${first.square}, the square's own number`;
  diagnostics.warning('jump-to-zero', message, first.line);
}

/** Only a warning, since the size may come from a flag or a variant, and the game is sound either way. */
export function warnOfUnfitColumns(board: Board, line: number | undefined, diagnostics: Diagnostics): void {
  const { squares, columns } = board;
  const drawn = countColumns(board);
  if (columns === undefined || columns === drawn) return;
  const [fault, bound] =
    columns > drawn ? ['cannot fill', 'at most'] : ['are too tall to draw in', 'at least'];
  const message = `${formatInteger(squares)} squares ${fault} ${columns} columns, so the picture has ${drawn}; give ${bound} ${drawn}, or leave columns out`;
  diagnostics.warning('unfit-columns', message, line);
}
