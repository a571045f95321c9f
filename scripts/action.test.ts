import { execFileSync, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { makeFolder } from '../packages/cli/test/boardwright.ts';
import { copyCheckout } from '../test/support/checkout.ts';
import { parseOutputs, runAction } from '../test/support/runner.ts';
import { ensureActionlint } from './setup/actionlint.js';
import { ROOT } from './setup/programs.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const ACTION = parse(read(ROOT, 'action.yml'));
const SOUND = 'squares: 30\nplayers: 1\n';
const SLOW = `${SOUND}targets:\n  meanRounds: { max: 2 }\n`;

/** Lints a workflow with the Action as a local one, which makes actionlint read action.yml and check the inputs. */
async function lint(workflow) {
  const repository = makeFolder({
    '.git/HEAD': '',
    '.github/workflows/example.yml': workflow.replaceAll('OWNER/boardwright@main', './action'),
  });
  cpSync(join(ROOT, 'action.yml'), join(repository, 'action/action.yml'));
  return spawnSync(await ensureActionlint(), [], { cwd: repository, encoding: 'utf8' });
}

test.each(readdirSync(join(ROOT, 'docs/workflows')))('%s passes actionlint', async (name) => {
  const workflow = read(ROOT, 'docs/workflows', name);
  expect(await lint(workflow)).toMatchObject({ status: 0, stdout: '' });
  expect((await lint(workflow.replace('files:', 'flies:'))).stdout).toContain('"flies" is not defined');
});

test("the Action's own steps pass actionlint, as a workflow's", async () => {
  const inputs = Object.fromEntries(Object.keys(ACTION.inputs).map((name) => [name, { type: 'string' }]));
  const job = { 'runs-on': 'ubuntu-latest', steps: ACTION.runs.steps };
  const workflow = stringify({ on: { workflow_call: { inputs } }, jobs: { job } });
  expect(await lint(workflow)).toMatchObject({ status: 0, stdout: '' });
  expect((await lint(workflow.replace('steps.restore', 'steps.restored'))).stdout).toContain('"restored"');
});

test('no script has an expression in it', () => {
  expect(ACTION.runs.steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});

const scratch = mkdtempSync(join(tmpdir(), 'boardwright-'));
const [action, cache, firstTemp] = ['action', 'cache', 'temp'].map((name) =>
  mkdtempSync(join(scratch, name)),
);
afterAll(() => rmSync(scratch, { recursive: true }));

const RUNNER_TOKENS = [
  'ACTIONS_ID_TOKEN_REQUEST_URL',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
];
const AWS_KEYS = ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'];
const JOB_SECRETS = ['GITHUB_TOKEN', 'GITHUB_ENV', 'GITHUB_PATH', 'NODE_AUTH_TOKEN', 'my-secret'];
const PLANTED = [...RUNNER_TOKENS, ...AWS_KEYS, ...JOB_SECRETS, 'NO_PROXY'];

/** Runs a job whose variables are planted, and adds what each of its Node processes began with. */
function runJob(inputs, { workspace = scratch, temp = makeFolder({}), ...settings } = {}) {
  const record = join(temp, 'processes');
  writeFileSync(
    join(temp, 'spy.cjs'),
    `const { argv, ppid, env } = process;
    if (require('worker_threads').isMainThread)
      require('fs').appendFileSync(${JSON.stringify(record)}, JSON.stringify({ argv, ppid, env }) + '\\n');`,
  );
  const variables = {
    ...Object.fromEntries(PLANTED.map((name) => [name, `planted-${name}`])),
    NODE_OPTIONS: `${process.env.NODE_OPTIONS} --require=${join(temp, 'spy.cjs')}`,
    // `submit` then stops short of its first request.
    AWS_REGION: 'no such region',
  };
  const job = runAction({ action, cache, workspace, temp, inputs, variables, ...settings });
  const processes = read(record)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ argv, ppid, env }) => ({
      program: basename(argv[1]),
      args: argv.slice(2),
      planted: PLANTED.filter((name) => JSON.stringify(env).includes(`planted-${name}`)),
      // A shell in between would still hold every variable, where its child could read them.
      hasReplacedShell: ppid === process.pid,
    }));
  return { ...job, processes };
}

let first;
beforeAll(() => {
  copyCheckout(action);
  writeFileSync(join(scratch, 'sound.yaml'), SOUND);
  first = runJob({ files: 'sound.yaml' }, { temp: firstTemp });
});

describe('the build', () => {
  test('gives a program that judges a board', () => {
    const outputs = { verdict: 'pass', summary: '1 file: 1 passed', reports: '{}' };
    expect(first, first.log).toMatchObject({ status: 0, outputs });
  });

  test('installs nothing for the site, the stack, the tests or the linter', () => {
    const installed = readdirSync(join(firstTemp, 'boardwright/node_modules'));
    expect(installed).toContain('esbuild');
    expect(
      installed.filter((name) => /astro|cdk|playwright|vite|eslint|prettier|typescript/.test(name)),
    ).toEqual([]);
  });

  test('is not repeated while the cache has it', () => {
    const { status, processes } = runJob({ files: 'sound.yaml' });
    expect(processes.map(({ program }) => program)).toEqual(['gather.ts', 'boardwright.js']);
    expect(status).toBe(0);
  });

  test('is cached under a key that follows its sources, and nothing else', () => {
    const copy = makeFolder({});
    cpSync(action, copy, { recursive: true });
    const gather = [join(copy, 'scripts/action/gather.ts'), makeFolder({})];
    const keyAfterEditing = (path) => {
      appendFileSync(join(copy, path), '\n');
      return parseOutputs(execFileSync('node', gather, { encoding: 'utf8' })).key;
    };
    expect(readdirSync(cache)).toEqual([keyAfterEditing('README.md')]);
    const sources = ['action.yml', 'package-lock.json', 'scripts/kernel.ts', 'packages/engine/src/index.ts'];
    expect(new Set([...readdirSync(cache), ...sources.map(keyAfterEditing)]).size).toBe(sources.length + 1);
  });

  test.each([
    ['push', 'true', ['Restore', 'Save']],
    ['pull_request', 'true', ['Restore', 'Save']],
    ['pull_request_target', 'true', ['Restore']],
    ['workflow_run', 'true', ['Restore']],
    ['push', 'false', []],
  ])('on %s, with cache: %s, uses the cache to %j', (event, setting, uses) => {
    // Only the steps' conditions are at stake, so the scripts are cut down to what those need.
    const run = 'mkdir -p "$RUNNER_TEMP/dist"; printf "key=a\ndist=$RUNNER_TEMP/dist" > "$GITHUB_OUTPUT"';
    const steps = ACTION.runs.steps.map((step) => (step.run ? { ...step, run } : step));
    const folder = makeFolder({ 'action.yml': stringify({ ...ACTION, runs: { steps } }) });
    const job = { action: folder, workspace: folder, temp: folder, cache: folder };
    const { ran } = runAction({ ...job, event, inputs: { cache: setting } });
    expect(ran.flatMap((name) => name?.match(/^(Restore|Save)/g) ?? [])).toEqual(uses);
  });
});

describe("the job's variables", () => {
  test('reach no install script, no build tool and no check', () => {
    expect(first.processes).toMatchObject([
      // It runs in a copy that has no packages to import.
      { program: 'gather.ts', planted: PLANTED },
      // esbuild has an install script, which would come next.
      { program: 'npm', planted: [...JOB_SECRETS, 'NO_PROXY'], hasReplacedShell: true },
      { program: 'build.ts', planted: [], hasReplacedShell: true },
      { program: 'boardwright.js', planted: ['NO_PROXY'], hasReplacedShell: true },
    ]);
  });

  test('reach submit only if they are for AWS or the network', () => {
    const { processes, log } = runJob({ command: 'submit', files: 'sound.yaml', stack: 'Studio' });
    expect(processes.at(-1)).toMatchObject({ planted: [...AWS_KEYS, 'NO_PROXY'], hasReplacedShell: true });
    expect(log).toContain('cannot read the stack Studio: that is not an AWS region');
  });
});

test('the Action marks the faulty lines, writes the summary and the outputs, and fails the job', () => {
  const workspace = makeFolder({
    'my boards/slow.yaml': SLOW,
    '-bad.yaml': 'squares: 10\njumps:\n  3: 40\n',
    'old/slow.yaml': SLOW.replace('30', '20'),
  });
  const inputs = {
    files: 'my boards\n-bad.yaml\n',
    baseline: 'old',
    junit: 'out/junit.xml',
    flags: '--games 200',
  };
  const { status, log, summary, outputs } = runJob(inputs, { workspace });
  expect(log).toContain('\n::error file=my boards/slow.yaml,line=4,title=Target missed::mean length:');
  expect(log).toContain('\n::error file=-bad.yaml,line=3,');
  expect(summary).toContain('The board has 30 squares, not 20.');
  expect(existsSync(join(workspace, 'out/junit.xml'))).toBe(true);
  expect(outputs).toMatchObject({ verdict: 'error', summary: '2 files: 1 invalid, 1 missed a target' });
  expect(status).toBe(2);
});

test.each([
  [{}, 'pass', '1 passed'],
  [{ brief: 'brief.yaml' }, 'fail', '1 missed a target'],
  [{ 'fail-on': 'problem, regression' }, 'fail', '1 regressed'],
  [{ flags: '--fail-on regression' }, 'fail', '1 regressed'],
])('against a git ref, %j gives the verdict %s', (inputs, verdict, count) => {
  const workspace = makeFolder({ 'a.yaml': SLOW, 'brief.yaml': 'targets:\n  meanRounds: { max: 1 }\n' });
  const git = (...args) => execFileSync('git', args, { cwd: workspace, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  git('add', '.');
  writeFileSync(join(workspace, 'a.yaml'), SOUND);
  const { outputs } = runJob(
    { files: 'a.yaml', baseline: git('write-tree').trim(), ...inputs },
    { workspace },
  );
  expect(outputs).toMatchObject({ verdict, summary: expect.stringContaining(count) });
});

test('inputs reach the program word for word', () => {
  const inputs = {
    command: 'submit',
    files: '*\n\n $(echo a) "b"\nA=b\n',
    stack: 'Studio',
    preview: "pr'; `echo 7`",
    flags: '--quick\n--dice 1, 2, 3',
  };
  expect(runJob(inputs).processes.at(-1).args).toEqual([
    ...['submit', '--github', '--stack=Studio', "--preview=pr'; `echo 7`", '--quick', '--dice', '1, 2, 3'],
    ...['--', '*', '$(echo a) "b"', 'A=b'],
  ]);
});

test.each([
  [{ command: 'serve', files: 'boards' }, 'command must be check or submit'],
  [{ files: ' \n' }, 'files must name'],
  [{ files: 'sound.yaml', 'fail-on': 'all' }, 'Give problem or regression'],
])('%j is refused, and the outputs say so', (inputs, message) => {
  const outputs = { verdict: 'error', summary: '', reports: '{}' };
  expect(runJob(inputs)).toMatchObject({ status: 2, log: expect.stringContaining(message), outputs });
});
