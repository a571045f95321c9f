// The checks that turn a draft's jumps and marks into a board's.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatRanges } from '../../../core/prose.ts';
import type { Rules } from '../../model/board.ts';
import { listTotals, nameDice, parseDice } from '../../model/dice.ts';
import { jumpName } from '../../model/effects.ts';
import type { Draft, DraftJump, DraftMark } from './draft.ts';

/** Sound jumps and marks by square, still with their lines. */
export interface Layout {
  jumps: Map<number, DraftJump>;
  marks: Map<number, DraftMark>;
}

export function layOut(draft: Draft, squares: number, rules: Rules, diagnostics: Diagnostics): Layout {
  const jumps = placeJumps(draft.jumps, squares, diagnostics);
  const live = new Map([...jumps].filter(([from]) => from !== squares));
  if (rules.chain === 'refuse') refuseChains(live, diagnostics);
  if (rules.chain === 'follow') refuseLoops(live, diagnostics);
  return { jumps, marks: placeMarks(draft.marks, squares, rules, diagnostics) };
}

/** Why the dice cannot roll `total`, if they cannot. */
export function cannotRoll(dice: Rules['dice']): (total: number) => string | undefined {
  const totals = listTotals(parseDice(dice));
  const reason = `${nameDice(dice)} rolls only ${formatRanges([...totals.keys()], 'or')}`;
  return (total) => (totals.has(total) ? undefined : reason);
}

function offBoard(square: number, squares: number): string | undefined {
  if (square >= 1 && square <= squares) return undefined;
  return `the board ${square < 1 ? 'starts at 1' : `ends at ${squares}`}; pick a square from 1 to ${squares}`;
}

function elsewhere(line: number | undefined): string {
  return line === undefined ? '' : ` (line ${line})`;
}

function placeJumps(drafts: DraftJump[], squares: number, diagnostics: Diagnostics): Layout['jumps'] {
  const jumps: Layout['jumps'] = new Map();
  for (const jump of drafts) {
    const { from, to, called, line } = jump;
    const badStart = offBoard(from, squares);
    const badEnd = offBoard(to, squares);
    const earlier = jumps.get(from);
    if (badStart) {
      diagnostics.error('jump-off-board', `a jump starts on ${from}, but ${badStart}`, line);
    } else if (badEnd) {
      const hint = to === 0 ? ` (${from} for no jump)` : '';
      diagnostics.error(
        'jump-off-board',
        `the ${called ?? jumpName(from, to)} on ${from} leads to ${to}, but ${badEnd}${hint}`,
        line,
      );
    } else if (called && (called === 'ladder' ? to <= from : to >= from)) {
      const [way, other] = called === 'ladder' ? ['up', 'slide'] : ['down', 'ladder'];
      const remedy = to === from ? 'give it another end' : `swap its ends, or call it a ${other}`;
      diagnostics.error(
        'wrong-direction',
        `the ${called} on ${from} leads to ${to}, but a ${called} must lead ${way}; ${remedy}`,
        line,
      );
    } else if (earlier && earlier.to !== to && from !== to) {
      const message = `square ${from} has a jump to ${to} and another to ${earlier.to}${elsewhere(earlier.line)}; keep one`;
      diagnostics.error('two-jumps', message, line);
    } else if (from !== to) {
      jumps.set(from, earlier ?? jump);
    }
  }
  return jumps;
}

function refuseChains(jumps: Layout['jumps'], diagnostics: Diagnostics): void {
  for (const { from, to, line } of jumps.values()) {
    const next = jumps.get(to);
    if (!next) continue;
    const message =
      `the ${jumpName(from, to)} on ${from} ends on ${to}, where a ${jumpName(to, next.to)} to ${next.to} starts; ` +
      'move one of them, or set the rule chain to stop (one jump a roll) or follow (on to the last)';
    diagnostics.error('chained-jumps', message, line);
  }
}

function refuseLoops(jumps: Layout['jumps'], diagnostics: Diagnostics): void {
  const done = new Set<number>();
  for (const first of jumps.values()) {
    const path: DraftJump[] = [];
    let jump: DraftJump | undefined = first;
    for (; jump && !done.has(jump.from); jump = jumps.get(jump.to)) {
      done.add(jump.from);
      path.push(jump);
    }
    if (!jump || !path.includes(jump)) continue;
    const loop = path.slice(path.indexOf(jump)).map(({ from }) => from);
    const shown = [...loop.slice(0, 8), ...(loop.length > 8 ? ['…'] : []), jump.from].join(' → ');
    diagnostics.error(
      'jump-loop',
      `the jumps ${shown} make a loop; move one of them, or set the rule chain to stop`,
      jump.line,
    );
  }
}

export function markName({ mark }: DraftMark): string {
  return mark === 'skip' ? 'skip' : `trap ${mark}`;
}

function placeMarks(
  drafts: DraftMark[],
  squares: number,
  rules: Rules,
  diagnostics: Diagnostics,
): Layout['marks'] {
  const marks: Layout['marks'] = new Map();
  const whyNot = cannotRoll(rules.dice);
  for (const draft of drafts) {
    const placed: DraftMark = rules.preset === 'basic' ? { ...draft, mark: 'skip' } : draft;
    const { square, mark, line } = placed;
    const badSquare = offBoard(square, squares);
    const badRoll = mark !== 'skip' && whyNot(mark);
    const earlier = marks.get(square);
    if (badSquare) {
      diagnostics.error(
        'mark-off-board',
        `a ${draft.mark === 'skip' ? 'skip' : 'trap'} is on ${square}, but ${badSquare}`,
        line,
      );
    } else if (badRoll) {
      diagnostics.error(
        'impossible-trap',
        `the trap on ${square} needs a ${mark}, but ${badRoll}; change the trap or the dice`,
        line,
      );
    } else if (earlier && earlier.mark !== mark) {
      const message = `square ${square} has a ${markName(placed)} and a ${markName(earlier)}${elsewhere(earlier.line)}; keep one`;
      diagnostics.error('two-marks', message, line);
    } else {
      marks.set(square, earlier ?? placed);
    }
  }
  return marks;
}
