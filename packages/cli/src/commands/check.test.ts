import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardwright, makeFolder } from '../../test/boardwright.ts';

// From any square, one roll in six lands on the last: the mean is 6 rounds.
const SIX = 'squares: 6\nplayers: 1\nrules: { preset: classic, start: 1, finish: stay }\n';
const wanting = (limit) => `${SIX}targets:\n  meanRounds: ${limit}\n`;

test('a verdict shows the value and the limit, and passing exits 0', async () => {
  const { exit, stdout } = await boardwright(['check'], wanting('{ min: 5, max: 7 }'));
  expect(stdout).toMatch(/pass +meanRounds is 6 \(exact\), wanted 5 to 7/);
  expect(exit).toBe(0);
});

test('a missed target exits 1, and a flag beats the file', async () => {
  const { exit, stdout } = await boardwright(['check', '--target', 'meanRounds=..5'], wanting('{ max: 7 }'));
  expect(stdout).toMatch(/fail +meanRounds is 6 \(exact\), wanted at most 5/);
  expect(exit).toBe(1);
});

test('an interval across the limit is shown, and does not pass', async () => {
  const { exit, stdout } = await boardwright(['check', '--quick'], wanting('{ max: 6 }'));
  expect(stdout).toMatch(/unclear +meanRounds is [\d.]+ \(5[\d.]+ to 6[\d.]+\), wanted at most 6; about/);
  expect(exit).toBe(1);
});

test('invalid and missing files exit 2, and stand in the reports beside the others', async () => {
  const folder = makeFolder({ 'in/bad.yaml': 'squares: 10\njumps:\n  3: 40\n', 'in/deep/six.yaml': SIX });
  const [markdown, junit] = [join(folder, 'out/pr.md'), join(folder, 'out/junit.xml')];
  const files = [join(folder, 'in'), join(folder, 'gone.yaml')];
  const { exit, stdout, stderr } = await boardwright([
    'check',
    ...files,
    '--markdown',
    markdown,
    '--junit',
    junit,
  ]);
  expect(exit).toBe(2);
  expect(stdout).toContain('3 files: 1 without a result, 1 invalid, 1 passed');
  expect(stderr).toContain('bad.yaml:3: error: the ladder on 3');
  expect(stderr).toContain('gone.yaml: error: there is no such file');
  for (const report of [markdown, junit]) {
    for (const name of ['bad.yaml', 'six.yaml', 'gone.yaml'])
      expect(readFileSync(report, 'utf8')).toContain(name);
  }
});

test('a report never takes the place of a board', async () => {
  const board = join(makeFolder({ 'six.yaml': SIX }), 'six.yaml');
  expect((await boardwright(['check', board, '--markdown', board])).exit).toBe(2);
  expect(readFileSync(board, 'utf8')).toBe(SIX);
});

test('a report that cannot be written exits 3', async () => {
  const out = join(makeFolder({ file: '' }), 'file/junit.xml');
  expect((await boardwright(['check', '--junit', out], SIX)).exit).toBe(3);
  expect(existsSync(out)).toBe(false);
});
