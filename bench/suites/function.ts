// The analysis function as it is deployed, against the local S3 and queue servers.
import assert from 'node:assert';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CreateBucketCommand, HeadObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { CreateQueueCommand, SQSClient } from '@aws-sdk/client-sqs';
import { bucketEvent } from '../../test/support/bucket-event.ts';
import { forgetAwsAccount, TEST_ENVIRONMENT } from '../../test/support/environment.ts';
import { FunctionProcess } from '../../test/support/function-process.ts';
import { launchMoto } from '../../test/support/moto.ts';
import { BOARD, fastestRun, timeProcess } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const FOLDER = join(import.meta.dirname, '../../dist/functions/analyze');
const WARM_RUNS = 3;

export async function measure(card: Scorecard): Promise<void> {
  const bundle = join(FOLDER, 'index.mjs');
  card.atMost('the analysis bundle', statSync(bundle).size / 1e6, 'MB', 1.5);
  const script = `import(${JSON.stringify(pathToFileURL(bundle))})`;
  const { seconds } = fastestRun(10, () => timeProcess(process.execPath, ['-e', script]));
  card.atMost('  importing it', seconds / card.nodeStart, '× a bare node start', 8);

  forgetAwsAccount();
  const moto = await launchMoto();
  try {
    card.seconds('a warm 100-square upload, until it is published', await warmUpload(moto.endpoint), 2.5);
  } finally {
    await moto.stop();
  }
}

async function warmUpload(endpoint: string): Promise<number> {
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
  const instance = new FunctionProcess({ folder: FOLDER, handler: 'index.handler', endpoint, environment });

  const times: number[] = [];
  try {
    for (let run = 0; run <= WARM_RUNS; run++) {
      const Key = `board-${run}.txt`;
      const began = performance.now();
      await s3.send(new PutObjectCommand({ Bucket: 'uploads', Key, Body: BOARD }));
      const response = await instance.invoke([{ MessageId: Key, Body: bucketEvent(Key) }]);
      assert.deepEqual(response, { batchItemFailures: [] }, instance.log);
      await s3.send(new HeadObjectCommand({ Bucket: 'site', Key: `results/${Key}.json` }));
      times.push((performance.now() - began) / 1000);
    }
  } finally {
    await instance.kill();
  }
  return Math.min(...times.slice(1));
}
