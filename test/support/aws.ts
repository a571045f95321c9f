import { randomUUID } from 'node:crypto';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { SQSClient } from '@aws-sdk/client-sqs';
import { inject } from 'vitest';

const endpoints = inject('awsEndpoints');
if (!endpoints) throw new Error('This file needs moto. List it under `s3` or `stack` in vitest.config.ts.');

/** This worker's local server. Tests share it, so each makes buckets and queues of its own. */
export const endpoint = endpoints[Number(process.env.VITEST_POOL_ID) % endpoints.length];

// Reaches the clients that the code under test makes for itself, here or in a child process.
process.env.AWS_ENDPOINT_URL = endpoint;

export const s3 = new S3Client({ endpoint, forcePathStyle: true });
export const sqs = new SQSClient({ endpoint, useQueueUrlAsEndpoint: false });

export function freshName(): string {
  return `test-${randomUUID().slice(0, 13)}`;
}

/** Makes an empty bucket and returns its name. */
export async function freshBucket(): Promise<string> {
  const name = freshName();
  await s3.send(new CreateBucketCommand({ Bucket: name }));
  return name;
}
