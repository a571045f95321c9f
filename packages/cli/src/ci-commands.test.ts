import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { boardwright, makeFolder } from '../test/boardwright.ts';
import { escapeCommands } from './ci-commands.ts';

const NAME = '::error::hi ##[error]there';
const BOARD = `name: "${NAME}"\nsquares: 6\nplayers: 1\n`;
const ENTRANTS = 'entrants: ["::error::a", "##[error]b"]\n';
const findCommands = ({ stdout, stderr }) =>
  `${stdout}\n${stderr}`.split(/[\r\n]/).filter((line) => /^\s*::|##\w*\[/.test(line));

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['::a::b', ': :a::b'],
  [' \t\u0085:::a', ' \t\u0085: ::a'],
  ['a\r::b\n  ::c', 'a\r: :b\n  : :c'],
  ['a ###[b] ##vso[c]', 'a ### [b] ## vso[c]'],
  ['a::b ## c', 'a::b ## c'],
])('%j is printed as %j', (text, escaped) => {
  expect(escapeCommands(text)).toBe(escaped);
});

test.each([
  [['analyze', '--quick'], BOARD],
  [['analyze', '--quick', '--json'], BOARD],
  [['analyze', '--games', '10'], ENTRANTS],
  [['check', '--quick'], BOARD],
  [['convert', '--to', 'json'], BOARD],
  [['analyze', '##[error]gone.yaml'], ''],
  [['play', '--x\n::error::flag'], ''],
  [['play', '--preset', '##[error]'], ''],
])('no line of %j is a command', async (args, file) => {
  const run = await boardwright(args, file);
  expect(run.stdout + run.stderr).toMatch(/error(::|\])/);
  expect(findCommands(run)).toEqual([]);
});

test('JSON keeps the very name', async () => {
  for (const args of ['analyze --quick --json', 'convert --to json'])
    expect(JSON.parse((await boardwright(args.split(' '), BOARD)).stdout).name).toBe(NAME);
});

test('convert never alters a name, and refuses to print a command to a runner', async () => {
  vi.stubEnv('GITHUB_ACTIONS', '').stubEnv('TF_BUILD', '');
  expect((await boardwright(['convert', '--to', 'yaml'], BOARD)).stdout).toContain(NAME);
  vi.stubEnv('GITHUB_ACTIONS', 'true');
  expect(await boardwright(['convert', '--to', 'yaml'], BOARD)).toEqual({
    exit: 2,
    stdout: '',
    stderr: expect.stringContaining('redirect the output to a file'),
  });
});

test('the annotations of --github are still commands', async () => {
  vi.stubEnv('GITHUB_STEP_SUMMARY', '');
  const file = join(makeFolder({ 'a.yaml': BOARD }), 'a.yaml');
  const run = await boardwright(['check', file, '--github', '--target', 'meanRounds=..0.5']);
  expect(findCommands(run)).toEqual([expect.stringMatching(/^::error file=.*a\.yaml,title=Target missed::/)]);
});
