import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PROGRAM, runProgram } from '../support/program.ts';

const cwd = mkdtempSync(join(tmpdir(), 'boardwright-folder-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const build = (out) => expect(runProgram(`build in --out ${out}`, cwd).status).toBe(0);
const save = (name) =>
  writeFileSync(
    join(cwd, 'in/a.json'),
    JSON.stringify({ name, squares: 6, players: 1, rules: { capture: 'none' } }),
  );

/** Every file's text without its dates. A stamp is a hash over those, so only its form is kept. */
function readSite(out) {
  const entries = readdirSync(join(cwd, out), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const readUndated = (path) =>
    readFileSync(path, 'utf8').replace(/<time .*?<\/time>|"date":"[^"]*"|^[0-9a-f]{64} [0-9a-f]{64}$/gs, '');
  return Object.fromEntries(paths.map((path) => [relative(join(cwd, out), path), readUndated(path)]));
}

let before, after;
beforeAll(() => {
  mkdirSync(join(cwd, 'in'));
  save('Old');
  build('old');
  save('New');
  cpSync(join(cwd, 'old'), join(cwd, 'new'), { recursive: true });
  build('new');
  [before, after] = [readSite('old'), readSite('new')];
});

function brokenBuild(BREAK_BY, BREAK_AT) {
  const out = `${BREAK_BY}-${BREAK_AT.replace(/\W/g, '')}`;
  cpSync(join(cwd, 'old'), join(cwd, out), { recursive: true });
  const preload = new URL('break-write.js', import.meta.url).href;
  const run = spawnSync(process.execPath, ['--import', preload, PROGRAM, 'build', 'in', '--out', out], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, BREAK_BY, BREAK_AT },
  });
  const strays = Object.entries(readSite(out)).filter(
    ([path, text]) => text !== before[path] && text !== after[path],
  );
  return { ...run, out, strays: strays.map(([path]) => path) };
}

test.each(['history/', '.stamps/', 'reports/a.json/', 'results/.', '{"reports":'])(
  'a kill while writing %s tears no file, and the next run mends the site and clears the draft',
  (place) => {
    const { signal, out, strays } = brokenBuild('kill', place);
    expect(signal).toBe('SIGKILL');
    expect(strays).toEqual([expect.stringMatching(/(^|\/)\.boardwright-.*\.tmp$/)]);
    build(out);
    expect(readSite(out)).toEqual(after);
  },
);

test.each(['reports/a.json/', '{"reports":'])(
  'a disk that fills up at %s gives exit 3 and leaves no litter, and the next run mends the site',
  (place) => {
    const { status, stderr, out, strays } = brokenBuild('full', place);
    expect([status, strays]).toEqual([3, []]);
    expect(stderr).toContain('no room on the disk');
    expect(stderr).not.toMatch(/^\s+at |bug/m);
    build(out);
    expect(readSite(out)).toEqual(after);
  },
);

test('a build on several threads prints and writes what a build on one does', () => {
  const files = {
    'a.yaml': 'squares: 100\nplayers: 2',
    'b.yaml': 'squares: x',
    'c.yaml': 'squares: 6',
    'd/e.rle': 'x = 3, y = 1\n3o!',
  };
  mkdirSync(join(cwd, 'many/d'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, 'many', name), text);
  const [one, three] = [1, 3].map((threads) => {
    rmSync(join(cwd, 'spread'), { recursive: true, force: true });
    const { status, stdout, stderr } = runProgram(`build many --out spread --threads ${threads}`, cwd);
    return { status, stdout, stderr, site: readSite('spread') };
  });
  expect(one.stderr).toContain('4 files published');
  expect(three).toEqual(one);
});
