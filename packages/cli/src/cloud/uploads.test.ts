import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { chooseFolder } from './uploads.ts';

const PULL_REQUEST = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_REF: 'refs/pull/12/merge' };

test.each([
  [{}, { GITHUB_EVENT_NAME: 'push' }, ''],
  [{ prefix: '/a//b/' }, {}, 'a/b/'],
  [{ prefix: 'a' }, PULL_REQUEST, 'previews/pr-12/a/'],
  [{ preview: 'ana' }, PULL_REQUEST, 'previews/ana/'],
  [{ preview: false }, PULL_REQUEST, ''],
])('%o in %o uploads to "%s"', async (options, env, folder) => {
  expect(await chooseFolder(options, env)).toBe(folder);
});

test.each(['', '/', '..', 'a/./b', '.hidden'])('"%s" cannot name a preview', async (preview) => {
  await expect(chooseFolder({ preview }, {})).rejects.toThrow('cannot be a folder');
});

test('a pull request whose ref is the base branch is still only previewed', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'boardwright-event-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const GITHUB_EVENT_PATH = join(folder, 'event.json');
  const env = { GITHUB_EVENT_NAME: 'pull_request_target', GITHUB_REF: 'refs/heads/main', GITHUB_EVENT_PATH };
  await expect(chooseFolder({}, env)).rejects.toThrow('pass --preview');
  await writeFile(GITHUB_EVENT_PATH, '{"pull_request":{"number":9}}');
  expect(await chooseFolder({}, env)).toBe('previews/pr-9/');
});
