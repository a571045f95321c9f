import { expect, test } from 'vitest';
import { formatChange, parseBucketEvent, parseChange } from './messages.ts';

test('keys are form-decoded', () => {
  const body = JSON.stringify({ Records: [{ s3: { object: { key: 'a+b%2B%C3%A9.txt' } } }] });
  expect(parseBucketEvent(body)).toEqual(['a b+é.txt']);
});

test("S3's test event names no key, and any other stranger is an error", () => {
  expect(parseBucketEvent('{"Event":"s3:TestEvent"}')).toEqual([]);
  expect(() => parseBucketEvent('{}')).toThrow('not an S3 event');
});

test('any key survives the queue, in characters that SQS accepts', () => {
  const key = 'é\u0001\uffff🎲"';
  expect(formatChange(key)).toMatch(/^[ -~]+$/);
  expect(parseChange(formatChange(key))).toBe(key);
});
