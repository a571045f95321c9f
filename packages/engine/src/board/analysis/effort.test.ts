import { expect, test } from 'vitest';
import { boardOf, diagnosticsOf, resultOf } from '../../../test/boards.ts';
import { compile } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { countRestingStates, getSoloGraph } from '../play/solo-graph.ts';
import { OVER } from '../play/state.ts';
import { scaleAllowance } from '../simulate/budget.ts';
import { measureExperience } from './experience.ts';

const spin = (cards) => ({ spin: { shuffle: 'always', cards } });

test.each([
  ['debts of turns', { effects: { '2-2999': 'miss 100' } }],
  ['debts from cards', { effects: { 5: 'draw spin' }, decks: spin({ 'miss 100': 1 }) }],
  ['draws', { effects: { '2-2999': 'draw spin' }, decks: spin({ nothing: 1 }), rules: { dice: 'd100' } }],
])('a board on which a piece has too many %s is refused', (_, fields) => {
  expect(diagnosticsOf({ squares: 3000, ...fields })).toMatchObject([
    { code: 'beyond-limit', message: expect.stringContaining('250,000 situations') },
  ]);
});

test('the count that the reader limits covers every state between turns', () => {
  const effects = { 3: 'miss 4', 5: ['draw spin', 'swap leader'] };
  const board = compile(boardOf({ squares: 12, effects, decks: spin({ 'miss 3': 1, 'miss 1': 1 }) }));
  const resting = getSoloGraph(board)
    .exploreAll()
    .phases.filter((phase) => phase === OVER);
  expect(resting.length).toBeGreaterThan(40);
  expect(resting.length).toBeLessThanOrEqual(countRestingStates(board));
});

test('counts of players share a graph only where company changes nothing', () => {
  const [plain, waiting] = ['skip', 'wait'].map((effect) =>
    compile(boardOf({ squares: 6, effects: { 3: effect }, rules: { dice: [1] } })),
  );
  expect(getSoloGraph({ ...plain, players: 1 })).toBe(getSoloGraph(plain));
  expect(getSoloGraph({ ...plain, rules: { ...plain.rules } })).not.toBe(getSoloGraph(plain));
  expect([1, 2].map((players) => canFinish({ ...waiting, players }))).toEqual([false, true]);
});

test('slower rolls get a smaller allowance', () => {
  const allow = (squares, rules) => scaleAllowance(compile(boardOf({ squares, rules })), 39);
  expect(allow(10_000, { dice: 'd6' })).toBe(39);
  expect(allow(100, { capture: 'block' })).toBe(13);
  expect(allow(1100, { capture: 'block', dice: 'd100' })).toBe(10);
  const { diagnostics } = resultOf({ squares: 100, rules: { capture: 'block' } }, { maxRolls: 3000 });
  expect(diagnostics[0].message).toContain('the budget is 1,000 on a board with these effects');
});

test('watching stops within a turn whose every roll sets off a run of repeats', () => {
  const effects = { '2-498': 'repeat', 499: 'to 1', 1: 'again' };
  const decks = spin({ 'forward 1': 999, 'to 500': 1 });
  const board = compile(boardOf({ squares: 500, effects, decks, rules: { deck: 'spin', chain: 'stop' } }));
  board.travels.landings = 0;
  expect(measureExperience(board, { seed: 1, maxRounds: 1, maxGames: 10, maxRolls: 1000 })).toBeNull();
  // Beyond the graph's own, which follows every travel once.
  expect(board.travels.landings).toBeLessThan(500 ** 2 / 2 + 60_000);
});
