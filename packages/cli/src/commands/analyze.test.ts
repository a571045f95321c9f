import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardwright, makeFolder } from '../../test/boardwright.ts';

const GOOD = 'squares: 20';
const BAD = 'squares: 20\njumps: { 3: 40 }';

test('a summary opens with the minimum, maximum and mean', async () => {
  const { exit, stdout } = await boardwright(['analyze'], GOOD);
  expect(exit).toBe(0);
  expect(stdout).toMatch(/^stdin: min 4, max \d+, mean \d+\.\d rounds\n/);
});

test("--json prints a line for each file in a folder, an invalid file's too", async () => {
  const folder = makeFolder({ 'a.yaml': BAD, 'more/b.yaml': GOOD, '.hidden': BAD, 'b.yaml~': BAD });
  const { exit, stdout, stderr } = await boardwright(['analyze', folder, '--json', '--games', '10']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { status: 'invalid', source: { key: 'a.yaml' } },
    { status: 'ok', source: { key: 'more/b.yaml' }, simulation: { games: 10 } },
  ]);
  expect(stderr).toContain(`${join(folder, 'a.yaml')}:2: error: the ladder on 3 leads to 40`);
  expect(exit).toBe(2);
});

test('a missing file is exit 2, and holds up no other', async () => {
  const { exit, stdout, stderr } = await boardwright(['analyze', 'missing.yaml', '-'], GOOD);
  expect({ exit, stdout, stderr }).toEqual({
    exit: 2,
    stdout: expect.stringContaining('mean'),
    stderr: expect.stringContaining('missing.yaml: there is no such file'),
  });
});

test('input beyond the size limit is refused by that limit', async () => {
  expect(await boardwright(['analyze'], '#'.repeat(2 ** 20 + 1))).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('1 MiB'),
  });
});

test("a file's name cannot drive the terminal", async () => {
  const { stdout } = await boardwright(['analyze'], '{"name": "a\\u001b[2Jb", "squares": 20}');
  expect(stdout).toMatch(/^a \[2Jb: min/);
});

test.each([[[]], [['play']], [['analyze']]])('the help of %s has examples', async (command) => {
  expect(await boardwright([...command, '--help'])).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining('Examples:'),
  });
});
