import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { GetObjectCommand, NoSuchKey } from '@aws-sdk/client-s3';
import { s3 } from './aws.ts';

/** Serves a bucket on loopback in CloudFront's place, with each object's stored content type. */
export async function serveBucket(Bucket: string): Promise<{ url: string; close(): void }> {
  const server = createServer(async ({ url = '/' }, response) => {
    const Key = decodeURIComponent(url.split('?')[0]).replace(/\/$/, '/index.html').slice(1);
    try {
      const { Body, ContentType } = await s3.send(new GetObjectCommand({ Bucket, Key }));
      response.writeHead(200, { 'content-type': ContentType }).end(await Body?.transformToByteArray());
    } catch (error) {
      response
        .writeHead(error instanceof NoSuchKey ? 404 : 502, { 'content-type': 'text/plain' })
        .end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
