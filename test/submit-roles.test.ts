import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { S3Store } from '@boardwright/pipeline/s3';
import { afterAll, expect, test, vi } from 'vitest';
import { synthesize } from './support/assembly.ts';
import { deployWithIam } from './support/iam.ts';
import { PROGRAM } from './support/program.ts';

const cwd = await mkdtemp(join(tmpdir(), 'boardwright-roles-'));
afterAll(() => rm(cwd, { recursive: true }));
await writeFile(join(cwd, 'race.yaml'), 'squares: 12\nplayers: 1\nrules: { capture: none }\n');
const stack = await deployWithIam(
  await synthesize(join(cwd, 'cdk.out'), { githubRepository: 'studio/games' }),
);
afterAll(() => stack.stop());

/** Runs the built program in a role, and feeds the functions until it ends. */
async function submitAs(role, ...flags) {
  const buckets = ['--uploads-bucket', stack.uploadsBucket, '--site-bucket', stack.siteBucket];
  const env = {
    ...process.env,
    ...stack.findKeys(role),
    AWS_ENDPOINT_URL: stack.endpoint,
    GITHUB_EVENT_NAME: '',
  };
  let outcome;
  execFile(
    process.execPath,
    [PROGRAM, 'submit', 'race.yaml', ...buckets, ...flags],
    { cwd, env },
    (error, stdout, stderr) => {
      outcome = { code: error?.code ?? 0, output: stdout + stderr };
    },
  );
  return vi.waitUntil(() => stack.drain().then(() => outcome), { timeout: 50_000, interval: 200 });
}

test('each role suffices for its own kind of submit', async () => {
  const passed = { code: 0, output: expect.stringContaining('1 passed') };
  expect(await submitAs('GithubSubmit')).toEqual(passed);
  expect(await submitAs('GithubPreview', '--preview', 'pr-1')).toEqual(passed);
});

test("a pull request's role cannot publish, and is told so", async () => {
  expect(await submitAs('GithubPreview')).toEqual({
    code: 3,
    output: expect.stringContaining('access was denied'),
  });
});

test.each([
  ['GithubPreview', 'put', 'uploadsBucket', 'race.yaml'],
  ['GithubPreview', 'put', 'uploadsBucket', 'previews.yaml'],
  ['GithubPreview', 'put', 'siteBucket', 'results/previews/race.yaml.json'],
  ['GithubPreview', 'delete', 'uploadsBucket', 'previews/pr-1/race.yaml'],
  ['GithubSubmit', 'put', 'siteBucket', 'results/race.yaml.json'],
  ['GithubSubmit', 'delete', 'uploadsBucket', 'race.yaml'],
])('%s cannot %s %s %s', async (role, action, bucket, key) => {
  const store = new S3Store(stack.s3As(stack.findKeys(role)), stack[bucket]);
  await expect(store[action](key, 'text')).rejects.toMatchObject({ name: 'AccessDenied' });
});
