import { expect, test, vi } from 'vitest';
import { logMetric, processMessages } from './log.ts';

const context = { awsRequestId: 'r-1' };
const batch = (...bodies) => ({ Records: bodies.map((body) => ({ messageId: `m-${body}`, body })) });

test('a bad message fails alone, and is logged as JSON', async () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValueOnce(true);
  const handled = [];
  const response = await processMessages(batch('1', 'bad', '3'), context, async ({ body }) =>
    handled.push(JSON.parse(body)),
  );
  expect(response).toEqual({ batchItemFailures: [{ itemIdentifier: 'm-bad' }] });
  expect(handled).toEqual([1, 3]);
  expect(JSON.parse(write.mock.calls[0][0])).toMatchObject({
    level: 'ERROR',
    messageId: 'm-bad',
    requestId: 'r-1',
    error: { name: 'SyntaxError', stack: expect.any(String) },
  });
});

test('a batch that fails whole is reported, not thrown', async () => {
  vi.spyOn(process.stderr, 'write').mockReturnValueOnce(true);
  const response = await processMessages(batch('bad'), context, () => Promise.reject(new Error('no')));
  expect(response).toEqual({ batchItemFailures: [{ itemIdentifier: 'm-bad' }] });
});

test('a metric has exactly the dimension that its alarm matches', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValueOnce(true).mockReturnValueOnce(true);
  for (const key of ['a.yaml', 'b.yaml']) {
    logMetric('Failed', 1, key);
    const line = JSON.parse(write.mock.lastCall[0]);
    expect(line).toMatchObject({ key, Stack: 'local', Failed: 1 });
    expect(line._aws.CloudWatchMetrics).toEqual([
      { Namespace: 'Boardwright', Dimensions: [['Stack']], Metrics: [{ Name: 'Failed', Unit: 'Count' }] },
    ]);
  }
});
