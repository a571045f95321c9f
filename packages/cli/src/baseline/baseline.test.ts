import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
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
    expect(stdout).toContain('Since the baseline: games are longer;');
    expect(stdout).toContain('\n    The slide from 25 now leads to 2, not 20.');
    expect(stdout).toMatch(/mean time: [\d.]+ minutes → [\d.]+ minutes, a real difference\n/);
    expect(stdout).toMatch(/same.yaml.*\n( .*\n)+ {2}Unchanged/);
    expect(stdout).toMatch(/mended.yaml.*\n( .*\n)+ {2}It was invalid at the baseline/);
    expect(stdout).toMatch(/new.yaml.*\n( .*\n)+ {2}New since/);
    expect(stdout).toMatch(/gone.yaml: removed since the baseline\n.*\n5 files: 4 passed, 1 removed/);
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
    expect(file).toMatchObject({ comparison: { status: 'unchanged' } });
  }
  expect(analyses).toHaveBeenCalledTimes(4);
});

test('a difference within the noise of the sample is not called a change', async () => {
  const stdout = await compared(board('25: 20', 2), board('25: 19', 2), '--quick', '--games', '100');
  expect(stdout).toContain('no change in length beyond noise; no change in fairness beyond noise');
});

test('a ladder that favours whoever rolls first makes games less fair', async () => {
  const stdout = await compared(board('', 2), board('1: 30, 2: 30, 3: 30, 4: 30, 5: 30', 2));
  expect(stdout).toContain('games are less fair; games are shorter');
});

test('a loosened target is pointed out', async () => {
  const [before, after] = [5, 50].map((max) => `${board('3: 9')}targets: { meanRounds: { max: ${max} } }`);
  expect(await compared(before, after)).toContain(
    'but the board has not.\n    regression: Loosened the target for mean length to at most 50 rounds (before: at most 5 rounds).',
  );
});

async function checkJson(root, ...flags) {
  const line = ['check', join(root, 'boards'), '--baseline', 'HEAD', '--fail-on', 'regression', '--json'];
  return JSON.parse((await boardwright([...line, ...flags])).stdout);
}

describe("a pull request that deletes a board's targets and adds four traps", () => {
  const PUDDLE = `squares: 64\nplayers: 2-3\nrules: { preset: classic, finish: overshoot }\njumps: { 3: 14, 30: 12, 42: 53 }\n`;
  const TARGETS = 'targets:\n  meanMinutes: { max: 18 }\n  longWaitRate: { max: 10% }\n';

  async function review(...flags) {
    const root = makeRepository({
      'boards/a.yaml': board('25: 20'),
      'boards/puddle.yaml': PUDDLE + TARGETS,
      'boards/.brief.yaml': TARGETS,
    });
    writeFileSync(join(root, 'boards/a.yaml'), board('25: 2'));
    writeFileSync(join(root, 'boards/puddle.yaml'), `${PUDDLE}traps: { 10: 6, 17: 6, 23: 6, 27: 6 }\n`);
    const line = ['check', join(root, 'boards'), '--baseline', 'HEAD', '--markdown', join(root, 'pr.md')];
    const { exit } = await boardwright([...line, ...flags.map((flag) => flag.replace('ROOT', root))]);
    return { exit, comment: readFileSync(join(root, 'pr.md'), 'utf8') };
  }

  test('fails on regression, and its comment leads with the waiting', async () => {
    const { exit, comment } = await review('--fail-on', 'regression');
    expect(comment.match(/^(###|-|\|) .*/gm).slice(0, 7)).toEqual([
      expect.stringMatching(/puddle.yaml`: regressed$/),
      expect.stringMatching(/New problem: With 3 players, someone is stuck for 6 turns or more/),
      expect.stringContaining('Removed the target for mean time: at most 18 minutes.'),
      expect.stringContaining('Removed the target for games with a long wait: at most 10%.'),
      '| With 3 players | Before | After | Meaning |',
      expect.anything(),
      expect.stringMatching(/^\| Games with a long wait \| 0% \| ≈\d\d/),
    ]);
    expect(comment.replace(/`.*`/g, '')).not.toMatch(/[a-z\d][A-Z]/);
    expect(exit).toBe(1);
  });

  test('fails the brief', async () => {
    const { exit, comment } = await review('--brief', 'ROOT/boards/.brief.yaml');
    expect(comment).toContain("Now misses the brief's target for games with a long wait with 2–3 players");
    expect(exit).toBe(1);
  });

  test('passes under neither flag, but is warned of', async () => {
    const { exit, comment } = await review();
    expect(comment).toMatch(
      /^## .*2 passed; 1 with a regression\n\n### ⚠️ .*puddle.yaml`: passed, but with a regression/,
    );
    expect(exit).toBe(0);
  });
});

describe('a renamed file is followed', () => {
  const [OLD, NEW] = ['boards/old/été à deux.yaml', 'boards/new/mare "é".yaml'];
  const TEXT = `name: The pond\ndescription: A short race for the very young\n${board('25: 20')}`;
  const EDITED = TEXT.replace('25: 20', '25: 19');
  const REWRITTEN = '{"squares":30,"players":1,"jumps":{"25":19},"rules":{"preset":"classic"}}';
  const move = (root, from = OLD, to = NEW) => git(root, 'mv', from, to);
  const commit = (root) => git(root, 'commit', '-am', 'Go on');
  const write = (text) => (root) => writeFileSync(join(root, NEW), text);

  test.each([
    ['staged', [move], 'unchanged'],
    ['moved without git', [(root) => renameSync(join(root, OLD), join(root, NEW))], 'unchanged'],
    ['staged, and edited', [move, write(EDITED)], 'changed'],
    ['staged, and rewritten', [move, write(REWRITTEN)], 'changed'],
    ['committed with an edit', [move, write(EDITED), commit], 'changed'],
    [
      'committed under two names, and then rewritten',
      [
        (root) => move(root, OLD, 'draft'),
        commit,
        (root) => move(root, 'draft'),
        commit,
        write(REWRITTEN),
        commit,
      ],
      'changed',
    ],
  ])('%s', async (_, steps, status) => {
    const root = makeRepository({ [OLD]: TEXT });
    git(root, 'tag', 'base');
    mkdirSync(join(root, 'boards/new'));
    for (const step of steps) step(root);
    expect(await checkJson(root, '--baseline', 'base')).toMatchObject({
      exitCode: 0,
      files: [{ path: join(root, NEW), baseline: { status, renamedFrom: join(root, OLD) } }],
    });
  });

  test.each(['shelf.yaml', 'boards/.hidden.yaml'])(
    'but one that becomes %s, and is not checked, is gone',
    async (name) => {
      const root = makeRepository({ [OLD]: TEXT, 'boards/a.yaml': board('3: 9') });
      move(root, OLD, name);
      const { exitCode, files } = await checkJson(root);
      expect(files[1]).toMatchObject({
        grade: 'regression',
        baseline: { regressions: [{ type: 'removed-file' }] },
      });
      expect(exitCode).toBe(1);
    },
  );
});

test('a file that breaks, or a link that goes, is a regression; a broken file or a picture that goes is none', async () => {
  const root = makeRepository({ ...BEFORE, 'boards/cover.png': 'x' });
  symlinkSync('same.yaml', join(root, 'boards/link.yaml'));
  git(root, 'add', '.');
  git(root, 'commit', '-m', 'Add a link');
  for (const name of ['mended.yaml', 'cover.png', 'link.yaml']) rmSync(join(root, 'boards', name));
  writeFileSync(join(root, 'boards/gone.yaml'), 'squares: [');
  const { files } = await checkJson(root, '--quick');
  expect(
    files.map(({ grade, baseline }) => [grade, ...baseline.regressions.map(({ type }) => type)]),
  ).toEqual([['pass'], ['invalid', 'broken'], ['pass'], ['regression', 'removed-file'], ['removed']]);
});

test('a tournament that an added name broke is told which pairings moved', async () => {
  const cup = (entrants) => `format: bracket\nentrants: ${entrants}\nresults: [{ winner: A, loser: D }]`;
  expect(await compared(cup(4), cup(5))).toMatch(
    /2 pairings moved: A v D \(round 1, board 1\).*E was added/s,
  );
});

test('a verdict that got worse is told for the counts at which it did', async () => {
  const [before, after] = ['', '25: 12'].map(
    (jumps) => `${board(jumps, '1-3')}targets: { meanMinutes: { max: 3.7 } }`,
  );
  expect(await compared(before, after)).toMatch(
    /regression: Now misses the target for mean time with 2 players: /,
  );
});

test('a problem that the board had is no regression', async () => {
  const stuck = (jumps) => `${board(jumps)}traps: { 4: 6, 7: 6, 9: 6, 12: 6, 15: 6, 21: 6 }`;
  const stdout = await compared(stuck('25: 20'), stuck('25: 19'), '--fail-on', 'regression');
  expect(stdout).toMatch(/problem +Someone is stuck[^]*1 file: 1 passed\n/);
});

describe('the shared brief is compared too', () => {
  const brief = (minutes) => `# Ours\ntargets:\n  meanMinutes: { max: ${minutes} }\n`;
  const BOARDS = { 'boards/a.yaml': board('3: 9', '1-2'), 'boards/b.yaml': board('4: 9', '1-2') };

  test.each(['git', 'a folder'])('a loosened one is told once, on its own line, against %s', async (kind) => {
    const files = { ...BOARDS, 'boards/shop.yaml': brief(20) };
    const root = makeRepository(files);
    const path = join(root, 'boards/shop.yaml');
    writeFileSync(path, brief(30));
    const baseline = kind === 'git' ? 'HEAD' : makeFolder(files);
    expect(await checkJson(root, '--brief', path, '--baseline', baseline)).toMatchObject({
      exitCode: 1,
      files: [
        { path, grade: 'regression', baseline: { regressions: [{ type: 'loosened-target', line: 3 }] } },
        { grade: 'pass' },
        { grade: 'pass' },
      ],
    });
  });

  test('a new one that narrows the range of players is a regression', async () => {
    const root = makeRepository(BOARDS);
    writeFileSync(join(root, 'brief.yaml'), 'players: 2');
    const { files } = await checkJson(root, '--brief', join(root, 'brief.yaml'));
    expect(files[0].baseline.regressions).toMatchObject([{ message: 'No longer judged with 1 player.' }]);
  });

  test('one that is hidden and tightened is no removed board', async () => {
    const root = makeRepository({ ...BOARDS, 'boards/shop.yaml': brief(20) });
    git(root, 'mv', 'boards/shop.yaml', 'boards/.brief.yaml');
    writeFileSync(join(root, 'boards/.brief.yaml'), brief(19));
    const { exitCode, files } = await checkJson(root, '--brief', join(root, 'boards/.brief.yaml'));
    expect([exitCode, ...files.map(({ grade }) => grade)]).toEqual([0, 'brief', 'pass', 'pass']);
  });

  test('one that the baseline does not reach is taken as it is, with a note', async () => {
    const elsewhere = join(makeRepository({ 'brief.yaml': brief(20) }), 'brief.yaml');
    writeFileSync(elsewhere, brief(30));
    const line = ['check', makeRepository(BOARDS), '--baseline', 'HEAD', '--fail-on', 'regression'];
    const { exit, stderr } = await boardwright([...line, '--brief', elsewhere]);
    expect(stderr).toContain('the baseline does not reach this brief');
    expect(exit).toBe(0);
  });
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
