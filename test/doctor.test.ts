import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DeleteBucketPolicyCommand,
  GetBucketNotificationConfigurationCommand,
  PutBucketNotificationConfigurationCommand,
  PutBucketPolicyCommand,
} from '@aws-sdk/client-s3';
import { CreateSecretCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import {
  DeleteMessageCommand,
  ReceiveMessageCommand,
  SendMessageCommand,
  SetQueueAttributesCommand,
} from '@aws-sdk/client-sqs';
import { ENGINE_VERSION, SCHEMA_VERSION } from '@boardwright/engine';
import { parseJson } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import { afterAll, beforeEach, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { parseBucketEvent } from '../functions/src/messages.ts';
import { boardwright } from '../packages/cli/test/boardwright.ts';
import { resourcesOfType } from './support/assembly.ts';
import { endpoint, freshName, s3, sqs } from './support/aws.ts';
import { bucketEvent } from './support/bucket-event.ts';
import { serveBucket } from './support/bucket-site.ts';
import { serveControlPlane, type StackState } from './support/control-plane.ts';
import { deploy } from './support/deployment.ts';
import { fillEdgeCode, OPEN_EDGE, serveDistribution } from './support/distribution.ts';
import { faultProxy } from './support/fault-proxy.ts';
import { FunctionProcess } from './support/function-process.ts';
import { PROGRAM } from './support/program.ts';

const PASSWORD = 'correct:horse-é';

const assembly = inject('assembly');
const stack = await deploy(assembly);
const uploads = new S3Store(s3, stack.uploadsBucket);
const site = new S3Store(s3, stack.siteBucket);
const [analysis, catalog] = ['Analysis', 'Catalog'].map((name) =>
  stack.functions.find(({ role }) => role.includes(name)),
);
const secret = await new SecretsManagerClient({ endpoint }).send(
  new CreateSecretCommand({ Name: freshName(), SecretString: `${PASSWORD}\n` }),
);
const origin = await serveBucket(stack.siteBucket);
const cdn = { edge: '', origin: origin.url, isCloudFront: true };
const distribution = await serveDistribution(cdn);
const controlPlane = await serveControlPlane(assembly, stack, () => state);
const warm = new FunctionProcess(analysis);
afterAll(async () => {
  for (const server of [origin, distribution, controlPlane]) server.close();
  await warm.kill();
});

// moto leaves out queue policies.
const { PolicyDocument } = resourcesOfType(assembly, 'AWS::SQS::QueuePolicy').find(
  ({ Queues }) => stack.resolve(Queues[0]) === analysis.queueUrl,
);
const setQueuePolicy = (Statement) =>
  sqs.send(
    new SetQueueAttributesCommand({
      QueueUrl: analysis.queueUrl,
      Attributes: { Policy: JSON.stringify({ Statement }) },
    }),
  );

let state: StackState;
/** Messages that were received and not deleted. */
const inFlight = [];

beforeEach(async () => {
  const outputs = {
    UploadsBucket: stack.uploadsBucket,
    SiteBucket: stack.siteBucket,
    SiteUrl: distribution.url,
    SiteAccess: 'password',
    PasswordSecret: secret.ARN,
    DistributionDomain: distribution.host,
    RerunStateMachineArn: 'rerun',
  };
  expect(Object.keys(assembly.outputs)).toEqual(expect.arrayContaining(Object.keys(outputs)));
  state = { status: 'CREATE_COMPLETE', outputs, events: [], triggers: {}, denied: [] };
  Object.assign(cdn, {
    edge: fillEdgeCode(assembly, secret.ARN, PASSWORD),
    origin: origin.url,
    isCloudFront: true,
  });
  distribution.authorizations.length = 0;
  await setQueuePolicy(stack.resolve(PolicyDocument.Statement));
  for (const message of inFlight.splice(0)) await drop(message);
  for (const queue of [analysis, catalog].flatMap((each) => [each.queueUrl, each.deadLettersUrl]))
    for (let message; (message = await receive(queue));) await drop(message);
});

async function receive(QueueUrl) {
  const { Messages } = await sqs.send(new ReceiveMessageCommand({ QueueUrl }));
  return Messages?.[0] && { ...Messages[0], QueueUrl };
}
const drop = ({ QueueUrl, ReceiptHandle }) => sqs.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle }));
const enqueue = (QueueUrl, MessageBody = bucketEvent('other.yaml')) => {
  const fifo = QueueUrl.endsWith('.fifo') && { MessageGroupId: 'a', MessageDeduplicationId: freshName() };
  return sqs.send(new SendMessageCommand({ QueueUrl, MessageBody, ...fifo }));
};

/** What Lambda does with a message: the real bundle handles it. */
async function handle(message, instance = warm) {
  const response = await instance.invoke([message]);
  if (response?.batchItemFailures.length === 0) await drop(message);
  else inFlight.push(message);
}

async function runInProcess(args) {
  const { exit, stdout, stderr } = await boardwright(args);
  return { code: exit, output: stdout + stderr };
}

async function runBuilt(args, onStart?) {
  const child = spawn(process.execPath, [PROGRAM, ...args]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const [[code], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
    onStart?.(child),
  ]);
  return { code, output: stderr + stdout };
}

/** Runs the command, and gives each message of the analysis queue to `deliver` until it ends. */
async function doctor({ flags = '', env = {}, deliver = handle, run = runInProcess } = {}) {
  for (const [name, value] of Object.entries({ ...controlPlane.environment, ...env }))
    vi.stubEnv(name, value);
  let isRunning = Boolean(deliver);
  const running = run(`doctor --stack Boardwright --timeout 60 ${flags}`.trim().split(' '));
  void running.finally(() => (isRunning = false));

  for (let key; isRunning; await sleep(30)) {
    const message = await receive(analysis.queueUrl);
    if (message) {
      if (message.Body.includes('ObjectCreated')) [key] = parseBucketEvent(message.Body);
      await deliver(message);
    } else if (key && !(await uploads.head(key))) {
      // moto sends no event for a delete marker.
      await enqueue(analysis.queueUrl, bucketEvent(key, 'ObjectRemoved:DeleteMarkerCreated'));
      key = undefined;
    }
  }
  expect((await running).output).not.toContain(PASSWORD);
  return running;
}

async function expectBroken(link, words, options = {}) {
  const { code, output } = await doctor(options);
  expect(output).toContain(`The first broken link is ${link}.`);
  for (const each of words) expect(output).toContain(each);
  expect(code).toBe(3);
  expect(await uploads.list('previews/')).toEqual([]);
  return output;
}

/** It could not finish, and does not blame the stack. */
async function expectStopped(link, words, options = {}) {
  const { code, output } = await doctor(options);
  expect(output).toContain(`Could not get past ${link}. Nothing was found broken.`);
  for (const each of words) expect(output).toContain(each);
  expect(code).toBe(3);
}

/** Replaces or deletes a file of the site for one test. */
async function changeSiteFile(key, content?: string) {
  const { bytes } = await site.get(key);
  onTestFinished(() => site.put(key, bytes));
  await (content ? site.put(key, content) : site.delete(key));
}

/** An S3, SQS and Secrets Manager that deny the requests that `isDenied` picks. */
async function denying(isDenied) {
  const proxy = await faultProxy(endpoint, (method, path) => (isDenied(method, path) ? 'deny' : 'pass'));
  onTestFinished(proxy.close);
  return { AWS_ENDPOINT_URL: proxy.endpoint };
}

describe('a sound stack', () => {
  test('passes every link, and is left as it was found', async () => {
    await uploads.put('mine.yaml', 'squares: 12\n');
    await drop(await vi.waitUntil(() => receive(analysis.queueUrl)));
    const before = await site.list();
    const { code, output } = await doctor({ run: runBuilt });
    expect([...output.matchAll(/^ok +(.+?) {2}/gm)].map(([, link]) => link).join()).toBe(
      'Credentials,Stack,Outputs,Buckets,Site files,Upload,Notification,Trigger,Dead letters,Function,Report,Catalog,Privacy,Stranger,Reader,Removal',
    );
    expect(output).toContain("the catalog's function was not run");
    expect(output).toMatch(/\nThe stack works: the test board got its result\.\n$/);
    expect(code).toBe(0);
    expect(await uploads.list()).toEqual(['mine.yaml']);
    await vi.waitFor(async () => expect(await site.list()).toEqual(before));
  });

  test('is reached at its own domain', async () => {
    const alias = await serveDistribution(cdn);
    onTestFinished(alias.close);
    state.outputs.SiteUrl = alias.url;
    const { code, output } = await doctor();
    expect(output).toContain(`${alias.url} answers as the site does`);
    expect(code).toBe(0);
  });

  test('without a distribution, gives the place of its reports', async () => {
    state.outputs = { UploadsBucket: stack.uploadsBucket, SiteBucket: stack.siteBucket, SiteAccess: 'none' };
    const { code, output } = await doctor();
    expect(output).toContain(`reports are in s3://${stack.siteBucket}/reports/`);
    expect(code).toBe(0);
  });

  test('passes though its new notification loses the first event, and is public as it was asked to be', async () => {
    Object.assign(state.outputs, { SiteAccess: 'public', PasswordSecret: undefined });
    cdn.edge = OPEN_EDGE;
    let count = 0;
    const deliver = (message) => (count++ === 0 ? drop(message) : handle(message));
    const { code, output } = await doctor({ flags: '--timeout 8', deliver });
    expect(output).toContain('anyone can read the site, as public=true asks');
    expect(code).toBe(0);
  });

  test("from an older version, in somebody's own app, is examined without its password", async () => {
    state.outputs = {
      PasswordSecret: 'the-hosts-own',
      GamesOutputsUploadsBucket0A1B2C3D: stack.uploadsBucket,
      GamesOutputsSiteBucket1A1B2C3D: stack.siteBucket,
      GamesOutputsSiteUrl2A1B2C3D: distribution.url,
    };
    const { code, output } = await doctor();
    expect(output).toContain('each answer 401');
    expect(output).toContain('Not checked: Reader.');
    expect(code).toBe(0);
  });
});

describe("the caller's own trouble is not blamed on the stack", () => {
  test('expired credentials', async () => {
    state.refusal = 'ExpiredToken';
    await expectStopped('Credentials', ['have expired; sign in again']);
  });

  test('a mistyped name', async () => {
    await expectStopped('Stack', ['boardwright doctor --stack Boardwright'], { flags: '--stack bordwright' });
  });

  test('the wrong region', async () => {
    const options = { flags: '--region eu-west-3', env: { AWS_ENDPOINT_URL_CLOUDFORMATION: endpoint } };
    await expectStopped('Stack', ['no stack named Boardwright in eu-west-3', 'another region'], options);
  });

  test('a deploy that has not finished', async () => {
    state.status = 'UPDATE_IN_PROGRESS';
    await expectStopped('Stack', ['wait stack-update-complete --stack-name Boardwright --region us-east-1']);
  });

  test("a stack that is not Boardwright's", async () => {
    state.outputs = {};
    await expectStopped('Outputs', ["check that it is Boardwright's"]);
  });

  test('no permission to upload', async () => {
    const env = await denying((method) => method === 'PUT');
    await expectStopped('Upload', ['that needs s3:PutObject'], { env });
  });

  test('a proxy that answers for the site', async () => {
    Object.assign(cdn, { edge: OPEN_EDGE, origin: undefined, isCloudFront: false });
    await expectStopped('Stranger', ['answers 403 from a proxy']);
  });

  test('a role that may only submit has the rest skipped, and is told of the board that it leaves', async () => {
    state.denied = ['ListStackResources'];
    const env = await denying(
      (method, path) => method === 'DELETE' || method === 'POST' || path.endsWith('.html'),
    );
    const { code, output } = await doctor({ env });
    const [left] = await uploads.list('previews/');
    await uploads.delete(left);
    expect(output).toContain('that needs secretsmanager:GetSecretValue');
    expect(output).toContain(`aws s3 rm s3://${stack.uploadsBucket}/${left}`);
    expect(output).toContain(
      'got its result. Not checked: Site files, Notification, Trigger, Dead letters, Report, Catalog, Reader and Removal.',
    );
    expect(code).toBe(0);
  });
});

describe('the first broken link is named', () => {
  test("a first deploy that met both of a new account's limits", async () => {
    state.status = 'ROLLBACK_COMPLETE';
    state.events = [
      ['Boardwright', 'CREATE_IN_PROGRESS'],
      ['Early', 'CREATE_FAILED', 'Resource creation cancelled'],
      ['Cdn', 'CREATE_FAILED', 'Your account must be verified before you can add new CloudFront resources.'],
      ['Function', 'CREATE_FAILED', "'MemorySize' value … must have value less than or equal to 512"],
      ['Boardwright', 'ROLLBACK_IN_PROGRESS'],
      ['Boardwright', 'ROLLBACK_COMPLETE'],
    ];
    const words = [
      'Cdn (AWS::Some::Type) failed first',
      'AWS_REGION=us-east-1 npm run deploy -- -c memory=512 -c cdn=false\n',
    ];
    expect(await expectBroken('Stack', words)).not.toContain('Upload');
  });

  test("someone else's stack is never told to deploy Boardwright's app over itself", async () => {
    Object.assign(state, { status: 'ROLLBACK_COMPLETE', description: 'Payments' });
    expect(await expectBroken('Stack', ['# deploy the app that Boardwright comes from'])).not.toContain(
      'npm run',
    );
  });

  test('an update that was undone, by its own failure, and the version before it is examined', async () => {
    state.status = 'UPDATE_ROLLBACK_COMPLETE';
    state.events = [
      ['Old', 'UPDATE_FAILED', 'Your account must be verified'],
      ['Boardwright', 'UPDATE_IN_PROGRESS'],
      ['New', 'UPDATE_FAILED', 'Rate\nexceeded'],
      ['Boardwright', 'UPDATE_ROLLBACK_IN_PROGRESS'],
    ];
    const output = await expectBroken('Stack', ['failed first: Rate exceeded', 'the right result came']);
    expect(output).not.toContain('cdn=false');
  });

  test('a deleted bucket', async () => {
    state.outputs.SiteBucket = freshName();
    await expectBroken('Buckets', [state.outputs.SiteBucket]);
  });

  test("the site's files, and then a disabled trigger", async () => {
    const [style] = await site.list('assets/site.');
    await changeSiteFile(style);
    state.triggers = { ServiceAnalysis: 'Disabled' };
    const enable = 'aws lambda update-event-source-mapping --uuid trigger-1 --enabled';
    await expectBroken('Site files', [`lacks ${style}`, 'aws s3 cp dist/site/public', enable]);
  });

  test("the bucket's notification, with a command that puts back what the template has", async () => {
    const Bucket = stack.uploadsBucket;
    const read = async () =>
      (await s3.send(new GetBucketNotificationConfigurationCommand({ Bucket }))).QueueConfigurations;
    const put = (NotificationConfiguration) =>
      s3.send(new PutBucketNotificationConfigurationCommand({ Bucket, NotificationConfiguration }));
    const list = (all) => all.flatMap(({ QueueArn, Events }) => Events.map((each) => `${each} ${QueueArn}`));
    const QueueConfigurations = await read();
    onTestFinished(async () => void (await put({ QueueConfigurations })));
    await put({});
    const output = await expectBroken('Notification', ['put-bucket-notification-configuration']);
    await put(JSON.parse(/'(\{.*\})'/.exec(output)[1]));
    expect(list(await read())).toEqual(list(QueueConfigurations));
  });

  test.each([
    ['a deleted trigger', { triggers: { ServiceAnalysis: null } }, 'detect-stack-drift'],
    ['a function that may not run', { reservedConcurrency: 0 }, 'delete-function-concurrency'],
  ])('%s', async (_, change, cure) => {
    Object.assign(state, change);
    await expectBroken('Trigger', [cure]);
  });

  describe('from the queue, when no result comes', () => {
    const flags = '--timeout 0.3';
    /** Takes each event before the program can count it. */
    async function intercepting(take) {
      const proxy = await faultProxy(endpoint, async (method) => {
        if (method === 'POST')
          for (let message; (message = await receive(analysis.queueUrl));) await take(message);
        return 'pass' as const;
      });
      onTestFinished(proxy.close);
      return { flags, deliver: null, env: { AWS_ENDPOINT_URL: proxy.endpoint } };
    }

    test('events that never arrive', async () => {
      await expectBroken(
        'Notification',
        ['--timeout is short', 'about five minutes'],
        await intercepting(drop),
      );
    });

    test('a policy that shuts S3 out', async () => {
      await setQueuePolicy(PolicyDocument.Statement.filter(({ Effect }) => Effect === 'Deny'));
      await expectBroken('Queue', ['does not let S3 send'], await intercepting(drop));
    });

    test('events that nothing reads, by a caller who may not see the trigger', async () => {
      state.denied = ['ListEventSourceMappings'];
      const words = ['that needs lambda:ListEventSourceMappings', 'waiting and 0 in flight'];
      await expectBroken('Trigger', words, { flags, deliver: null });
    });

    test('a function that takes events and does not finish', async () => {
      const words = ['aws logs tail ServiceAnalysisWorkerLog', 'does not finish'];
      await expectBroken('Function', words, await intercepting((message) => inFlight.push(message)));
    });

    test('new dead letters, told from earlier ones', async () => {
      await enqueue(analysis.deadLettersUrl);
      const bury = (message) => Promise.all([drop(message), enqueue(analysis.deadLettersUrl)]);
      const words = ['Look at Dead letters', 'start-message-move-task', 'new dead letter'];
      await expectBroken('Function', words, await intercepting(bury));
    });

    test('a long queue is no fault', async () => {
      for (let count = 0; count < 3; count++) await enqueue(analysis.queueUrl);
      inFlight.push(await receive(analysis.queueUrl));
      await expectStopped('Queue', ['Other uploads are ahead'], { flags, deliver: null });
    });
  });

  test('an analysis that fails', async () => {
    const environment = { ...analysis.environment, BOARDWRIGHT_ANALYSIS_TIMEOUT_MS: '1' };
    const hurried = new FunctionProcess({ ...analysis, environment });
    onTestFinished(() => hurried.kill());
    const words = ['the analysis failed: ', 'aws logs tail ServiceAnalysisWorkerLog'];
    await expectBroken('Function', words, { deliver: (message) => handle(message, hurried) });
  });

  test('a function of another version than the site', async () => {
    await changeSiteFile(
      'version.json',
      JSON.stringify({ engineVersion: '9.0.0', schemaVersion: SCHEMA_VERSION }),
    );
    await expectBroken('Function', [`runs engine ${ENGINE_VERSION}, but the site's files are of 9.0.0`]);
  });

  /** Holds back the first look for the result until it is there, and `change` has had its way with it. */
  async function awaitingResult(change?) {
    let isDone = false;
    const proxy = await faultProxy(endpoint, async (_, path) => {
      const id = /results\/(previews\/.*)\.json/.exec(path)?.[1];
      if (id && !isDone) {
        const stored = await vi.waitUntil(() => site.get(`results/${id}.json`), 30_000);
        isDone = true;
        await change?.(id, parseJson(stored));
      }
      return 'pass' as const;
    });
    onTestFinished(proxy.close);
    return { env: { AWS_ENDPOINT_URL: proxy.endpoint } };
  }

  test('a wrong result', async () => {
    const options = await awaitingResult((id, result) =>
      site.put(
        `results/${id}.json`,
        JSON.stringify({ ...result, exact: { ...result.exact, meanRounds: 6.1 } }),
      ),
    );
    await expectBroken('Function', ['the mean is 6.1 rounds solved'], options);
  });

  test('a missing report', async () => {
    await expectBroken(
      'Report',
      ['is missing'],
      await awaitingResult((id) => site.delete(`reports/${id}/index.html`)),
    );
  });

  test("the catalog's queue", async () => {
    await enqueue(catalog.queueUrl);
    const words = ['got no shorter in 0.3 s', 'aws logs tail ServiceCatalogWorkerLog', 'each answer 401'];
    await expectBroken('Catalog', words, { flags: '--timeout 0.3', ...(await awaitingResult()) });
  });

  test('a bucket that anyone can read', async () => {
    const Bucket = stack.siteBucket;
    const Statement = [
      { Effect: 'Allow', Principal: '*', Action: 's3:GetObject', Resource: `arn:aws:s3:::${Bucket}/*` },
    ];
    await s3.send(new PutBucketPolicyCommand({ Bucket, Policy: JSON.stringify({ Statement }) }));
    onTestFinished(async () => void (await s3.send(new DeleteBucketPolicyCommand({ Bucket }))));
    await expectBroken('Privacy', [
      `anyone can read ${Bucket},`,
      `put-public-access-block --bucket ${Bucket}`,
    ]);
  });

  test.each([
    ['Stranger', 'no edge function', { edge: OPEN_EDGE }, 'without asking for the password'],
    ['Stranger', 'an edge function that throws', { edge: 'throw 1' }, 'answers 503'],
    ['Reader', 'a bucket closed to CloudFront', { origin: undefined }, 'get-bucket-policy'],
    ['Reader', 'an old password', { edge: fillEdgeCode(assembly, secret.ARN, 'old') }, '-c passwordVersion='],
  ])('%s: %s', async (link, _, change, words) => {
    Object.assign(cdn, change);
    await expectBroken(link, [words]);
  });

  test('a deleted secret', async () => {
    state.outputs.PasswordSecret = freshName();
    await expectBroken('Reader', ['is deleted, or holds no text', 'restore-secret']);
  });

  test('a domain that leads elsewhere, which is not sent the password', async () => {
    const elsewhere = await serveDistribution({ edge: OPEN_EDGE, isCloudFront: false });
    onTestFinished(elsewhere.close);
    state.outputs.SiteUrl = elsewhere.url;
    await expectBroken('Domain', ['DNS does not point', `record for ${distribution.host}`]);
    expect(distribution.authorizations).not.toEqual([]);
    expect(elsewhere.authorizations).toEqual([]);
  });

  test('a deleted upload whose result stays', async () => {
    const deliver = (message) =>
      message.Body.includes('Removed') ? inFlight.push(message) : handle(message);
    await expectBroken('Function', ['its result stayed'], {
      flags: '--timeout 0.3',
      deliver,
      ...(await awaitingResult()),
    });
  });
});

test('Ctrl-C removes the board', async () => {
  async function onStart(child) {
    await vi.waitUntil(async () => (await uploads.list('previews/')).length > 0, 30_000);
    child.kill('SIGINT');
  }
  const { code, output } = await doctor({ deliver: null, run: (args) => runBuilt(args, onStart) });
  expect(output).toContain('Stopped before the end.');
  expect(code).toBe(130);
  expect(await uploads.list('previews/')).toEqual([]);
});
