// Behind every npm script. It and `setup/` are plain JavaScript without dependencies,
// because they run on a fresh clone with whatever Node the machine has.
import { cpSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { ensureActionlint } from './setup/actionlint.js';
import { ensureChromium } from './setup/chromium.js';
import { ensureDependencies } from './setup/dependencies.js';
import { ensureGolly } from './setup/golly.js';
import { ensureMoto } from './setup/moto.js';
import { ensureNode } from './setup/node.js';
import { ensurePrintTools } from './setup/print-tools.js';
import { LaunchError, ROOT, run } from './setup/programs.js';

const UPLOADS = '.boardwright/uploads';

const buildIfChanged = () => run('node', ['scripts/build.ts', '--if-changed']);

function copyExamplesOnce() {
  const uploads = join(ROOT, UPLOADS);
  if (existsSync(uploads)) return;
  // An interrupted copy must not pass for the user's own folder.
  cpSync(join(ROOT, 'examples'), `${uploads}.partial`, { recursive: true });
  renameSync(`${uploads}.partial`, uploads);
}

const TASKS = {
  async build(args) {
    await run('node', ['scripts/build.ts', ...args]);
    // Every fresh build empties dist/, and so removes the stamp.
    const stamp = join(ROOT, 'dist/.libraries');
    if (existsSync(stamp)) return;
    await run('node', ['scripts/libraries.ts']);
    writeFileSync(stamp, '');
  },
  async schemas() {
    await run('node', ['scripts/kernel.ts']);
    await run('node', ['scripts/schemas.ts']);
  },
  prepare: () => TASKS.build(['--if-changed']),
  async start(args) {
    await buildIfChanged();
    copyExamplesOnce();
    await run('node', ['dist/cli/boardwright.js', 'serve', UPLOADS, ...args]);
  },
  async test(args) {
    // Each project in vitest.config.ts installs the tools that it needs, one after another. The whole suite needs all of
    // them, so they are fetched during the build. Those from one package manager take turns.
    await Promise.all([
      buildIfChanged(),
      args.length === 0 && ensureMoto().then(ensureActionlint),
      args.length === 0 && ensureChromium().then(ensureGolly).then(ensurePrintTools),
    ]);
    await run('vitest', ['run', ...args]);
  },
  async lint(args) {
    await run('eslint', ['--max-warnings=0', '.', ...args]);
    await run('prettier', ['--check', '.']);
  },
  async typecheck() {
    // The pipeline imports the built renderer.
    await buildIfChanged();
    await run('tsc', ['-p', '.']);
    await run('npm', ['run', 'check', '-w', 'site']);
  },
  async bench(args) {
    await ensureGolly();
    await buildIfChanged();
    await run('node', ['bench/run.ts', ...args]);
  },
  async synth(args) {
    await buildIfChanged();
    // The stack needs no account, so the CDK need not search the network for credentials.
    process.env.AWS_EC2_METADATA_DISABLED = 'true';
    await run('cdk', ['synth', '--quiet', '--no-notices', '--no-lookups', ...args]);
  },
  async bootstrap(args) {
    await buildIfChanged();
    await run('cdk', ['bootstrap', '--no-notices', ...args]);
  },
  async deploy(args) {
    await buildIfChanged();
    await run('cdk', ['deploy', '--no-notices', ...args]);
  },
  async destroy(args) {
    await buildIfChanged();
    await run('cdk', ['destroy', '--no-notices', ...args]);
  },
};

/** npm runs `prepare` to pack the package or install it from git, but also after a plain install in the checkout. */
function isPlainInstall() {
  const { npm_command: command, npm_config_global: global, npm_config_local_prefix: project } = process.env;
  return ['install', 'ci'].includes(command) && !global && resolve(project ?? '') === resolve(ROOT);
}

async function launch([name, ...args]) {
  if (!Object.hasOwn(TASKS, name)) throw new LaunchError(`Name a task: ${Object.keys(TASKS).join(', ')}.`, 2);
  if (name === 'prepare' && isPlainInstall()) return;
  Object.assign(process.env, {
    PATH: [await ensureNode(), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    ASTRO_TELEMETRY_DISABLED: '1',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
    CDK_DISABLE_VERSION_CHECK: 'true',
    npm_config_update_notifier: 'false',
  });
  await ensureDependencies();
  await TASKS[name](args);
}

try {
  await launch(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof LaunchError)) throw error;
  if (error.message) console.error(error.message);
  process.exitCode = error.exitCode;
}
