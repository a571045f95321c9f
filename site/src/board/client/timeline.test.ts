import { play, PRESETS } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { buildFrames, planSteps } from './timeline.ts';

const boardWith = (rules, jumps = {}) => ({
  squares: 10,
  players: 2,
  jumps,
  traps: {},
  skips: [],
  rules: { ...PRESETS.extended, preset: 'extended', ...rules },
});
const lastSteps = (board, rolls) => planSteps(buildFrames(board, { rolls, rounds: 9 }).at(-1).move);
const lastRoute = (board, rolls) =>
  lastSteps(board, rolls).map(({ type, seat, squares }) => `${seat} ${type} ${squares}`.trim());

test.each(['start', 'swap', 'none'])('frames follow the engine when capture is %s', (capture) => {
  const board = boardWith({ capture }, { 3: 6 });
  const rolls = [2, 1, 1, 5, 2];
  const frames = buildFrames(board, { rolls, rounds: 9 });
  expect(frames.map(({ positions }) => positions)).toEqual(
    [0, 1, 2, 3, 4, 5].map((count) => play(board, { rolls: rolls.slice(0, count) }).positions),
  );
});

test('a piece walks to the end and back when it bounces', () => {
  expect(lastRoute(boardWith({ finish: 'bounce' }), [6, 1, 5])).toEqual(['1 walk 8,9,10', '1 bounce 9,8']);
});

test('a piece walks first, and then rides each jump of a chain', () => {
  expect(lastRoute(boardWith({ chain: 'follow' }, { 3: 8, 8: 5 }), [2])).toEqual([
    '1 walk 2,3',
    '1 jump 8,5',
  ]);
});

test('a walk after a jump is shown after it, and a card where it is drawn', () => {
  const board = {
    ...boardWith({ chain: 'follow' }, { 2: 4 }),
    effects: { 4: ['repeat'], 5: ['draw luck'] },
    decks: { luck: { shuffle: 'always', cards: { 'to 9': 1 } } },
  };
  expect(lastRoute(board, [1, 'to 9'])).toEqual([
    '1 walk 2',
    '1 jump 4',
    '1 repeat',
    '1 walk 5',
    '1 draw',
    '1 leap 9',
  ]);
  const steps = lastSteps(board, [1, 'to 9']);
  expect(steps.map(({ start }) => start)).toEqual([0, ...steps.slice(0, -1).map(({ end }) => end)]);
  expect(steps[4].card).toBe('to 9');
});

test('a blocked piece walks there and returns', () => {
  expect(lastRoute(boardWith({ capture: 'block' }), [2, 2])).toEqual(['2 walk 2,3', '2 block 1']);
});

test('the two pieces of a swap move together', () => {
  const [, mover, other] = lastSteps({ ...boardWith({}), effects: { 2: ['swap leader'] } }, [5, 1]);
  expect(mover).toMatchObject({ seat: 2, squares: [6] });
  expect(other).toMatchObject({ seat: 1, squares: [2], start: mover.start });
});

test('a cancelled turn takes back the mover and the piece that it captured', () => {
  const board = boardWith({ rollAgainOn: 1, thirdInARow: 'cancel' });
  expect(lastRoute(board, [2, 1, 1, 1])).toEqual(['2 cancel 1', '1 cancel 3']);
});
