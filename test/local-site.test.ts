import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { board, scratchFolder } from '../packages/pipeline/test/workbench.ts';
import { runProgram, startServing } from './support/program.ts';

let cwd: string;
const at = (path) => join(cwd, path);
const run = (line) => runProgram(line, cwd);
const listed = () =>
  JSON.parse(readFileSync(at('site/catalog.json'), 'utf8')).reports.map(({ name }) => name);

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
    mkdirSync(at('site/.stamps'), { recursive: true });
    mkdirSync(at('site/results/a.json.json'), { recursive: true });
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
});

describe('serve', () => {
  async function start() {
    const server = await startServing(cwd);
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
