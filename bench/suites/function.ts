// The functions as they are deployed, against the local S3 and queue servers.
import assert from 'node:assert';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CreateBucketCommand, HeadObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { CreateQueueCommand, SQSClient } from '@aws-sdk/client-sqs';
import { bucketEvent } from '../../test/support/bucket-event.ts';
import { madeUpCatalog } from '../../test/support/catalogs.ts';
import { forgetAwsAccount, TEST_ENVIRONMENT } from '../../test/support/environment.ts';
import { FunctionProcess } from '../../test/support/function-process.ts';
import { launchMoto } from '../../test/support/moto.ts';
import { BOARD, fastestRun, timeProcess } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const FUNCTIONS = join(import.meta.dirname, '../../dist/functions');
const EXAMPLES = join(import.meta.dirname, '../../examples');
const WARM_RUNS = 3;

/** The least memory that the stack allows. Lambda's bootstrap gives nine tenths of it to Node's old space. */
const SMALLEST_MB = 512;
const SMALLEST_HEAP = '--max-old-space-size=461 --max-semi-space-size=25';

interface Stack {
  s3: S3Client;
  endpoint: string;
  environment: Record<string, string>;
}

type Deliver = (body: string) => Promise<void>;

export async function measure(card: Scorecard): Promise<void> {
  const bundle = join(FUNCTIONS, 'analyze/index.mjs');
  card.atMost('the analysis bundle', statSync(bundle).size / 1e6, 'MB', 1.5);
  const script = `import(${JSON.stringify(pathToFileURL(bundle))})`;
  const { seconds } = fastestRun(10, () => timeProcess(process.execPath, ['-e', script]));
  card.atMost('  importing it', seconds / card.nodeStart, '× a bare node start', 8);

  forgetAwsAccount();
  const moto = await launchMoto();
  try {
    const stack = await createStack(moto.endpoint);
    card.seconds('a warm 100-square upload, until it is published', await timeWarmUpload(stack), 2.5);
    await measureMemory(card, stack);
  } finally {
    await moto.stop();
  }
}

/** Makes the buckets and the queue, and gives what the functions need to find them. */
async function createStack(endpoint: string): Promise<Stack> {
  const local = {
    endpoint,
    region: 'us-east-1',
    credentials: { accessKeyId: 'testing', secretAccessKey: 'testing' },
  };
  const s3 = new S3Client({ ...local, forcePathStyle: true });
  for (const Bucket of ['uploads', 'site']) await s3.send(new CreateBucketCommand({ Bucket }));
  const { QueueUrl } = await new SQSClient(local).send(
    new CreateQueueCommand({ QueueName: 'catalog.fifo', Attributes: { FifoQueue: 'true' } }),
  );
  assert(QueueUrl);
  const environment = {
    ...TEST_ENVIRONMENT,
    UPLOADS_BUCKET: 'uploads',
    SITE_BUCKET: 'site',
    CATALOG_QUEUE_URL: QueueUrl,
  };
  return { s3, endpoint, environment };
}

/** Runs `work` with one warm process of a function, and gives that process's peak memory in MB. */
async function runFunction(
  name: string,
  { endpoint, environment }: Stack,
  work: (deliver: Deliver) => Promise<void>,
): Promise<number> {
  const folder = join(FUNCTIONS, name);
  const instance = new FunctionProcess({ folder, handler: 'index.handler', endpoint, environment });
  try {
    await work(async (Body) => {
      const response = await instance.invoke([{ MessageId: 'message', Body }]);
      assert.deepEqual(response, { batchItemFailures: [] }, instance.log);
    });
  } finally {
    await instance.kill();
  }
  return Number(instance.log.match(/(?<=Max Memory Used: )\d+/g)?.at(-1));
}

async function upload({ s3 }: Stack, deliver: Deliver, Key: string, Body: string | Buffer): Promise<void> {
  await s3.send(new PutObjectCommand({ Bucket: 'uploads', Key, Body }));
  await deliver(bucketEvent(Key));
  await s3.send(new HeadObjectCommand({ Bucket: 'site', Key: `results/${Key}.json` }));
}

async function timeWarmUpload(stack: Stack): Promise<number> {
  const times: number[] = [];
  await runFunction('analyze', stack, async (deliver) => {
    for (let run = 0; run <= WARM_RUNS; run++) {
      const began = performance.now();
      await upload(stack, deliver, `board-${run}.txt`, BOARD);
      times.push((performance.now() - began) / 1000);
    }
  });
  return Math.min(...times.slice(1));
}

async function measureMemory(card: Scorecard, stack: Stack): Promise<void> {
  const NODE_OPTIONS = `${stack.environment.NODE_OPTIONS} ${SMALLEST_HEAP}`;
  const smallest = { ...stack, environment: { ...stack.environment, NODE_OPTIONS } };
  const examples = readdirSync(EXAMPLES);
  const analysis = await runFunction('analyze', smallest, async (deliver) => {
    for (const name of examples) await upload(stack, deliver, name, readFileSync(join(EXAMPLES, name)));
  });
  card.atMost('peak memory, publishing every example in one process', analysis, 'MB', SMALLEST_MB);

  const Body = JSON.stringify(madeUpCatalog(10_000));
  await stack.s3.send(new PutObjectCommand({ Bucket: 'site', Key: 'catalog.json', Body }));
  const catalog = await runFunction('catalog', smallest, async (deliver) => {
    for (const key of examples) await deliver(JSON.stringify({ key }));
  });
  card.atMost('  listing each of them in a catalog of 10,000', catalog, 'MB', SMALLEST_MB);
}
