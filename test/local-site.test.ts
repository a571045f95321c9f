import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { digest } from '@boardwright/pipeline';
import { board, scratchFolder } from '../packages/pipeline/test/workbench.ts';
import { PROGRAM, runProgram, startServing } from './support/program.ts';

let cwd: string;
const at = (path) => join(cwd, path);
const run = (line) => runProgram(line, cwd);
const read = (path) => readFileSync(at(path), 'utf8');
const listNames = (site) => JSON.parse(read(`${site}/catalog.json`)).reports.map(({ name }) => name);
const listed = () => listNames('site');
const RELEASED = join(import.meta.dirname, 'site/formats/1');

function write(files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  }
}

/** Root may read anything, so under root the program gives that up. */
function runWithoutPrivilege(line) {
  if (process.getuid() !== 0) return run(line);
  const args = [
    '--bounding-set=-dac_override,-dac_read_search',
    process.execPath,
    PROGRAM,
    ...line.split(' '),
  ];
  return spawnSync('setpriv', args, { cwd, encoding: 'utf8' });
}

beforeEach(() => {
  cwd = scratchFolder();
  mkdirSync(at('in'));
  writeFileSync(at('in/a.json'), board('A'));
});

describe('build', () => {
  test('publishes the rest beside a bad file, withdraws what is gone, and purges on request', () => {
    writeFileSync(at('in/bad.json'), '{');
    const first = run('build in --out site');
    expect(first.stdout).toMatch(/^a\.json: min \d+, max \d+, mean .*\nbad\.json: invalid/);
    expect(first.status).toBe(2);
    expect(readdirSync(at('site/assets'))).not.toEqual([]);

    rmSync(at('in/bad.json'));
    writeFileSync(at('site/assets/old.css'), '');
    expect(run('build in --out site').stderr).toContain('0 files published, 1 unchanged, 1 withdrawn');
    expect([listed(), readdirSync(at('site/reports'))]).toEqual([['A'], ['a.json']]);
    expect(readdirSync(at('site/history'))).toHaveLength(2);
    expect(run('build in --out site --purge').status).toBe(0);
    expect(readdirSync(at('site/history'))).toHaveLength(1);
    expect(existsSync(at('site/assets/old.css'))).toBe(true);
  });

  test('a file that cannot be written is exit 3, and holds up no other', () => {
    cpSync(join(RELEASED, 'site'), at('site'), { recursive: true });
    mkdirSync(at('site/results/a.json.json'));
    writeFileSync(at('in/b.json'), board('B'));
    expect([run('build in --out site').status, listed()]).toEqual([3, ['B']]);
  });

  test.each([
    ['none --out site', 'no such folder'],
    ['in --out in/site', 'taken for uploads'],
    ['in --out .', 'holds the uploads'],
    ['in --out mine', 'already has "reports"'],
  ])('refuses %s', (line, message) => {
    mkdirSync(at('mine/reports'), { recursive: true });
    expect(run(`build ${line}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test.each([
    [{ 'mine/404.html': 'Mine' }],
    [{ 'mine/schemas/board.json': '{}', 'mine/.stamps/made': '' }],
    [
      {
        'mine/catalog.json': '{"reports":[]}',
        'mine/results/q3.json': '{}',
        'mine/reports/q3/index.html': 'Q3',
      },
    ],
  ])('refuses a folder that only looks like a site: %j', (files) => {
    write(files);
    expect(run('build in --out mine')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a Boardwright site'),
    });
    for (const [path, text] of Object.entries(files)) expect(read(path)).toBe(text);
    expect(existsSync(at('mine/assets'))).toBe(false);
  });

  test("spares the user's files in a site, even one without stamps, and with --purge", () => {
    write({ 'in/gone.json': board('Gone') });
    run('build in --out site');
    rmSync(at('in/gone.json'));
    rmSync(at('site/.stamps'), { recursive: true });
    const mine = {
      'site/404.html': 'Mine',
      'site/index.html': 'Mine',
      'site/version.json': '{"version":3}',
      'site/schemas/board.json': '{"title":"Mine"}',
      'site/reports/q3/index.html': 'Q3',
      'site/reports/snapshot/index.html': read('site/reports/gone.json/index.html'),
      'site/results/q3.json': '{"source":{"key":"q3"}}',
      'site/results/saved.json.json': read('site/results/a.json.json').replace('"a.json"', '"saved.json"'),
      'site/history/2020/notes.txt': 'Mine',
    };
    write({ ...mine, 'site/reports/a.json/index.html': 'In the way' });

    const { status, stderr } = run('build in --out site --purge');
    for (const [path, text] of Object.entries(mine)) expect(read(path)).toBe(text);
    expect([status, listed(), read('site/reports/a.json/index.html.~1~')]).toEqual([0, ['A'], 'In the way']);
    expect(readdirSync(at('site/reports'))).toEqual(['a.json', 'q3', 'snapshot']);
    expect(readdirSync(at('site/history'))).toHaveLength(2);
    expect(stderr).toMatch(/404\.html: warning: left as it is[^]*a copy is kept[^]*1 withdrawn/);
  });

  test('mends a damaged catalog and history, and says so', () => {
    cpSync(RELEASED, cwd, { recursive: true });
    const list = 'site/history/d516db6baa36b63216f0/index.json';
    const { entries } = JSON.parse(read(list));
    write({ [list]: read(list).slice(0, -30), 'site/catalog.json': '{"rep' });
    expect(run('build in --out site').stderr).toMatch(
      /pond\.yaml: warning: .* rebuilt from 2 stored results/,
    );
    const outline = ({ revision, date, file }) => [revision, date, file];
    expect(JSON.parse(read(list)).entries.slice(-2).map(outline)).toEqual(entries.map(outline));
    expect(listed()).toHaveLength(5);
  });

  test('finds a history that lost its list while the upload was away', () => {
    cpSync(join(RELEASED, 'site/history'), at('site/history'), { recursive: true });
    cpSync(join(RELEASED, 'in/pond.yaml'), at('in/pond.yaml'));
    rmSync(at('site/history/d516db6baa36b63216f0/index.json'));
    expect(run('build in --out site').stderr).toContain('rebuilt from 2 stored results');
  });

  test('an unreadable subfolder holds up no other file, and loses neither report nor history', () => {
    write({ 'in/shut/B b.json': board('B') });
    run('build in --out site');
    write({ 'in/z.json': board('Z') });
    chmodSync(at('in/shut'), 0);
    const [built, checked] = ['build in --out site --purge', 'check in'].map(runWithoutPrivilege);
    chmodSync(at('in/shut'), 0o700);
    expect([built.status, listed(), readdirSync(at('site/history')).length]).toEqual([3, ['A', 'B', 'Z'], 3]);
    expect(checked.stdout).toContain('3 files: 1 without a result, 2 passed');
    for (const { stderr } of [built, checked])
      expect(stderr).toContain('shut/: error: you have no permission');
  });

  test('names a pipe and a name that is not UTF-8, and prints no name as a CI command', () => {
    execFileSync('mkfifo', [at('in/pipe.json')]);
    writeFileSync(Buffer.from(at('in/caf\xe9.json'), 'latin1'), board('C'));
    write({ 'in/::error::b.json': '{', 'in/a.json:Zone.Identifier': '[ZoneTransfer]' });
    const { status, stdout, stderr } = run('build in --out site');
    expect([status, stdout]).toEqual([
      3,
      expect.stringMatching(/^: :error::b\.json: invalid.*\na\.json: min.*\n$/),
    ]);
    expect(stderr).toContain('caf\ufffd.json: error: its name is not valid UTF-8');
    expect(stderr).toContain('pipe.json: warning: passed over');
  });
});

describe('serve', () => {
  async function start(folders?) {
    const server = await startServing(cwd, folders);
    onTestFinished(() => void server.child.kill('SIGKILL'));
    return server;
  }

  test('follows saves, uploads and deletes, and stops cleanly', async () => {
    const { child, address } = await start();
    writeFileSync(at('in/b.json'), board('B'));
    rmSync(at('in/a.json'));
    await expect.poll(listed, { timeout: 20_000 }).toEqual(['B']);
    const reply = await fetch(`${address}uploads/new/C%20c.json`, { method: 'PUT', body: board('Comet') });
    const { id } = await reply.json();
    expect(await (await fetch(`${address}reports/${id}`)).text()).toContain('Comet');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('follows a folder that is made again, or moved away and back', async () => {
    const { readOutput } = await start();
    const expectListed = (names) => expect.poll(listed, { timeout: 60_000 }).toEqual(names);
    rmSync(at('in'), { recursive: true });
    write({ 'in/deep/b.json': board('B') });
    await expectListed(['B']);
    renameSync(at('in'), at('away'));
    await expectListed([]);
    // The reports can be withdrawn before the folder's absence is noticed.
    await expect.poll(readOutput, { timeout: 60_000 }).toContain('is gone');
    renameSync(at('away'), at('in'));
    await expectListed(['B']);
    write({ 'in/deep/b.json': board('C') });
    await expectListed(['C']);
    writeFileSync(Buffer.from(at('in/caf\xe9.json'), 'latin1'), board('D'));
    await expect.poll(readOutput, { timeout: 60_000 }).toMatch(/is gone[^]*is back[^]*not valid UTF-8/);
  });

  test('withdraws an upload that is deleted as soon as it is published', async () => {
    const { address } = await start();
    await fetch(`${address}uploads/b.json`, { method: 'PUT', body: '{' });
    rmSync(at('in/b.json'));
    await expect.poll(listed, { timeout: 60_000 }).toEqual(['A']);
  });

  test('keeps every upload that a PUT replaces, and replaces none under If-None-Match', async () => {
    const { address } = await start();
    const put = (name, headers?) =>
      fetch(`${address}uploads/a.json`, { method: 'PUT', body: board(name), headers });
    const ifNew = { 'if-none-match': '*' };
    expect([(await put('B', ifNew)).status, (await put('A', ifNew)).status]).toEqual([412, 200]);
    expect(readdirSync(at('in'))).toEqual(['a.json']);

    const { kept } = await (await put('B')).json();
    expect(kept).toMatch(/^\.boardwright\/replaced\/a\.json\/\d{8}T\d{6}\.\d{3}Z-[0-9a-f]{12}\.json$/);
    await Promise.all([put('C'), put('D')]);
    const copies = globSync('in/.boardwright/replaced/a.json/*', { cwd }).sort().map(read);
    expect(copies.slice(0, 2)).toEqual([board('A'), board('B')]);
    expect([...copies.slice(2), read('in/a.json')].sort()).toEqual([board('C'), board('D')]);
    expect(listed()).toHaveLength(1);
  });

  test("gives back a version that the user's own editor saved over, or that was deleted, until it is purged", async () => {
    const { address } = await start();
    const getVersion = (name) => fetch(`${address}uploads/a.json?sha256=${digest(board(name))}`);
    writeFileSync(at('in/a.json'), board('B'));
    await expect.poll(listed, { timeout: 20_000 }).toEqual(['B']);
    expect(readdirSync(at('in'))).toEqual(['a.json']);
    expect(await (await getVersion('A')).text()).toBe(board('A'));

    const headers = { 'if-match': `"${digest(board('B'))}"` };
    const { kept } = await (await fetch(`${address}uploads/a.json`, { method: 'DELETE', headers })).json();
    expect([listed(), read(`in/${kept}`)]).toEqual([[], board('B')]);
    run('build in --out site --purge');
    expect([(await getVersion('A')).status, await (await getVersion('B')).text()]).toEqual([404, board('B')]);
  });

  test('says that it takes uploads, which a copy of its site does not', async () => {
    const { address } = await start();
    expect(await (await fetch(`${address}uploads.json`)).json()).toMatchObject({ available: true });
    expect(JSON.parse(read('site/uploads.json'))).toEqual({ available: false });
  });

  test('replaces nothing of which it cannot keep a copy', async () => {
    write({ 'in/.boardwright': '' });
    const { address } = await start();
    const { status } = await fetch(`${address}uploads/a.json`, { method: 'PUT', body: board('B') });
    expect([status, read('in/a.json')]).toEqual([500, board('A')]);
  });

  test('each folder has a default site of its own', async () => {
    write({ 'other/a.json': board('Other') });
    await start('in');
    await start('other');
    const [second] = globSync('.boardwright/sites/other-*', { cwd });
    expect([listNames('.boardwright/site'), listNames(second)]).toEqual([['A'], ['Other']]);
    expect((await start('./in/')).readOutput()).toContain(
      '1 unchanged, 0 withdrawn: .boardwright/site/index.html',
    );
  });

  test('a default site that names no owner goes to the folder of its games, edited or not', async () => {
    write({ 'in/a.json': board('Aspen') });
    run('build in --out .boardwright/site');
    write({ 'other/a.json': board('Birch'), 'in/a.json': board('Aspen II') });
    await start('other');
    await start('in');
    const [list] = globSync('.boardwright/site/history/*/index.json', { cwd });
    expect(JSON.parse(read(list)).entries.map(({ name }) => name)).toEqual(['Aspen II', 'Aspen']);
  });

  test("npm start's site stays with its uploads, though another folder holds the same games", async () => {
    cpSync(at('in'), at('.boardwright/uploads'), { recursive: true });
    run('build .boardwright/uploads --out .boardwright/site');
    expect((await start('in')).readOutput()).toContain('.boardwright/sites/in-');
    expect((await start('.boardwright/uploads')).readOutput()).toContain(
      'withdrawn: .boardwright/site/index.html',
    );
  });

  test('refuses strangers, bad keys, large files and a taken port', async () => {
    const { address } = await start();
    const put = async (key, init = {}) =>
      (await fetch(`${address}uploads/${key}`, { method: 'PUT', body: '', ...init })).status;
    expect(await put('b.json', { headers: { origin: 'http://other.test' } })).toBe(403);
    const [response] = await once(get(address, { headers: { host: 'other.test' } }), 'response');
    expect(response.statusCode).toBe(403);
    expect([await put('..%2Fb.json'), await put('.hidden'), await put('%')]).toEqual([400, 400, 400]);
    expect(await put('a.json/b.json')).toBe(409);
    expect(await put('b.json', { body: new Uint8Array(2 ** 20 + 1) })).toBe(413);
    expect(readdirSync(at('in'))).toEqual(['a.json']);
    expect(run(`serve in --port ${new URL(address).port}`).stderr).toContain('is in use');
  });
});
