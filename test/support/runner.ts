// Stands in for GitHub's runner: enough of it to run action.yml from its first step to its outputs.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { parse } from 'yaml';
import { OFFLINE_ENVIRONMENT } from './checkout.ts';

const mapValues = (object = {}, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Apart from names with a hyphen, the expressions that the Action uses read as JavaScript. */
function evaluate(expression, context) {
  const code = expression.replace(/\.([\w-]+)/g, '?.["$1"]');
  return runInNewContext(code, {
    ...context,
    fromJSON: JSON.parse,
    contains: (list, item) => list.includes(item),
  });
}

/** The runner ends a line at either kind of break, and a later line wins. */
export function parseOutputs(text) {
  const lines = text.split(/[\r\n]/).filter(Boolean);
  return Object.fromEntries(lines.map((line) => line.split(/=(.*)/s, 2)));
}

/** The actions that the Action uses. A cache is a folder, with an entry for each key. */
const ACTIONS = {
  'actions/setup-node': () => ({}),
  'actions/cache/restore': ({ key, path }, cache) => {
    if (!existsSync(join(cache, key))) return {};
    cpSync(join(cache, key), path, { recursive: true });
    return { 'cache-hit': 'true' };
  },
  'actions/cache/save': ({ key, path }, cache) => {
    cpSync(path, join(cache, key), { recursive: true });
    return {};
  },
};

/** Runs the Action in the folder `action`, as a job whose RUNNER_TEMP is `temp`. `variables` win over a step's `env:`. */
export function runAction({ action, workspace, temp, cache, event = 'push', inputs = {}, variables = {} }) {
  const definition = parse(readFileSync(join(action, 'action.yml'), 'utf8'));
  const context = {
    github: { event_name: event },
    inputs: mapValues(definition.inputs, (about, name) => inputs[name] ?? about.default ?? ''),
    steps: {},
  };
  const fill = (text) =>
    String(text).replace(/\$\{\{(.*?)\}\}/g, (_, expression) => evaluate(expression, context) ?? '');
  const job = { ran: [], status: 0, log: '', summary: '' };

  function runScript(step) {
    const files = mkdtempSync(join(temp, 'step-'));
    const [script, output, summary] = ['script', 'output', 'summary'].map((name) => join(files, name));
    for (const file of [script, output, summary]) writeFileSync(file, file === script ? step.run : '');
    const { status, stdout, stderr } = spawnSync(
      'bash',
      ['--noprofile', '--norc', '-eo', 'pipefail', script],
      {
        cwd: workspace,
        encoding: 'utf8',
        env: {
          ...OFFLINE_ENVIRONMENT,
          ...mapValues(step.env, fill),
          ...variables,
          GITHUB_ACTIONS: 'true',
          GITHUB_ACTION_PATH: action,
          GITHUB_EVENT_NAME: event,
          GITHUB_OUTPUT: output,
          GITHUB_STEP_SUMMARY: summary,
          GITHUB_WORKSPACE: workspace,
          RUNNER_TEMP: temp,
        },
      },
    );
    job.status = status;
    job.log += stdout + stderr;
    job.summary += readFileSync(summary, 'utf8');
    return parseOutputs(readFileSync(output, 'utf8'));
  }

  for (const step of definition.runs.steps) {
    if (job.status !== 0 || !evaluate(step.if ?? 'true', context)) continue;
    job.ran.push(step.name);
    const outputs = step.run
      ? runScript(step)
      : ACTIONS[step.uses.split('@')[0]](mapValues(step.with, fill), cache);
    context.steps[step.id] = { outputs };
  }
  return { ...job, outputs: mapValues(definition.outputs, ({ value }) => fill(value)) };
}
