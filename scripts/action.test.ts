import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { makeFolder } from '../packages/cli/test/boardwright.ts';
import { ensureActionlint } from './setup/actionlint.js';
import { ROOT } from './setup/programs.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const ACTION = parse(read(ROOT, 'action.yml'));
const BOARD = 'squares: 30\nplayers: 1\ntargets:\n  meanRounds: { max: 2 }\n';

/** Runs a step as the runner does: its script from a file, in strict bash, with the expressions filled in. */
function runStep(name, workspace, inputs = {}, actionPath = ROOT) {
  const step = ACTION.runs.steps.find((each) => each.name === name);
  const context = { 'github.action_path': actionPath };
  for (const [input, about] of Object.entries(ACTION.inputs)) {
    context[`inputs.${input}`] = inputs[input] ?? about.default ?? '';
  }
  const fill = (text) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, expression) => context[expression]);
  const temporary = makeFolder({ 'step.sh': fill(step.run), 'summary.md': '' });
  const outcome = spawnSync(
    'bash',
    ['--noprofile', '--norc', '-eo', 'pipefail', join(temporary, 'step.sh')],
    {
      cwd: fill(step['working-directory'] ?? workspace),
      encoding: 'utf8',
      env: {
        ...process.env,
        ...Object.fromEntries(Object.entries(step.env).map(([key, value]) => [key, fill(value)])),
        GITHUB_ACTION_PATH: actionPath,
        GITHUB_WORKSPACE: workspace,
        GITHUB_STEP_SUMMARY: join(temporary, 'summary.md'),
      },
    },
  );
  return { ...outcome, summary: read(temporary, 'summary.md') };
}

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

test('no script has an expression in it', () => {
  expect(ACTION.runs.steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});

test('the Action builds, marks the faulty lines, writes the summary and fails the job', () => {
  const workspace = makeFolder({
    'my boards/slow.yaml': BOARD,
    '-bad.yaml': 'squares: 10\njumps:\n  3: 40\n',
    'old/slow.yaml': BOARD.replace('30', '20'),
  });
  expect(runStep('Build Boardwright', workspace)).toMatchObject({ status: 0 });
  const inputs = {
    files: 'my boards\n-bad.yaml\n',
    baseline: 'old',
    junit: 'out/junit.xml',
    flags: '--games 200',
  };
  const { status, stdout, summary } = runStep('Judge the boards', workspace, inputs);
  expect(stdout).toContain('\n::error file=my boards/slow.yaml,line=4,title=Target missed::mean length:');
  expect(stdout).toContain('\n::error file=-bad.yaml,line=3,');
  expect(summary).toContain('The board has 30 squares, not 20.');
  expect(existsSync(join(workspace, 'out/junit.xml'))).toBe(true);
  expect(status).toBe(2);
});

test('inputs reach the program word for word', () => {
  const action = makeFolder({
    'dist/cli/boardwright.js': 'console.log(JSON.stringify(process.argv.slice(2)))',
  });
  const inputs = {
    command: 'submit',
    files: '*\n\n $(echo a) "b"\n',
    stack: 'Studio',
    preview: "pr'; `echo 7`",
    flags: '--quick\n--dice 1, 2, 3',
  };
  expect(JSON.parse(runStep('Judge the boards', action, inputs, action).stdout)).toEqual([
    ...['submit', '--github', '--stack=Studio', "--preview=pr'; `echo 7`", '--quick', '--dice', '1, 2, 3'],
    ...['--', '*', '$(echo a) "b"'],
  ]);
});

test.each([
  [{ command: 'serve', files: 'boards' }, 'command must be check or submit'],
  [{ files: ' \n' }, 'files must name'],
])('%j is refused', (inputs, message) => {
  const stdout = expect.stringContaining(message);
  expect(runStep('Judge the boards', makeFolder({}), inputs)).toMatchObject({ status: 2, stdout });
});
