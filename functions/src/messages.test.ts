import { expect, test } from 'vitest';
import { formatChange, keyInChange, keysInBucketEvent } from './messages.ts';

test('keys are form-decoded', () => {
  const body = JSON.stringify({ Records: [{ s3: { object: { key: 'a+b%2B%C3%A9.txt' } } }] });
  expect(keysInBucketEvent(body)).toEqual(['a b+é.txt']);
});

test("S3's test event names no key, and any other stranger is an error", () => {
  expect(keysInBucketEvent('{"Event":"s3:TestEvent"}')).toEqual([]);
  expect(() => keysInBucketEvent('{}')).toThrow('not an S3 event');
});

test('any key survives the queue, in characters that SQS accepts', () => {
  const key = 'é\u0001\uffff🎲"';
  expect(formatChange(key)).toMatch(/^[ -~]+$/);
  expect(keyInChange(formatChange(key))).toBe(key);
});
