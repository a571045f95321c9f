import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { boardwright, makeFolder } from '../test/boardwright.ts';

const BOARD = 'squares: 6\nplayers: 1\n';
const PICTURE = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
const OTHERS = {
  AUTHORS: 'Aino\nEero\nIlse\n',
  'README.md': '# Boards\n\nNote: these are drafts.\n- one: [\n',
  'README.txt': 'Our boards\n',
  'large.jpg': Buffer.alloc(2 ** 20 + 1),
  photo: PICTURE,
  'rules.pdf': '%PDF-1.4\n',
};
const listPassedOver = (stderr) =>
  [...stderr.matchAll(/^(.*): note: passed over/gm)].map(([, path]) => basename(path));

test.each(['check', 'analyze'])(
  '%s passes over what is no game in a folder, with a note',
  async (command) => {
    const { exit, stderr } = await boardwright([command, makeFolder({ ...OTHERS, 'a.yaml': BOARD })]);
    expect([exit, listPassedOver(stderr)]).toEqual([0, Object.keys(OTHERS)]);
  },
);

test('a folder of nothing but such files is an error, and submit sends none of them', async () => {
  const { exit, stderr } = await boardwright([
    'submit',
    makeFolder(OTHERS),
    '--uploads-bucket',
    'one',
    '--site-bucket',
    'two',
  ]);
  expect([exit, listPassedOver(stderr)]).toEqual([2, Object.keys(OTHERS)]);
  expect(stderr).toContain('this folder has no game files');
});

test.each([
  ['b.yaml', 'Some words\n'],
  ['README.yaml', 'squares: ['],
  ['b.csv', PICTURE],
  ['b.txt', '1OO 2\n3 2 1\n'],
  ['b.board', 'squares: 2\n'],
])('%s may be a broken game, and stays an error', async (name, text) => {
  const { exit, stdout } = await boardwright(['check', makeFolder({ [name]: text, 'a.yaml': BOARD })]);
  expect([exit, stdout]).toEqual([2, expect.stringContaining('2 files: 1 invalid, 1 passed')]);
});

test('a file that is named is never passed over', async () => {
  expect((await boardwright(['check', join(makeFolder(OTHERS), 'rules.pdf')])).stdout).toContain('1 invalid');
});

test('a game is judged whatever it is called', async () => {
  const folder = makeFolder({
    'README.md': BOARD,
    'club.md': 'name\nAino\nEero\n',
    'wide.md': Buffer.from('\ufeffname\nAino\nEero\n', 'utf16le'),
    'glider.png': 'x = 3, y = 3\nbo$2bo$3o!\n',
  });
  expect((await boardwright(['check', folder])).stdout).toContain('4 files: 4 passed');
});

test('a named pipe is passed over in a folder, and read when it is named', async () => {
  const folder = makeFolder({ 'a.yaml': BOARD });
  const pipe = join(folder, 'pipe.yaml');
  execFileSync('mkfifo', [pipe]);
  symlinkSync(pipe, join(folder, 'link.yaml'));
  const { exit, stderr } = await boardwright(['check', folder]);
  expect([exit, listPassedOver(stderr)]).toEqual([0, ['link.yaml', 'pipe.yaml']]);

  const [named] = await Promise.all([boardwright(['check', pipe]), writeFile(pipe, BOARD)]);
  expect(named).toMatchObject({ exit: 0, stderr: expect.stringContaining('waiting for a program') });
});

test('a name that is not UTF-8 is an error that says so', async () => {
  const folder = makeFolder({ 'a.yaml': BOARD });
  writeFileSync(Buffer.from(join(folder, 'caf\xe9.yaml'), 'latin1'), BOARD);
  expect(await boardwright(['check', folder])).toEqual({
    exit: 2,
    stdout: expect.stringContaining('1 passed'),
    stderr: expect.stringContaining('caf\ufffd.yaml: error: its name is not valid UTF-8; rename it'),
  });
});

test('a README that is gone is not a game removed since the baseline', async () => {
  const [now, then] = [
    makeFolder({ 'a.yaml': BOARD }),
    makeFolder({ 'a.yaml': BOARD, 'README.md': 'Hello' }),
  ];
  expect((await boardwright(['check', now, '--baseline', then])).stdout).toContain('1 file: 1 passed');
});
