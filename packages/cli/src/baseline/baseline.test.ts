import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze } from '@boardwright/engine';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { boardwright, makeFolder } from '../../test/boardwright.ts';
import { Terminal } from '../terminal.ts';
import { Pool } from '../threads/pool.ts';
import { judgeAgainst } from './baseline.ts';

const board = (jumps, players = 1) =>
  `squares: 30\nplayers: ${players}\nrules: { preset: classic }\njumps: { ${jumps} }\n`;
const BEFORE = {
  'boards/same.yaml': board('3: 9'),
  'boards/deep/[é] *.yaml': board('25: 20'),
  'boards/mended.yaml': board('3: 99'),
  'boards/gone.yaml': board('3: 9'),
  'boards/.hidden': '',
};

const git = (cwd, ...args) =>
  execFileSync(
    'git',
    ['-c', 'user.name=a', '-c', 'user.email=a@example.com', '-c', 'commit.gpgsign=false', ...args],
    { cwd, stdio: 'pipe' },
  );

function makeRepository(files) {
  const root = makeFolder(files);
  git(root, 'init');
  git(root, 'add', '.');
  git(root, 'commit', '-m', 'Add boards');
  return root;
}

function edited(root) {
  writeFileSync(join(root, 'boards/deep/[é] *.yaml'), board('25: 2'));
  writeFileSync(join(root, 'boards/mended.yaml'), board('3: 9'));
  writeFileSync(join(root, 'boards/new.yaml'), board('4: 9'));
  for (const name of ['gone.yaml', '.hidden']) rmSync(join(root, 'boards', name));
  return join(root, 'boards');
}

async function compared(before, after, ...flags) {
  const [old, now] = [makeFolder({ 'a.yaml': before }), makeFolder({ 'a.yaml': after })];
  return (await boardwright(['check', now, '--baseline', old, ...flags])).stdout;
}

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ['a git ref', () => 'HEAD'],
  ['a copy of the folder above', () => makeFolder(BEFORE)],
  ['a copy of the folder', () => join(makeFolder(BEFORE), 'boards')],
])('against %s', (_, baseline) => {
  test('each file of a folder is changed, unchanged, mended, new or removed', async () => {
    const { exit, stdout } = await boardwright([
      'check',
      edited(makeRepository(BEFORE)),
      '--baseline',
      baseline(),
    ]);
    expect(stdout).toContain(
      'Since the baseline: games are longer.\n    The slide from 25 now leads to 2, not 20.',
    );
    expect(stdout).toMatch(/meanRounds: .* → .*, \+.*: more than noise\n/);
    expect(stdout).toMatch(/same.yaml.*\n.*\n {2}Unchanged/);
    expect(stdout).toMatch(/mended.yaml.*\n.*\n {2}It was invalid at the baseline/);
    expect(stdout).toMatch(/new.yaml.*\n.*\n {2}New since/);
    expect(stdout).toMatch(/gone.yaml: removed since the baseline\n5 files: 4 passed, 1 removed/);
    expect(exit).toBe(0);
  });

  test('a file named by itself finds its earlier self', async () => {
    const file = join(edited(makeRepository(BEFORE)), 'deep/[é] *.yaml');
    expect((await boardwright(['check', file, '--baseline', baseline()])).stdout).toContain(
      'now leads to 2, not 20',
    );
  });
});

test('unchanged bytes are analysed once', async () => {
  const analyses = vi
    .spyOn(Pool.prototype, 'run')
    .mockImplementation(async (_name, { bytes, ...options }) => analyze(bytes, options));
  onTestFinished(() => analyses.mockRestore());
  const settings = { flags: { quick: true, games: 100 }, threads: 2 };
  const paths = [join(makeRepository(BEFORE), 'boards')];
  for await (const file of judgeAgainst('HEAD', paths, settings, new Terminal(process))) {
    expect(file).toMatchObject({ comparison: { isNews: false } });
  }
  expect(analyses).toHaveBeenCalledTimes(4);
});

test('a difference within the noise of the sample is not called a change', async () => {
  const stdout = await compared(board('25: 20', 2), board('25: 19', 2), '--quick', '--games', '100');
  expect(stdout).toContain('no change in length beyond noise; no change in fairness beyond noise');
});

test('a ladder that favours whoever rolls first makes games less fair', async () => {
  const stdout = await compared(board('', 2), board('1: 30, 2: 30, 3: 30, 4: 30, 5: 30', 2));
  expect(stdout).toContain('games are shorter; games are less fair');
});

test('a loosened target is pointed out', async () => {
  const [before, after] = [5, 50].map((max) => `${board('3: 9')}targets: { meanRounds: { max: ${max} } }`);
  expect(await compared(before, after)).toContain(
    'but the board has not.\n    The target for meanRounds is now at most 50 (before: at most 5).',
  );
});

test('the variables of a git hook do not mislead the search', async () => {
  const root = makeRepository(BEFORE);
  vi.stubEnv('GIT_DIR', join(root, '.git'));
  const { stdout } = await boardwright(['check', join(root, 'boards/same.yaml'), '--baseline', 'HEAD']);
  expect(stdout).toContain('Unchanged');
});

describe('a baseline that cannot be read is refused before any verdict', () => {
  async function expectRefusal(path, ref, message) {
    const stderr = expect.stringContaining(message);
    expect(await boardwright(['check', path, `--baseline=${ref}`])).toEqual({ exit: 2, stdout: '', stderr });
  }

  test('an unknown ref', () => expectRefusal(makeRepository(BEFORE), 'mian', 'git knows no such ref'));
  test('a ref like an option', () => expectRefusal(makeRepository(BEFORE), '--all', 'begin with "-"'));
  test('files in no repository', () =>
    expectRefusal(makeFolder(BEFORE), 'HEAD', 'cannot be looked up as a git ref'));
  test('standard input', () => expectRefusal('-', 'HEAD', 'standard input has none'));

  test('a ref beyond a shallow clone', async () => {
    const [origin, clone] = [makeRepository(BEFORE), makeFolder({})];
    git(origin, 'commit', '--allow-empty', '-m', 'Move on');
    git(clone, 'clone', '--depth=1', `file://${origin}`, '.');
    await expectRefusal(clone, 'HEAD^1', 'shallow clone');
  });

  test('a machine without git', async () => {
    const root = makeRepository(BEFORE);
    vi.stubEnv('PATH', makeFolder({}));
    await expectRefusal(root, 'HEAD', 'git is not installed');
  });
});
