import * as fc from 'fast-check';
import { listTotals, parseDice } from '../src/board/model/dice.ts';
import { OPTION_VALUES } from '../src/board/model/limits.ts';
import { boardOf } from './boards.ts';

const DICE = ['d6', 'd6', 'd4', 'd2', '2d3', '2d6', [1, 1, 2, 3], [2, 2, 4], [1], [3]];

/** Keeps the jumps that the chain rule allows, taking them in order. */
function soundJumps(pairs: [number, number][], chain: string) {
  const jumps: Record<number, number> = {};
  const endOf = (square: number) => (square in jumps ? endOf(jumps[square]) : square);
  for (const [from, to] of pairs) {
    if (from === to || from in jumps) continue;
    if (chain === 'refuse' && (to in jumps || Object.values(jumps).includes(from))) continue;
    if (chain === 'follow' && endOf(to) === from) continue;
    jumps[from] = to;
  }
  return jumps;
}

/** Valid board documents, as a file would hold them, with every option. Some can never be finished. */
function generatedDocuments({ maxSquares = 20, maxPlayers = 3 } = {}) {
  return fc
    .tuple(fc.integer({ min: 6, max: maxSquares }), fc.constantFrom(...DICE))
    .chain(([squares, dice]) => {
      const totals = [...listTotals(parseDice(dice)).keys()];
      const roll = fc.constantFrom(...totals);
      const square = fc.integer({ min: 1, max: squares - 1 });
      const few = { maxLength: Math.ceil(squares / 3), size: 'max' as const };
      return fc
        .record({
          players: fc.integer({ min: 1, max: maxPlayers }),
          pairs: fc.array(fc.tuple(square, fc.integer({ min: 1, max: squares })), few),
          marks: fc.uniqueArray(fc.tuple(square, fc.option(roll, { freq: 2 })), {
            ...few,
            selector: ([at]) => at,
          }),
          rules: fc.record({
            preset: fc.constantFrom(...OPTION_VALUES.preset),
            start: fc.constantFrom(0, 1),
            finish: fc.constantFrom(...OPTION_VALUES.finish),
            capture: fc.constantFrom(...OPTION_VALUES.capture),
            chain: fc.constantFrom(...OPTION_VALUES.chain),
            thirdInARow: fc.constantFrom(...OPTION_VALUES.thirdInARow),
            rollAgainOn: totals.length > 1 ? fc.option(roll, { freq: 3 }) : fc.constant(null),
          }),
        })
        .map(({ players, pairs, marks, rules }) => ({
          squares,
          players,
          jumps: soundJumps(pairs, rules.chain),
          traps: Object.fromEntries(marks.filter(([, frees]) => frees !== null)),
          skips: marks.filter(([, frees]) => frees === null).map(([at]) => at),
          rules: { ...rules, dice },
        }));
    });
}

/** The same, read into boards. */
export const generatedBoards = (limits?) => generatedDocuments(limits).map((document) => boardOf(document));
