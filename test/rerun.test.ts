import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { CloudFormationClient, CreateStackCommand } from '@aws-sdk/client-cloudformation';
import { ListObjectsV2Command, PutBucketNotificationConfigurationCommand } from '@aws-sdk/client-s3';
import { historyKey, reportKey, resultKey, toReportId } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import { afterAll, beforeEach, expect, inject, test, vi } from 'vitest';
import { json, text } from '../packages/pipeline/test/workbench.ts';
import { serveMachine } from './rerun/step-functions.ts';
import { walk } from './rerun/walk.ts';
import { assetFolder, resourcesOfType } from './support/assembly.ts';
import { endpoint, freshName, s3 } from './support/aws.ts';
import { deploy, resolveEnvironment } from './support/deployment.ts';
import { listenForReports } from './support/events.ts';
import { PROGRAM } from './support/program.ts';

const assembly = inject('assembly');
const stack = await deploy(assembly);
const uploads = new S3Store(s3, stack.uploadsBucket);
const site = new S3Store(s3, stack.siteBucket);
// Every event is lost, so whatever reaches the site is the rerun's work.
await s3.send(
  new PutBucketNotificationConfigurationCommand({
    Bucket: stack.uploadsBucket,
    NotificationConfiguration: {},
  }),
);

const [{ DefinitionString, Tags }] = resourcesOfType(assembly, 'AWS::StepFunctions::StateMachine').map(
  stack.resolve,
);
const definition = JSON.parse(DefinitionString['Fn::Join'][1].join(''));
const { Code, Environment } = resourcesOfType(assembly, 'AWS::Lambda::Function').find(
  (f) => f.Environment?.Variables.JOURNAL_BUCKET,
);
Object.assign(process.env, resolveEnvironment(Environment.Variables, stack.resolve));
const { handler } = createRequire(import.meta.url)(join(assetFolder(assembly, Code.S3Key), 'index.mjs'));

const beforeInvoke = vi.fn();
const machine = await serveMachine(
  { definition, tags: Tags.map(({ Key, Value }) => ({ key: Key, value: Value })) },
  {
    async invoke(payload) {
      await beforeInvoke(payload);
      return handler(payload);
    },
    list: async (parameters) => (await s3.send(new ListObjectsV2Command(parameters))).Contents ?? [],
  },
);
afterAll(machine.close);

const StackName = freshName();
const Outputs = {
  UploadsBucket: { Value: stack.uploadsBucket },
  SiteBucket: { Value: stack.siteBucket },
  RerunStateMachineArn: { Value: 'arn:aws:states:us-east-1:123456789012:stateMachine:Rerun' },
};
await new CloudFormationClient({ endpoint }).send(
  new CreateStackCommand({ StackName, TemplateBody: JSON.stringify({ Resources: {}, Outputs }) }),
);

beforeEach(async () => {
  beforeInvoke.mockReset();
  for (const key of await uploads.list()) await uploads.delete(key);
  for (const key of await site.list()) if (/^(results|reports|history)\//.test(key)) await site.delete(key);
  await site.put('catalog.json', '{"reports":[]}');
  const log = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  return () => log.mockRestore();
});

function start(...args) {
  const env = { ...process.env, AWS_ENDPOINT_URL_SFN: machine.url };
  const child = spawn(process.execPath, [PROGRAM, 'rerun', ...args, '--stack', StackName], { env });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (printed[name] += chunk));
  return {
    child,
    printed,
    ended: once(child, 'close').then(([exit, signal]) => ({ exit, signal, ...printed })),
  };
}

async function rerun(...args) {
  const ending = await start(...args).ended;
  await stack.drain();
  return ending;
}

async function upload(...keys) {
  for (const key of keys)
    await uploads.put(
      key,
      JSON.stringify({ name: 'Tiny', squares: 6, players: 1, rules: { capture: 'none' } }),
    );
}
const listed = async () => (await json(site, 'catalog.json')).reports.map(({ key }) => key).sort();
const traces = async (key) =>
  Promise.all(
    [resultKey(toReportId(key)), reportKey(toReportId(key)), historyKey(key)].map(async (file) =>
      Boolean(await site.head(file)),
    ),
  );
const failure = (name, message = '') => Object.assign(new Error(message), { name });

test('every upload is published, markers are passed over, and an invalid file is named', async () => {
  await upload('a.json', 'Été + 100%.json', 'previews/7/a.json');
  await uploads.put('folder/', new Uint8Array());
  await uploads.put('broken.yaml', 'squares: 30\njumps: { 3: 140 }\n');

  const { exit, stdout, stderr } = await rerun();
  expect(stdout, stderr).toBe('4 of 4 uploads: 3 published, 1 invalid\n');
  expect(stderr).toMatch(/^broken\.yaml: invalid: .*140/m);
  expect(exit).toBe(2);
  expect(await listed()).toEqual(['a.json', 'broken.yaml', 'Été + 100%.json']);
  expect(await traces('previews/7/a.json')).toEqual([true, true, true]);
});

test('stale pages, wrong entries and a lost catalog are mended', async () => {
  await upload('old.json', 'unlisted.json', 'wrong.json');
  await rerun();
  const snapshot = () =>
    Promise.all(['catalog.json', 'index.html', reportKey('old.json')].map((key) => text(site, key)));
  const sound = await snapshot();

  const [old, , wrong] = JSON.parse(sound[0]).reports;
  const reports = [old, { ...wrong, name: 'Wrong' }, { ...old, id: 'ghost.json', key: 'ghost.json' }];
  await site.put('catalog.json', JSON.stringify({ reports }));
  await site.put(reportKey('old.json'), 'from an older version', { stamp: 'older' });
  expect(await rerun()).toMatchObject({
    exit: 0,
    stdout: '3 of 3 uploads: 1 published, 2 unchanged, 1 withdrawn\n',
  });
  expect(await snapshot()).toEqual(sound);

  await site.delete('catalog.json');
  await site.delete('index.html');
  await rerun();
  expect(await snapshot()).toEqual(sound);
});

test('an event is sent for each report that a rerun writes, and none for the unchanged', async () => {
  await upload('old.json');
  await rerun();
  const takeEvents = await listenForReports(stack.siteBucket);
  await upload('new.json');
  await rerun();
  expect(await takeEvents()).toMatchObject([
    {
      key: 'new.json',
      trigger: 'rerun',
      stack: stack.stackName,
      url: expect.stringMatching(/^https:.*\/reports\/new\.json\/$/),
    },
  ]);
});

test('orphans go, and with --purge their history, under the prefix alone', async () => {
  const gone = ['in/a.json', 'in/Page Only.json', 'out/A.json'];
  await upload('in/kept.json', ...gone);
  await rerun();
  for (const key of gone) await uploads.delete(key);
  await site.delete(resultKey(toReportId('in/Page Only.json')));
  await upload('out/new.json');

  expect(await rerun('in/')).toMatchObject({ exit: 0, stdout: '1 of 1 upload: 1 unchanged, 2 withdrawn\n' });
  expect(await traces('in/Page Only.json')).toEqual([false, false, true]);
  expect(await listed()).toEqual(['in/kept.json', 'out/A.json']);

  expect((await rerun('in/', '--purge')).stdout).toBe('1 of 1 upload: 1 unchanged, 2 purged\n');
  expect(await site.list('history/')).toHaveLength(4);
  for (const key of ['in/kept.json', 'out/A.json']) expect(await traces(key)).toEqual([true, true, true]);
  expect(await traces('out/new.json')).toEqual([false, false, false]);
});

test('a file that kills the function fails alone, and throttling fails none', async () => {
  await upload('a.json', 'killer.json', 'z.json');
  let calls = 0;
  beforeInvoke.mockImplementation(({ items = [] }) => {
    if (++calls % 8) throw failure('Lambda.TooManyRequestsException');
    if (items.some(({ Key }) => Key === 'killer.json')) throw failure('Sandbox.Timedout', 'Task timed out');
  });

  const { exit, stdout, stderr } = await rerun();
  expect(stdout).toBe('3 of 3 uploads: 2 published, 1 failed\n');
  expect(stderr).toMatch(/^killer\.json: failed: .*Task timed out/m);
  expect(exit).toBe(3);
  expect(await listed()).toEqual(['a.json', 'killer.json', 'z.json']);
  expect(await json(site, resultKey('killer.json'))).toMatchObject({ status: 'failed' });
});

test('a run that stops early says why, and a prefix that matches nothing is an error', async () => {
  expect(await rerun('typo/')).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('no key begins with typo/'),
  });
  beforeInvoke.mockRejectedValue(failure('AccessDenied', 'no listing'));
  expect(await rerun()).toMatchObject({
    exit: 3,
    stderr: expect.stringContaining('AccessDenied: no listing'),
  });
});

test('a mistyped input is refused, not taken for the whole bucket', async () => {
  const request = { Prefix: 'in/', purge: true };
  await expect(handler({ task: 'sweep', run: 'by-hand', request })).rejects.toThrow('must look like');
});

test('progress is shown, and Ctrl-C leaves the run going', async () => {
  await upload('a.json');
  const held = Promise.withResolvers();
  beforeInvoke.mockImplementation(({ task }) => task === 'publish' && held.promise);
  const { child, printed, ended } = start();
  await vi
    .waitUntil(() => printed.stderr.includes('0 of 1 upload'), 30_000)
    .finally(() => child.kill('SIGINT'));

  expect(await ended).toMatchObject({ signal: 'SIGINT', stderr: expect.stringContaining('the run goes on') });
  held.resolve(undefined);
  await vi.waitUntil(() => site.head(resultKey('a.json')), 30_000);
});

test('no state passes 256 KiB with 10,000 of the longest keys, though every batch crashes', async () => {
  const items = Array.from({ length: 10_000 }, (_, index) => ({ Key: String(index).padEnd(1024, '"') }));
  let givenUp = 0;
  await walk(
    definition,
    {},
    { Execution: { Name: 'large' } },
    {
      list: async () => items,
      async invoke({ task, run }) {
        if (task === 'publish') throw failure('Runtime.ExitError', 'x'.repeat(20_000));
        if (task === 'give-up') givenUp++;
        return task === 'sweep' ? { run, prefix: '', uploads: items.length } : null;
      },
    },
  );
  expect(givenUp).toBe(items.length);
});
