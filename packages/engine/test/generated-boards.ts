import * as fc from 'fast-check';
import { listTotals, parseDice } from '../src/board/model/dice.ts';
import { OPTION_VALUES } from '../src/board/model/limits.ts';
import { readBoard } from '../src/index.ts';
import { boardOf, bytesOf } from './boards.ts';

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

/** Valid board documents, as a file would hold them, with jumps, traps, skips and their options. Some can never be finished. */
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
            capture: fc.constantFrom('start', 'none', 'swap'),
            chain: fc.constantFrom(...OPTION_VALUES.chain),
            thirdInARow: fc.constantFrom('move', 'forfeit', 'restart'),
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

const CARDS = [
  ...[
    'forward 1',
    'forward 2',
    'forward 4',
    'back 1',
    'back 3',
    'to start',
    'to 5',
    'next red',
    'next blue 2',
  ],
  ...['miss 1', 'miss 2', 'again', 'swap leader', 'swap last', 'nothing'],
];

/** Boards with every effect, card and option. Without `memory`, only those that the solver takes. */
export function generatedEffectBoards({ maxSquares = 14, maxPlayers = 3, memory = false } = {}) {
  const deck = fc.record({
    shuffle: fc.constantFrom('always', ...(memory ? ['empty'] : [])),
    cards: fc
      .array(fc.constantFrom(...CARDS), { minLength: 1, maxLength: 5 })
      .map((cards) => ['forward 3', ...cards]),
  });
  return fc
    .tuple(fc.integer({ min: 8, max: maxSquares }), fc.constantFrom('d4', 'd3', '2d2', '2d3'))
    .chain(([squares, dice]) => {
      const square = fc.integer({ min: 1, max: squares - 1 });
      const thrown = fc.constantFrom('2', '3', '2 or 3', ...(dice[0] === '2' ? ['doubles', '1+2'] : []));
      const some = (effect, most) =>
        fc.dictionary(square.map(String), effect, { maxKeys: most, noNullPrototype: true });
      const moves = fc.oneof(
        square.map((to) => `to ${to}`),
        fc.constantFrom('repeat', 'draw luck', 'draw luck', 'to start'),
      );
      const marks = fc.oneof(
        thrown.map((each) => `trap ${each}`),
        fc.constantFrom('skip', 'miss 2', 'wait', 'again', 'again', 'swap leader', 'swap last'),
      );
      const byDice = fc.record(
        {
          rollAgainOn: thrown,
          trapRoll: fc.constant('walk'),
          opening: thrown.map((each) => ({ [each]: 6 })),
        },
        { requiredKeys: [] },
      );
      return fc
        .record({
          players: fc.integer({ min: 1, max: maxPlayers }),
          slots: fc.tuple(some(moves, 3), some(marks, 4), some(fc.constantFrom('safe', 'stop'), 2)),
          decks: fc.record({ luck: deck, turn: deck }),
          turn: fc.oneof(byDice, byDice, fc.constant({ deck: 'turn' })),
          rules: fc.record({
            start: fc.constantFrom(0, 1),
            finish: fc.constantFrom(...OPTION_VALUES.finish),
            capture: fc.constantFrom(...OPTION_VALUES.capture),
            chain: fc.constantFrom('stop', 'follow'),
            thirdInARow: fc.constantFrom(
              ...OPTION_VALUES.thirdInARow.filter((each) => memory || each !== 'cancel'),
            ),
          }),
        })
        .map(({ players, slots, decks, turn, rules }) => {
          const effects = {};
          for (const [at, effect] of slots.flatMap(Object.entries)) (effects[at] ??= []).push(effect);
          return {
            squares,
            players,
            effects,
            decks,
            colours: ['red', 'blue'],
            rules: { ...rules, ...turn, dice },
          };
        });
    })
    .map((document) => readBoard(bytesOf(document)).design?.board)
    .filter(Boolean);
}
