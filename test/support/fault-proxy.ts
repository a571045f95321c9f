import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** What becomes of a request. With `lose-answer` the server acts on it, and the client never learns so. */
export type Fault = 'pass' | 'refuse' | 'deny' | 'reset' | 'hang' | 'lose-answer' | { contentLength: number };

/**
 * Requests for one object go to moto in turn, from every proxy: S3 checks a condition and writes in one step,
 * and moto's threads do not.
 */
const lastRequests = new Map<string, Promise<unknown>>();

/** Stands on loopback in front of the local server, and asks `chooseFault` about each request. */
export async function faultProxy(
  target: string,
  chooseFault: (method: string, path: string) => Fault | Promise<Fault>,
) {
  async function relay(incoming: IncomingMessage, outgoing: ServerResponse): Promise<unknown> {
    const { method = 'GET', url = '/' } = incoming;
    const path = url.split('?')[0];
    const body = await buffer(incoming);
    const fault = await chooseFault(method, path);
    if (fault === 'hang') return;
    if (fault === 'reset') return outgoing.destroy();
    if (fault === 'refuse') return outgoing.writeHead(503).end();
    if (fault === 'deny') return outgoing.writeHead(403).end();

    const forwarded = Promise.resolve(lastRequests.get(path)).then(() => forward(target, incoming, body));
    lastRequests.set(path, forwarded.catch(String));
    const { status, headers, bytes } = await forwarded;
    if (fault === 'lose-answer') return outgoing.destroy();
    if (typeof fault === 'object') headers['content-length'] = String(fault.contentLength);
    return outgoing.writeHead(status, headers).end(bytes);
  }

  const server = createServer(
    (incoming, outgoing) => void relay(incoming, outgoing).catch(() => outgoing.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function forward(target: string, { method, url: path, headers }: IncomingMessage, body: Buffer) {
  const { hostname, port } = new URL(target);
  const [reply] = await once(request({ hostname, port, path, method, headers }).end(body), 'response');
  return { status: reply.statusCode, headers: reply.headers, bytes: await buffer(reply) };
}
