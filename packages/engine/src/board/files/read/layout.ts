// The checks that turn a draft's effects into a board's.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import {
  EFFECTS,
  isJump,
  jumpName,
  lookUpEffect,
  writeEffect,
  type Effect,
  type EffectContext,
  type Jump,
  type Slot,
} from '../../model/effects.ts';
import type { DraftPlacement } from './draft.ts';

/** Sound moves and marks by square, still with their lines. */
export type Layout = Record<Slot, Map<number, DraftPlacement>>;

type DraftJump = Extract<DraftPlacement, Jump>;

export function layOut(
  drafts: readonly DraftPlacement[],
  board: EffectContext,
  diagnostics: Diagnostics,
): Layout {
  const { squares, rules } = board;
  const layout: Layout = { move: new Map(), mark: new Map(), safe: new Map(), stop: new Map() };
  for (const draft of drafts) {
    const { square, line } = draft;
    const placed: DraftPlacement =
      rules.preset === 'basic' && draft.type === 'trap' ? { type: 'skip', square, line } : draft;
    const [code, message] =
      (isJump(draft) ? findJumpFault(draft, board) : findFault(draft, placed, board)) ?? [];
    const { slot } = EFFECTS[placed.type];
    const earlier = layout[slot].get(square);
    if (code && message) diagnostics.error(code, message, line);
    else if (isJump(placed) && placed.to === square) continue;
    else if (!earlier) layout[slot].set(square, placed);
    else if (writeEffect(earlier) !== writeEffect(placed)) {
      const both =
        isJump(placed) && isJump(earlier)
          ? `a jump to ${placed.to} and another to ${earlier.to}`
          : `${nameEffect(placed)} and ${nameEffect(earlier)}`;
      diagnostics.error(
        slot === 'move' ? 'two-jumps' : 'two-marks',
        `square ${square} has ${both}${elsewhere(earlier.line)}; keep one`,
        line,
      );
    }
  }
  const jumps = new Map(
    [...layout.move.values()].flatMap((move) =>
      isJump(move) && move.square !== squares ? [[move.square, move]] : [],
    ),
  );
  if (rules.chain === 'refuse') refuseChains(jumps, layout.move, squares, diagnostics);
  if (rules.chain === 'follow') refuseLoops(jumps, diagnostics);
  return layout;
}

export function listLaidOut(layout: Layout): DraftPlacement[] {
  return Object.values(layout).flatMap((bySquare) => [...bySquare.values()]);
}

function nameEffect(effect: Effect): string {
  return effect.type === 'skip' || effect.type === 'trap'
    ? `a ${writeEffect(effect)}`
    : `"${writeEffect(effect)}"`;
}

function offBoard(square: number, squares: number, first = 1): string | undefined {
  if (square >= first && square <= squares) return undefined;
  return `the board ${square < first ? `starts at ${first}` : `ends at ${squares}`}; pick a square from ${first} to ${squares}`;
}

function elsewhere(line: number | undefined): string {
  return line === undefined ? '' : ` (line ${line})`;
}

type Fault = [code: string, message: string];

function findJumpFault(
  { square: from, to, type, called }: DraftJump,
  { squares, rules }: EffectContext,
): Fault | undefined {
  const [badStart, badEnd] = [offBoard(from, squares), offBoard(to, squares, rules.start)];
  if (badStart) return ['jump-off-board', `a jump starts on ${from}, but ${badStart}`];
  const leads = `the ${called ?? type} on ${from} leads to ${to}`;
  if (badEnd) return ['jump-off-board', `${leads}, but ${badEnd}${to === 0 ? ` (${from} for no jump)` : ''}`];
  if (!called || (called === 'ladder' ? to > from : to < from)) return undefined;
  const [way, other] = called === 'ladder' ? ['up', 'slide'] : ['down', 'ladder'];
  const remedy = to === from ? 'give it another end' : `swap its ends, or call it a ${other}`;
  return ['wrong-direction', `${leads}, but a ${called} must lead ${way}; ${remedy}`];
}

/** `placed` is what the preset makes of the draft. */
function findFault(
  { type, square }: DraftPlacement,
  placed: Effect,
  board: EffectContext,
): Fault | undefined {
  const { noun, allowedOnZero } = EFFECTS[type];
  const badSquare = offBoard(square, board.squares, allowedOnZero ? board.rules.start : 1);
  if (badSquare)
    return [
      'mark-off-board',
      `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun} is on ${square}, but ${badSquare}`,
    ];
  const fault = lookUpEffect(placed).findFault?.(placed, board);
  return fault ? [`impossible-${type}`, `the ${noun} on ${square} ${fault}`] : undefined;
}

function refuseChains(
  jumps: Map<number, DraftJump>,
  moves: Layout['move'],
  squares: number,
  diagnostics: Diagnostics,
): void {
  for (const { square: from, to, line } of jumps.values()) {
    const next = to === squares ? undefined : moves.get(to);
    if (!next) continue;
    const there = isJump(next) ? `a ${next.type} to ${next.to} starts` : `there is "${writeEffect(next)}"`;
    const message =
      `the ${jumpName(from, to)} on ${from} ends on ${to}, where ${there}; ` +
      'move one of them, or set the rule chain to stop (one jump a roll) or follow (on to the last)';
    diagnostics.error('chained-jumps', message, line);
  }
}

function refuseLoops(jumps: Map<number, DraftJump>, diagnostics: Diagnostics): void {
  const done = new Set<number>();
  for (const first of jumps.values()) {
    const path: DraftJump[] = [];
    let jump: DraftJump | undefined = first;
    for (; jump && !done.has(jump.square); jump = jumps.get(jump.to)) {
      done.add(jump.square);
      path.push(jump);
    }
    if (!jump || !path.includes(jump)) continue;
    const loop = path.slice(path.indexOf(jump)).map(({ square }) => square);
    const shown = [...loop.slice(0, 8), ...(loop.length > 8 ? ['…'] : []), jump.square].join(' → ');
    diagnostics.error(
      'jump-loop',
      `the jumps ${shown} make a loop; move one of them, or set the rule chain to stop`,
      jump.line,
    );
  }
}
