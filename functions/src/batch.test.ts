import { expect, test, vi } from 'vitest';
import { eachMessage } from './batch.ts';

test('a bad message fails alone, and is logged as JSON', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValueOnce(true);
  const Records = ['1', 'bad', '3'].map((body) => ({ messageId: `m-${body}`, body }));
  const handled = [];
  const response = await eachMessage({ Records }, (body) => void handled.push(JSON.parse(body)));
  expect(response).toEqual({ batchItemFailures: [{ itemIdentifier: 'm-bad' }] });
  expect(handled).toEqual([1, 3]);
  expect(JSON.parse(write.mock.calls[0][0])).toMatchObject({ level: 'ERROR', messageId: 'm-bad' });
});
