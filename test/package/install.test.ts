import { spawnSync } from 'node:child_process';
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { copyCheckout, OFFLINE_ENVIRONMENT as env } from '../support/checkout.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'boardwright-'));
const checkout = join(scratch, 'checkout');

function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  expect(status, `${command} ${args.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** The working tree as a repository of its own. */
beforeAll(() => {
  copyCheckout(checkout);
  run(checkout, 'git', 'init', '--quiet');
  run(checkout, 'git', 'add', '.');
  run(
    checkout,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '--quiet',
    '--message=Copy',
  );
});
afterAll(() => rmSync(scratch, { recursive: true }));

const SOURCES = {
  tarball: () =>
    join(
      scratch,
      run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1),
    ),
  git: () => `git+${pathToFileURL(checkout).href}`,
};

const manual = readFileSync(join(ROOT, 'docs/reference/package.md'), 'utf8');
const [engine, construct] = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

/** What TypeScript reads of a package: its exports and its declarations. */
function readTypes(folder) {
  const files = ['package.json', ...globSync('dist/**/*.d.ts', { cwd: folder })];
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const project = join(scratch, source);
  const boardwright = (line) =>
    run(project, join(project, 'node_modules/.bin/boardwright'), ...line.split(' '));
  const write = (name, text) => writeFileSync(join(project, name), text);
  const read = (name) => readFileSync(join(project, name), 'utf8');

  function linkPeers() {
    for (const peer of ['aws-cdk-lib', 'constructs']) {
      const link = join(project, 'node_modules', peer);
      symlinkSync(join(ROOT, 'node_modules', peer), link);
      onTestFinished(() => unlinkSync(link));
    }
  }

  beforeAll(() => {
    mkdirSync(join(project, 'boards'), { recursive: true });
    write('package.json', '{ "private": true, "type": "module" }');
    write('boards/pond.yaml', 'name: Pond\nsquares: 12\nplayers: 1\nrules: { capture: none }');
    run(project, 'npm', 'install', SOURCES[source]());
  }, 400_000);

  test('it brings nothing else along', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
      'boardwright',
    ]);
    expect(readdirSync(join(project, 'node_modules/boardwright')).sort()).toEqual([
      'LICENSE',
      'README.md',
      'dist',
      'package.json',
    ]);
  });

  test('it publishes a board, with its page and every asset that the page names', () => {
    expect(boardwright('build boards --out site')).toMatch(/^pond\.yaml: min 2, max \d+, mean/);
    const assets = read('site/reports/pond.yaml/index.html').match(/assets\/[^"]+/g);
    expect(assets.filter((asset) => !existsSync(join(project, 'site', asset)))).toEqual([]);
    expect(JSON.parse(read('site/catalog.json')).reports).toMatchObject([{ name: 'Pond', status: 'ok' }]);
  });

  test('each bundle carries the licences of the packages in it, and of no others', () => {
    const dist = 'node_modules/boardwright/dist';
    const licenses = (folder) => read(`${dist}/${folder}/THIRD-PARTY-LICENSES.txt`);
    const listed = (text) => [...text.matchAll(/^== (\S+)/gm)].map(([, name]) => name);
    expect(listed(licenses('cli'))).toEqual(
      expect.arrayContaining(['commander', 'tinypool', 'yaml', 'astro']),
    );
    expect(licenses('cli')).toContain(
      readFileSync(join(ROOT, 'node_modules/tinypool/LICENSE'), 'utf8').trim(),
    );
    for (const name of ['analyze', 'catalog', 'rerun']) {
      const packages = listed(licenses(`functions/${name}`));
      expect(packages).toEqual(
        expect.arrayContaining(['@aws-sdk/client-s3', '@aws-lambda-powertools/logger', 'astro']),
      );
      expect(packages).not.toContain('commander');
    }
    expect(listed(licenses('engine'))).toContain('yaml');
    expect(listed(licenses('engine'))).not.toContain('astro');
    expect(licenses('cdk')).toContain('no third-party code');
    const scripts = readdirSync(join(project, dist, 'site/public/assets')).filter((name) =>
      /^editor.*\.js$/.test(name),
    );
    expect(scripts.flatMap((name) => listed(read(`${dist}/site/public/assets/${name}`)))).toContain('yaml');
  });

  test('its other commands run', () => {
    expect(boardwright('play boards/pond.yaml --rolls 6,5')).toBe('2\n');
    expect(boardwright('convert boards/pond.yaml --to text')).toContain('12 1\n');
    boardwright('analyze boards/pond.yaml --html pond.html');
    expect(read('pond.html')).toContain('<style>');
  });

  test("the manual's uses of the engine and the construct run", () => {
    linkPeers();
    write('engine.js', engine);
    expect(run(project, process.execPath, 'engine.js')).toMatch(/^min \d+, max \d+, mean/);
    write('app.js', `${construct}\nconsole.log(JSON.stringify(App.of(stack).synth().stacks[0].template));`);
    expect(run(project, process.execPath, 'app.js')).toContain('AWS::CloudFront::Distribution');
  });

  test('its types are those of this build', () => {
    expect(readTypes(join(project, 'node_modules/boardwright'))).toEqual(readTypes(ROOT));
  });

  // The types are the same from either source, and TypeScript takes long to read the CDK's.
  if (source !== 'tarball') return;

  test("the types of the manual's uses hold", () => {
    linkPeers();
    const misuse =
      "// @ts-expect-error A mean is a number.\nif (result.kind === 'board' && result.status === 'ok') result.simulation.rounds.mean?.trim();";
    write('typed.ts', [engine, construct, misuse].join('\n'));
    run(
      project,
      join(ROOT, 'node_modules/.bin/tsc'),
      ...'typed.ts --noEmit --strict --skipLibCheck --module nodenext'.split(' '),
    );
  });
});
