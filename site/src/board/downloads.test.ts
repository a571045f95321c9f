import { analyze } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { boardFile, dataHref, fileStem } from './downloads.ts';

const resultOf = (text, key) => analyze(Buffer.from(text), { key });
const BOARD = {
  name: 'A "b": #c',
  squares: 8,
  players: 1,
  jumps: { 2: 5 },
  simulation: { games: 50, seed: 9 },
};

test.each([
  ['Smuggler’s Run 2', 'smuggler-s-run-2'],
  ['../../.profile\u202e', 'profile'],
  ['すごろく', 'すごろく'],
  ['???', 'board'],
  ['NUL', 'nul-board'],
  ['x'.repeat(300), 'x'.repeat(50)],
])('the name %j gives a safe file name', (name, stem) => {
  expect(fileStem(name)).toBe(stem);
});

test('the board file keeps the name, the settings and only the board’s own targets', () => {
  const result = resultOf(JSON.stringify({ ...BOARD, targets: { meanRounds: { max: 30 } } }), 'a.json');
  const yaml = boardFile(result);
  const again = resultOf(yaml, 'b.yaml');
  expect(again).toMatchObject({ name: BOARD.name, board: result.board, simulation: result.simulation });
  expect(again.targets[0]).toMatchObject({ metric: 'meanRounds', max: 30 });
  expect(yaml).not.toContain('unfinishedRate');
});

test('a data address gives back any text', async () => {
  const text = 'a #b? 100%25 "é" 🎲\n\t<&> ';
  expect(await (await fetch(dataHref('text/plain', text))).text()).toBe(text);
});

test('half of a surrogate pair does not break a data address', () => {
  expect(dataHref('text/plain', 'a\ud800')).toBe('data:text/plain;charset=utf-8,a%EF%BF%BD');
});
