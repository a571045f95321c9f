import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CloudFormationClient, CreateStackCommand } from '@aws-sdk/client-cloudformation';
import { failedResult } from '@boardwright/engine';
import { digest } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import { afterAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { endpoint, freshName, s3 } from './support/aws.ts';
import { deploy } from './support/deployment.ts';
import { PROGRAM } from './support/program.ts';

const scratch = await mkdtemp(join(tmpdir(), 'boardwright-submit-'));
afterAll(() => rm(scratch, { recursive: true }));
const assembly = inject('assembly');
const stack = await deploy(assembly);
const uploads = new S3Store(s3, stack.uploadsBucket);
const site = new S3Store(s3, stack.siteBucket);

const bucketFlags = ({ uploadsBucket, siteBucket }) =>
  `--uploads-bucket ${uploadsBucket} --site-bucket ${siteBucket}`;
const BUCKETS = bucketFlags(stack);
const board = (name, limit = 100) =>
  `name: ${name}\nsquares: 12\nplayers: 1\nrules: { capture: none }\ntargets: { meanRounds: { max: ${limit} } }\n`;
const textIn = async (store, key) => Buffer.from((await store.get(key)).bytes).toString();

async function save(path, text) {
  await mkdir(dirname(join(scratch, path)), { recursive: true });
  await writeFile(join(scratch, path), text);
}

/** Starts the built program. `waiting` resolves once it has uploaded. */
function submit(line, env = {}) {
  const child = spawn(process.execPath, [PROGRAM, 'submit', ...line.split(' ')], {
    cwd: scratch,
    env: { ...process.env, GITHUB_EVENT_NAME: undefined, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  return Object.assign(
    once(child, 'close').then(([code]) => ({ code, output })),
    {
      child,
      waiting: () => vi.waitFor(() => expect(output).toContain('Uploaded'), 30_000),
    },
  );
}

async function submitAndDrain(line, env = {}, target = stack) {
  const run = submit(line, env);
  await run.waiting();
  await target.drain();
  return run;
}

/** A stack with the service's outputs, named as they are inside somebody's own app. */
async function hostStack() {
  const StackName = freshName();
  const Outputs = {
    SiteBucket: { Value: 'the-hosts-own' },
    GamesOutputsUploadsBucket0A1B2C3D: { Value: stack.uploadsBucket },
    GamesOutputsSiteBucket1A1B2C3D: { Value: stack.siteBucket },
    GamesOutputsSiteUrl2A1B2C3D: { Value: 'https://boards.example/' },
  };
  const TemplateBody = JSON.stringify({ Resources: {}, Outputs });
  await new CloudFormationClient({ endpoint }).send(new CreateStackCommand({ StackName, TemplateBody }));
  return StackName;
}

test('a folder is uploaded, judged by its targets, and not uploaded again', async () => {
  await save('set/short.yaml', board('Short'));
  await save('set/deep/Too Löng.yaml', board('Long', 1));
  await save('set/.hidden.yaml', board('Hidden'));
  const line = `set --stack ${await hostStack()} --prefix /autumn/ --junit out.xml`;

  const first = await submitAndDrain(line);
  expect(first.output).toContain('https://boards.example/reports/autumn/short.yaml/\n');
  expect(first.output).toContain('2 files: 1 missed a target, 1 passed');
  expect(first.code).toBe(1);
  expect(await uploads.list('autumn/')).toEqual(['autumn/deep/Too Löng.yaml', 'autumn/short.yaml']);
  expect(await readFile(join(scratch, 'out.xml'), 'utf8')).toContain('<failure');

  const before = await uploads.head('autumn/short.yaml');
  expect(await submit(line)).toEqual({ code: 1, output: first.output.replace(/^Uploaded.*\n/, '') });
  expect(await uploads.head('autumn/short.yaml')).toEqual(before);

  await uploads.delete('autumn/short.yaml');
  expect((await submitAndDrain(line)).output).toContain('Uploaded 1 file;');
  expect(await textIn(uploads, 'autumn/short.yaml')).toBe(board('Short'));
});

test("a pull request's files go under previews, and a mistake in one exits with 2", async () => {
  await save('wrong.yaml', 'squares: 12\njumps: { 3: 40 }\n');
  const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_REF: 'refs/pull/7/merge' };
  const { code, output } = await submitAndDrain(`wrong.yaml ${BUCKETS}`, env);
  expect(output).toContain(`s3://${stack.siteBucket}/reports/previews/pr-7/wrong.yaml/index.html`);
  expect(output).toContain('wrong.yaml:2');
  expect(code).toBe(2);
});

test('--fail-on problem judges the published findings, and a hidden brief is not uploaded', async () => {
  await save(
    'stuck/bog.yaml',
    'squares: 30\nplayers: 1\nrules: { preset: classic }\ntraps: { 4: 6, 7: 6, 9: 6, 12: 6, 15: 6, 21: 6 }\n',
  );
  await save('stuck/.brief.yaml', 'players: 2-4\n');
  const { code, output } = await submitAndDrain(`stuck ${BUCKETS} --prefix stuck --fail-on problem`);
  expect(output).toMatch(/problem +Someone is stuck[^]*1 file: 1 with a problem/);
  expect(await uploads.list('stuck/')).toEqual(['stuck/bog.yaml']);
  expect(code).toBe(1);
});

test("another push's result is never taken for one's own", async () => {
  await save('raced.yaml', board('Mine'));
  await save('gone.yaml', board('Gone'));
  const run = submit(`raced.yaml gone.yaml ${BUCKETS}`);
  await run.waiting();
  run.child.kill('SIGSTOP');
  await uploads.put('raced.yaml', board('Theirs'));
  await uploads.delete('gone.yaml');
  await stack.drain();
  run.child.kill('SIGCONT');

  const { code, output } = await run;
  expect(output).toContain('raced.yaml was replaced by another push');
  expect(output).toContain('gone.yaml was deleted by another push');
  expect(output).not.toMatch(/Theirs|passed/);
  expect(code).toBe(3);
});

test('bytes that were analysed and then replaced are judged from history', async () => {
  await save('overtaken.yaml', board('Mine', 1));
  const run = submit(`overtaken.yaml ${BUCKETS}`);
  await run.waiting();
  run.child.kill('SIGSTOP');
  await stack.drain();
  await uploads.put('overtaken.yaml', board('Theirs'));
  await stack.drain();
  run.child.kill('SIGCONT');

  const { code, output } = await run;
  expect(output).toMatch(/fail \(Mine\)[^]*replaced by another push/);
  expect(output).not.toMatch(/Theirs|reports\//);
  expect(code).toBe(1);
});

test('a failure is tried again, and is not taken for the new answer', async () => {
  const text = board('Unlucky');
  await save('unlucky.yaml', text);
  await uploads.put('unlucky.yaml', text);
  await stack.drain();
  const failure = JSON.stringify(
    failedResult({ key: 'unlucky.yaml', sha256: digest(text) }, 'out of memory'),
  );
  await site.put('results/unlucky.yaml.json', failure, { stamp: 'failed' });

  expect(await submit(`unlucky.yaml ${BUCKETS} --timeout 0.5`)).toEqual({
    code: 3,
    output: expect.stringContaining('only an earlier failure stands (out of memory)'),
  });

  const again = submit(`unlucky.yaml ${BUCKETS}`);
  await again.waiting();
  await site.put('results/unlucky.yaml.json', failure, { stamp: 'failed-anew' });
  expect(await again).toEqual({ code: 3, output: expect.stringContaining('1 could not be analysed') });

  expect((await submitAndDrain(`unlucky.yaml ${BUCKETS}`)).code).toBe(0);
});

test('during a deploy, the file is sent again until the announced engine has answered', async () => {
  const current = await textIn(site, 'version.json');
  onTestFinished(() => site.put('version.json', current));
  await site.put('version.json', JSON.stringify({ ...JSON.parse(current), engineVersion: '99.0.0' }));
  await save('early.yaml', board('Early'));
  const run = submit(`early.yaml ${BUCKETS}`);
  await run.waiting();
  const { stamp } = await uploads.head('early.yaml');
  await stack.drain();
  await vi.waitUntil(async () => (await uploads.head('early.yaml')).stamp !== stamp, {
    timeout: 30_000,
    interval: 250,
  });

  const old = JSON.parse(await textIn(site, 'results/early.yaml.json'));
  await site.put(
    'results/early.yaml.json',
    JSON.stringify({ ...old, engineVersion: '99.0.0', name: 'Newer' }),
  );
  expect(await run).toEqual({ code: 0, output: expect.stringContaining('pass (Newer)') });
});

describe('what cannot be submitted is refused, and nothing is uploaded', async () => {
  await save('a/same.yaml', board('A'));
  await save('b/same.yaml', board('B'));
  await save('draft.yaml.bak', board('Draft'));
  await save('huge.yaml', '#'.repeat(1024 * 1024 + 1));

  test.each([
    ['a/same.yaml b/same.yaml', 'would both be uploaded as refused/same.yaml'],
    ['draft.yaml.bak', 'temporary files get no report'],
    ['absent.yaml', '1 file: 1 without a result'],
    ['huge.yaml', 'the limit is 1 MiB'],
    ['a --preview ../live', 'cannot be a folder'],
  ])('%s', async (line, message) => {
    const outcome = await submit(`${line} ${BUCKETS} --prefix refused`);
    expect(outcome).toEqual({ code: 2, output: expect.stringContaining(message) });
    expect((await uploads.list()).filter((key) => key.includes('refused'))).toEqual([]);
  });
});

describe('each failure of the service has its own message, and exits with 3', async () => {
  await save('any.yaml', board('Any'));
  const NO_KEYS = { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined };
  const swapped = bucketFlags({ uploadsBucket: stack.siteBucket, siteBucket: stack.uploadsBucket });

  test.each([
    ['timed out after 0.2 s', `${BUCKETS} --timeout 0.2`, {}],
    ['no AWS credentials were found', BUCKETS, NO_KEYS],
    ['no AWS region is set', '--stack Boardwright', { AWS_REGION: undefined }],
    ['no stack named Typo in eu-west-2', '--stack Typo --region eu-west-2', {}],
    ['there is no such bucket', bucketFlags({ ...stack, uploadsBucket: 'absent' }), {}],
    ['check that it is the site bucket', swapped, {}],
  ])('%s', async (message, flags, env) => {
    expect(await submit(`any.yaml ${flags}`, env)).toEqual({
      code: 3,
      output: expect.stringContaining(message),
    });
  });

  test('expired credentials, and then no server at all', async () => {
    const server = createServer((_, reply) =>
      reply.writeHead(400).end('<Error><Code>ExpiredToken</Code></Error>'),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const env = { AWS_ENDPOINT_URL: `http://127.0.0.1:${server.address().port}` };
    const expired = await submit(`any.yaml ${BUCKETS}`, env);
    await once(server.close(), 'close');
    expect(expired).toEqual({ code: 3, output: expect.stringContaining('credentials have expired') });
    const unreachable = await submit('any.yaml --stack Boardwright', env);
    expect(unreachable).toEqual({ code: 3, output: expect.stringContaining('could not be reached') });
  });
});
