import { expect, test } from 'vitest';
import { dataHref, fileStem, keyStem, mayBeCopyOf, yamlCopyName } from './downloads.ts';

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

test.each([
  ['drafts/Pond 2.yml', 'pond-2', 'Pond 2.yml'],
  ['pond.csv', 'pond', 'pond.csv.yaml'],
])('what is made from %s is named after it', (key, stem, copy) => {
  expect([keyStem(key), yamlCopyName(key)]).toEqual([stem, copy]);
});

test.each([
  ['pond.yaml', 'drafts/pond.yaml', true],
  ['pond (2).yaml', 'pond.yaml', true],
  ['pond.csv (1).yaml', 'drafts/pond.csv', true],
  ['pond.yaml', 'pond.csv', false],
  ['pond.yaml', 'millpond.yaml', false],
])('whether %s may be a download of %s', (name, key, expected) => {
  expect(mayBeCopyOf(name, key)).toBe(expected);
});

test('a data address gives back any text', async () => {
  const text = 'a #b? 100%25 "é" 🎲\n\t<&> ';
  expect(await (await fetch(dataHref('text/plain', text))).text()).toBe(text);
});

test('half of a surrogate pair does not break a data address', () => {
  expect(dataHref('text/plain', 'a\ud800')).toBe('data:text/plain;charset=utf-8,a%EF%BF%BD');
});
