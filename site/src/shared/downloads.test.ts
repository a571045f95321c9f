import { expect, test } from 'vitest';
import { dataHref, fileStem } from './downloads.ts';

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

test('a data address gives back any text', async () => {
  const text = 'a #b? 100%25 "é" 🎲\n\t<&> ';
  expect(await (await fetch(dataHref('text/plain', text))).text()).toBe(text);
});

test('half of a surrogate pair does not break a data address', () => {
  expect(dataHref('text/plain', 'a\ud800')).toBe('data:text/plain;charset=utf-8,a%EF%BF%BD');
});
