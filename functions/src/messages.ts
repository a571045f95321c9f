import type { S3Event } from 'aws-lambda';

/** The keys that an S3 notification names. The test event that S3 sends on subscribing names none. */
export function parseBucketEvent(body: string): string[] {
  const event = JSON.parse(body) as Partial<S3Event> & { Event?: string };
  if (event.Event === 's3:TestEvent') return [];
  if (!Array.isArray(event.Records)) throw new Error('The message is not an S3 event');
  // Keys are form-encoded: a space comes as + and a plus as %2B.
  return event.Records.map(({ s3 }) => decodeURIComponent(s3.object.key.replaceAll('+', ' ')));
}

export function formatChange(key: string): string {
  // Escaped to ASCII, because SQS refuses some characters that S3 allows in a key.
  return JSON.stringify({ key }).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function parseChange(body: string): string {
  const { key } = JSON.parse(body) as { key?: unknown };
  if (typeof key !== 'string') throw new Error('The message names no key');
  return key;
}
