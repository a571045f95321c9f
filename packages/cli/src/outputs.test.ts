import {
  appendFileSync,
  createReadStream,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { boardwright, makeFolder } from '../test/boardwright.ts';

const BOARD = 'squares: 6\nplayers: 1\ntargets: { meanRounds: { max: 50 } }\n';
const FILES = {
  'a.yaml': BOARD,
  'b.yaml': `# Mine\n${BOARD}`,
  'broken.yaml': 'squares: [',
  unnamed: BOARD,
  'notes.md': 'My notes.\n',
  'empty.txt': '',
  'in/c.yaml': BOARD,
  'in/README.md': 'About.\n',
};

let folder: string;
beforeEach(() => {
  folder = makeFolder(FILES);
  symlinkSync('a.yaml', `${folder}/soft.xml`);
  symlinkSync('broken.yaml', `${folder}/soft-broken.xml`);
  linkSync(`${folder}/a.yaml`, `${folder}/hard.xml`);
});
/** `@` stands for the folder. Paths are not normalised, as a shell would not. */
const run = (line, input?) => boardwright(line.replaceAll('@', `${folder}/`).split(' '), input);
const read = (name) => readFileSync(`${folder}/${name}`, 'utf8');
const listCopies = () => readdirSync(folder).filter((name) => name.endsWith('~'));

test.each([
  ['check --junit @a.yaml @b.yaml', 'is a game file'],
  ['check --markdown @broken.yaml @b.yaml', 'is a game file'],
  ['check --markdown @unnamed @b.yaml', 'is a game file'],
  ['check --junit @soft-broken.xml @b.yaml', 'is a game file'],
  ['analyze --html @a.yaml @b.yaml', 'is a game file'],
  ['submit --junit @a.yaml @b.yaml', 'is a game file'],
  ['check @a.yaml --junit @soft.xml', 'is being read'],
  ['check @in --markdown @in/README.md', 'is being read'],
  ['tune @a.yaml --out @hard.xml', 'is being read'],
  ['tune @a.yaml --out @new/../a.yaml', 'is being read'],
  ['check @a.yaml --markdown @out --junit @new/../out', '--markdown writes this file too'],
])('%s is refused before any work', async (line, reason) => {
  const before = readdirSync(folder);
  expect(await run(line)).toEqual({ exit: 2, stdout: '', stderr: expect.stringContaining(reason) });
  expect(readdirSync(folder)).toEqual(before);
  for (const [name, text] of Object.entries(FILES)) expect(read(name)).toBe(text);
});

test('the file behind standard input is an input', async () => {
  const stdin = createReadStream('', { fd: openSync(`${folder}/a.yaml`, 'r'), autoClose: false });
  const { exit, stderr } = await run('tune --out @a.yaml', stdin);
  stdin.close();
  expect([exit, stderr]).toEqual([2, expect.stringContaining('is being read')]);
});

test('a report takes the place of an earlier one or an empty file, with no copy and no warning', async () => {
  for (const players of [1, 2]) {
    const line = `check @in --players ${players} --markdown @empty.txt --junit @in/junit.xml`;
    expect(await run(line)).toMatchObject({ exit: 0, stderr: expect.not.stringContaining('warning') });
  }
  expect(read('empty.txt')).toMatch(/^## Boardwright, 1 file/);
  expect([listCopies(), readdirSync(`${folder}/in`)]).toEqual([[], ['README.md', 'c.yaml', 'junit.xml']]);
});

test('a report keeps a copy of any other file, and says so first', async () => {
  const { exit, stderr } = await run('check @a.yaml --markdown @notes.md');
  expect([exit, read('notes.md.~1~')]).toEqual([0, FILES['notes.md']]);
  expect(stderr).toMatch(/warning: this file exists.*\n.*kept as .*notes\.md\.~1~/);
});

test('tune keeps a copy of the board that it replaces, and makes none when run again', async () => {
  const first = await run('tune @a.yaml --out @b.yaml');
  expect([first.exit, first.stderr]).toEqual([0, expect.stringMatching(/this file exists[^]*b\.yaml\.~1~/)]);
  expect((await run('tune @a.yaml --out @b.yaml')).exit).toBe(0);
  expect([read('b.yaml'), listCopies(), read('b.yaml.~1~')]).toEqual([
    BOARD,
    ['b.yaml.~1~'],
    FILES['b.yaml'],
  ]);

  await run('tune @a.yaml --players 2 --out @b.yaml');
  expect([read('b.yaml.~1~'), read('b.yaml.~2~')]).toEqual([FILES['b.yaml'], BOARD]);
});

test('a device takes any number of reports', async () => {
  expect((await run('check @a.yaml --markdown /dev/null --junit /dev/null')).exit).toBe(0);
});

test('a report that somebody has added to is kept before it is replaced', async () => {
  await run('check @a.yaml --markdown @report.md');
  appendFileSync(`${folder}/report.md`, 'My notes.\n');
  await run('check @a.yaml --markdown @report.md');
  expect(read('report.md.~1~')).toContain('My notes.');
});
