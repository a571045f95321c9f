import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardwright, makeFolder } from '../../test/boardwright.ts';

const BOARD = '# A draft\nsquares: 30\nplayers: 1\njumps: { 3: 11, 14: 5, 28: 8 }\n';

async function tuned(args, text = BOARD) {
  const out = join(makeFolder({}), 'tuned.yaml');
  return { out, ...(await boardwright(['tune', '--out', out, ...args.split(' ').filter(Boolean)], text)) };
}

test('the written board carries the flags, keeps locks and comments, and passes check', async () => {
  const { out, exit, stdout } = await tuned(
    '--target meanRounds=8..9 --preset basic --lock 1-4 --lock 8 --json',
  );
  expect(exit).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ met: true, board: { jumps: { 3: 11, 28: 8 } } });
  expect(readFileSync(out, 'utf8')).toMatch(/^# A draft\n.*preset: basic/s);
  expect(await boardwright(['check', out])).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining('8 to 9'),
  });
});

test('a target out of reach gives the nearest board and exit 1', async () => {
  const { out, exit, stdout } = await tuned('--target meanRounds=..0.5 --max-changes 1');
  expect([exit, existsSync(out)]).toEqual([1, true]);
  expect(stdout).toContain('The nearest has 1 change.');
});

test.each([
  ['', BOARD, 'add --target meanRounds='],
  ['--lock 20-31', BOARD, 'there is no square 31'],
  ['--lock 9-4', BOARD, 'rising ranges'],
  ['--max-changes 0', BOARD, 'from 1 to'],
  ['', 'name\nAda\nBo\n', 'this is a tournament file'],
])('bad usage writes nothing: %s %j', async (args, text, message) => {
  const { out, exit, stderr } = await tuned(args, text);
  expect([exit, existsSync(out)]).toEqual([2, false]);
  expect(stderr).toContain(message);
});

test('the brief is never written over', async () => {
  const text = 'targets: { meanRounds: { max: 9 } }';
  const folder = makeFolder({ 'draft.yaml': BOARD, '.brief.yaml': text });
  const [file, brief] = ['draft.yaml', '.brief.yaml'].map((name) => join(folder, name));
  const { exit } = await boardwright(['tune', file, '--brief', brief, '--out', brief]);
  expect([exit, readFileSync(brief, 'utf8')]).toEqual([2, text]);
});

test('the input is never written over', async () => {
  const file = join(makeFolder({ 'draft.yaml': BOARD }), 'draft.yaml');
  const { exit } = await boardwright(['tune', file, '--out', file, '--target', 'meanRounds=8..9']);
  expect([exit, readFileSync(file, 'utf8')]).toEqual([2, BOARD]);
});
