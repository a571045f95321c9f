import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { boardwright, makeFolder } from '../../test/boardwright.ts';

// From any square, one roll in six lands on the last: the mean is 6 rounds.
const SIX = 'squares: 6\nplayers: 1\nrules: { preset: classic, start: 1, finish: stay }\n';
const wanting = (limit) => `${SIX}targets:\n  meanRounds: ${limit}\n`;

test('a verdict shows the value and the limit, and passing exits 0', async () => {
  const { exit, stdout } = await boardwright(['check'], wanting('{ min: 5, max: 7 }'));
  expect(stdout).toMatch(/pass +mean length: 6.0 rounds, wanted 5 to 7 rounds/);
  expect(exit).toBe(0);
});

test('a missed target exits 1, and a flag beats the file', async () => {
  const { exit, stdout } = await boardwright(['check', '--target', 'meanRounds=..5'], wanting('{ max: 7 }'));
  expect(stdout).toMatch(/fail +mean length: 6.0 rounds, wanted at most 5 rounds/);
  expect(exit).toBe(1);
});

test('an interval across the limit is shown, and does not pass', async () => {
  const { exit, stdout } = await boardwright(['check', '--quick'], wanting('{ max: 6 }'));
  expect(stdout).toMatch(
    /unclear +mean length: ≈[\d.]+ rounds \(5[\d.]+ to 6[\d.]+\), wanted at most 6 rounds; about/,
  );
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

const STUCK =
  'squares: 30\nplayers: 1\nrules: { preset: classic }\ntraps: { 4: 6, 7: 6, 9: 6, 12: 6, 15: 6, 21: 6 }\n';
const RACE = 'squares: 30\nplayers: 2-4\nrules: { preset: classic }\njumps: { 3: 9, 25: 20 }\n';

describe('--fail-on', () => {
  test('a problem is shown with its advice, and fails only when asked to', async () => {
    const [plain, strict] = [
      await boardwright(['check'], STUCK),
      await boardwright(['check', '--fail-on', 'problem'], STUCK),
    ];
    expect(plain.stdout).toMatch(/problem +Someone is stuck.*\n +Remove the traps/);
    expect([plain.exit, strict.exit]).toEqual([0, 1]);
    expect(strict.stdout).toContain('1 file: 1 with a problem');
  });

  test('a remark is no problem', async () => {
    const { exit, stdout } = await boardwright(['check', '--fail-on', 'problem'], SIX);
    expect(stdout).toMatch(/remark +Nothing happens/);
    expect(exit).toBe(0);
  });

  test.each([
    [
      'check --fail-on problems',
      'Give problem or regression, or both with a comma between, and not "problems"',
    ],
    ['check --fail-on problem,', 'and not ""'],
    ['check --fail-on regression --fail-on problem', 'add --baseline with a git ref'],
    ['check --fail-on problem --quick', '--quick looks for no problems'],
    [
      'submit a.yaml --stack S --fail-on problem,regression',
      'run "check --baseline REF --fail-on regression"',
    ],
  ])('%s is refused', async (line, message) => {
    const stderr = expect.stringContaining(message);
    expect(await boardwright(line.split(' '), SIX)).toEqual({ exit: 2, stdout: '', stderr });
  });
});

test('a target has one line for each verdict, which names its counts of players', async () => {
  const { stdout } = await boardwright(['check', '--target', 'meanMinutes=..5.5'], RACE);
  expect(stdout.match(/.*mean time.*/g)).toEqual([
    expect.stringMatching(
      /pass +mean time with 2–3 players: [\d.]+ and [\d.]+ minutes, wanted at most 5.5 minutes$/,
    ),
    expect.stringMatching(/fail +mean time with 4 players: [\d.]+ minutes, wanted at most 5.5 minutes$/),
  ]);
});

test("a variant's verdicts are in the JSON, and leave the exit code alone", async () => {
  const board = `${wanting('{ max: 7 }')}variants: { long: { squares: 60 } }\n`;
  const { exit, stdout } = await boardwright(['check', '--json', '--fail-on', 'problem'], board);
  expect(JSON.parse(stdout).files[0].variants).toMatchObject([
    { name: 'long', targets: [{ verdict: 'fail' }, {}] },
  ]);
  expect(exit).toBe(0);
});

test('--json prints one document that follows its schema, with bad files in it', async () => {
  const folder = makeFolder({
    'bad.yaml': 'squares: 1',
    'stuck.yaml': STUCK,
    'life.yaml': 'pattern: glider',
  });
  const old = makeFolder({ 'stuck.yaml': SIX, 'gone.yaml': SIX });
  const line = ['check', folder, join(folder, 'none.yaml'), '--baseline', old, '--json', '--github'];
  const { exit, stdout, stderr } = await boardwright([...line, '--fail-on', 'regression']);
  const report = JSON.parse(stdout);
  const schema = JSON.parse(readFileSync(new URL('../../../../schemas/check.json', import.meta.url), 'utf8'));
  const ajv = new Ajv();
  expect(ajv.validate(schema, report) || ajv.errors).toBe(true);
  expect(report).toMatchObject({
    exitCode: 2,
    files: [
      { grade: 'invalid', exitCode: 2, diagnostics: [{ severity: 'error', line: 1 }] },
      { grade: 'pass', kind: 'life', baseline: { status: 'new' } },
      {
        grade: 'regression',
        exitCode: 1,
        baseline: { regressions: [{ type: 'new-problem', code: 'long-wait' }] },
      },
      { grade: 'no result', reason: expect.stringContaining('no such file') },
      { grade: 'regression', baseline: { status: 'removed' } },
    ],
  });
  expect(stderr).toMatch(/^::error .*title=Regression::New problem/m);
  expect(exit).toBe(2);
});

describe('a shared brief', () => {
  const BRIEF = '# For the shop\nplayers: 1-2\ntargets:\n  meanRounds: { max: 2 }\n';

  test('is where its verdicts point, in every report', async () => {
    const folder = makeFolder({ 'six.yaml': wanting('{ max: 3 }'), '.brief.yaml': BRIEF });
    const [brief, junit] = [join(folder, '.brief.yaml'), join(makeFolder({}), 'out.xml')];
    const line = ['check', folder, '--brief', brief];
    const { exit, stdout } = await boardwright([...line, '--github', '--junit', junit]);
    expect(stdout).toContain(`wanted at most 2 rounds by the brief (${brief}:4)`);
    expect(stdout.match(/\w+\.yaml,line=\d+/g)).toEqual(['six.yaml,line=5', 'brief.yaml,line=4']);
    expect(stdout).toMatch(/line=4,title=Target missed::.*six.yaml: mean length with 1–2 players/);
    expect(readFileSync(junit, 'utf8')).toContain(`file="${brief}" name="meanRounds (brief) with 2 players"`);
    const { files } = JSON.parse((await boardwright([...line, '--json'])).stdout);
    expect(files[0].targets.find(({ source }) => source)).toMatchObject({ line: 4 });
    expect(exit).toBe(1);
  });

  test.each(['check', 'analyze'])('is no game for %s, by any path to it', async (command) => {
    const folder = makeFolder({ 'six.yaml': SIX, 'deep/shop.yaml': BRIEF });
    const link = join(makeFolder({}), 'link');
    symlinkSync(join(folder, 'deep/shop.yaml'), link);
    const { stdout, stderr } = await boardwright([
      command,
      folder,
      join(folder, 'deep/shop.yaml'),
      '--brief',
      link,
    ]);
    expect(stdout).toContain('six');
    expect(stdout + stderr).not.toContain('shop');
  });

  test('with no board beside it is an error, and not a pass', async () => {
    const folder = makeFolder({ 'shop.yaml': BRIEF });
    const brief = join(folder, 'shop.yaml');
    for (const given of [folder, brief])
      expect((await boardwright(['check', given, '--brief', brief])).exit).toBe(2);
  });

  test('that is not given gets advice, hidden or not', async () => {
    const { stderr } = await boardwright([
      'check',
      makeFolder({ '.brief.yaml': BRIEF, 'shop.yaml': BRIEF }),
      '--quick',
    ]);
    expect(stderr).toContain('.brief.yaml: note: this brief is not applied; give it as --brief');
    expect(stderr).toContain('shop.yaml: warning: this looks like a brief');
  });

  test.each([wanting('{ max: 7 }'), 'targets: { meanRounds: { max: 70 } }\njumps: { 3: 9 }', 'players: 3'])(
    'is not what %j is taken for',
    async (board) => expect((await boardwright(['check', '--quick'], board)).stderr).not.toContain('brief'),
  );

  test('is never written over by a report', async () => {
    const brief = join(makeFolder({ shop: BRIEF }), 'shop');
    expect((await boardwright(['check', '--brief', brief, '--markdown', brief], SIX)).exit).toBe(2);
    expect(readFileSync(brief, 'utf8')).toBe(BRIEF);
  });
});
