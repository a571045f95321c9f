import { expect, test } from 'vitest';
import { freshBucket, s3 } from '../../../test/support/aws.ts';
import { board, text, workbench } from '../test/workbench.ts';
import { reportKey, resultKey, toReportId } from './keys.ts';
import { publish } from './publish.ts';
import { S3Store } from './store/s3.ts';

const KEY = 'a.json';
const onS3 = async () =>
  workbench(new S3Store(s3, await freshBucket()), new S3Store(s3, await freshBucket()));

async function upload(pipeline, name, key = KEY) {
  await pipeline.uploads.put(key, board(name));
  await publish(pipeline, key);
}

test('a folder and S3 give the same bytes', async () => {
  const pipelines = [workbench(), await onS3()];
  for (const pipeline of pipelines) await upload(pipeline, 'Été');
  const [local, cloud] = await Promise.all(pipelines.map(({ site }) => text(site, resultKey(KEY))));
  expect(local).toContain('Été');
  expect(cloud).toBe(local);
});

test.each(['../a.json', 'a//b.json', `${'x'.repeat(900)}.json`])(
  'a key that is no path is published',
  async (key) => {
    const pipeline = await onS3();
    await upload(pipeline, 'A', key);
    expect(await text(pipeline.site, reportKey(toReportId(key)))).toBe('A');
  },
);
