import { play, PRESETS } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { buildFrames, traceRoute } from './timeline.ts';

const boardWith = (rules, jumps = {}) => ({
  squares: 10,
  players: 2,
  jumps,
  traps: {},
  skips: [],
  rules: { ...PRESETS.extended, preset: 'extended', ...rules },
});
const lastRoute = (board, rolls) => traceRoute(buildFrames(board, { rolls, rounds: 9 }).at(-1).move);

test.each(['start', 'swap', 'none'])('frames follow the engine when capture is %s', (capture) => {
  const board = boardWith({ capture }, { 3: 6 });
  const rolls = [2, 1, 1, 5, 2];
  const frames = buildFrames(board, { rolls, rounds: 9 });
  expect(frames.map(({ positions }) => positions)).toEqual(
    [0, 1, 2, 3, 4, 5].map((count) => play(board, { rolls: rolls.slice(0, count) }).positions),
  );
});

test('a piece walks to the end and back when it bounces', () => {
  expect(lastRoute(boardWith({ finish: 'bounce' }), [6, 1, 5])).toEqual({ walk: [8, 9, 10, 9, 8], ride: [] });
});

test('a piece walks first, and then rides each jump of a chain', () => {
  expect(lastRoute(boardWith({ chain: 'follow' }, { 3: 8, 8: 5 }), [2])).toEqual({
    walk: [2, 3],
    ride: [8, 5],
  });
});
