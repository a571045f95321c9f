import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GetObjectCommand } from '@aws-sdk/client-s3';
import { describe, expect, test } from 'vitest';
import { freshBucket, freshName, s3 } from '../../../../test/support/aws.ts';
import { scratchFolder, text } from '../../test/workbench.ts';
import { FolderStore, UnstorableKeyError } from './folder.ts';
import { createS3Client, S3Store } from './s3.ts';
import { ConflictError } from './store.ts';

describe.each([
  ['a folder', async () => new FolderStore(scratchFolder())],
  ['S3', async () => new S3Store(createS3Client(), await freshBucket())],
])('%s', (_, open) => {
  test('gives back the bytes and the stamp, until they are replaced or deleted', async () => {
    const store = await open();
    const key = 'é +/50%.txt';
    await store.put(key, 'one', { stamp: 's' });
    expect(await store.head(key)).toMatchObject({ size: 3, stamp: 's' });
    expect(await text(store, key)).toBe('one');
    await store.put(key, 'one');
    expect((await store.head(key)).stamp).toBeUndefined();
    await store.delete(key);
    await store.delete(key);
    expect([await store.head(key), await store.get(key)]).toEqual([undefined, undefined]);
  });

  test('writes only while the condition holds', async () => {
    const store = await open();
    await store.put('a', 'one', { ifVersion: null });
    await expect(store.put('a', 'two', { ifVersion: null })).rejects.toThrow(ConflictError);
    const { version } = await store.head('a');
    await store.put('a', 'two', { ifVersion: version });
    await expect(store.put('a', 'six', { ifVersion: version })).rejects.toThrow(ConflictError);
    expect(await text(store, 'a')).toBe('two');
    await store.delete('a');
    await expect(store.put('a', 'six', { ifVersion: version })).rejects.toThrow(ConflictError);
  });

  test('deletes only the version that is named', async () => {
    const store = await open();
    await store.put('a', 'one');
    const { version } = await store.head('a');
    await store.put('a', 'two');
    await expect(store.delete('a', { ifVersion: version })).rejects.toThrow(ConflictError);
    await store.delete('a', { ifVersion: (await store.head('a')).version });
    expect(await store.head('a')).toBeUndefined();
  });

  test('withholds what is over the limit, more often than there are sockets', async () => {
    const store = await open();
    await store.put('big', new Uint8Array(300_000));
    for (let i = 0; i < 55; i++)
      expect(await store.get('big', 299_999)).toMatchObject({ size: 300_000, bytes: null });
    expect((await store.get('big', 300_000)).bytes.length).toBe(300_000);
  });

  test('lists by prefix', async () => {
    const store = await open();
    for (const key of ['a/b/c', 'a/bc', 'a/d', 'e']) await store.put(key, 'x');
    expect((await store.list('a/b')).sort()).toEqual(['a/b/c', 'a/bc']);
    expect(await store.list('z/')).toEqual([]);
    expect(await store.list()).toHaveLength(4);
  });
});

test('S3 objects say what they are and how long to keep them', async () => {
  const Bucket = await freshBucket();
  await new S3Store(s3, Bucket).put('index.html', 'x');
  expect(await s3.send(new GetObjectCommand({ Bucket, Key: 'index.html' }))).toMatchObject({
    ContentType: 'text/html; charset=utf-8',
    CacheControl: 'no-cache',
  });
});

test('a missing bucket does not pass for a deleted upload', async () => {
  await expect(new S3Store(s3, freshName()).get('a')).rejects.toThrow(/bucket/i);
});

test.each(['../secret', 'link/secret', 'link/new/file', '/a', 'a//b', 'a\0', 'x'.repeat(256)])(
  'a folder holds nothing under %j',
  async (key) => {
    const outside = scratchFolder();
    const root = join(outside, 'root');
    mkdirSync(root);
    writeFileSync(join(outside, 'secret'), 'secret');
    symlinkSync(outside, join(root, 'link'));
    const store = new FolderStore(root);
    expect([await store.get(key), await store.list()]).toEqual([undefined, []]);
    await expect(store.put(key, '')).rejects.toThrow(UnstorableKeyError);
    await store.delete(key);
    expect(readdirSync(outside)).toEqual(['root', 'secret']);
  },
);

test("a folder's stamp does not vouch for other bytes", async () => {
  const root = scratchFolder();
  const store = new FolderStore(root);
  await store.put('a', 'one', { stamp: 's' });
  writeFileSync(join(root, 'a'), 'on');
  expect((await store.head('a')).stamp).toBeUndefined();
});
