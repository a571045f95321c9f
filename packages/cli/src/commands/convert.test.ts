import { expect, test } from 'vitest';
import { boardwright } from '../../test/boardwright.ts';

test('convert prints the other form, with the name and the flags in it', async () => {
  const run = await boardwright(
    ['convert', '--to', 'csv', '--players', '3'],
    'name: Tiny\nsize: 9\nladders: [[2, 5]]',
  );
  const stdout = '# name: Tiny\n# squares: 9\n# players: 3\nsquare,to,type,mark\n2,5,ladder,\n';
  expect(run).toEqual({ exit: 0, stdout, stderr: '' });
});

test.each([
  [['--to', 'text', '--dice', '2d6'], 'squares: 20\ntraps: { 5: 8 }', 'cannot hold the trap on 5'],
  [['--to', 'json'], 'squares: 2', 'stdin:1: error'],
  [['--to', 'xlsx'], 'squares: 20', 'yaml, json, text, csv, tsv'],
  [['--to', 'svg'], 'squares: 2', 'stdin:1: error'],
  [['--to', 'svg'], 'entrants: [Aino, Eero]', 'tournament file, and only a board can be drawn'],
  [['--to', 'svg'], 'x = 3, y = 1\n3o!', 'life file, and only a board can be drawn'],
  [[], 'squares: 20', '--to'],
])('convert %j prints nothing and says why', async (args, file, words) => {
  const run = await boardwright(['convert', ...args], file);
  expect(run).toEqual({ exit: 2, stdout: '', stderr: expect.stringContaining(words) });
});
