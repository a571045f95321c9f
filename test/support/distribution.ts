import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { digest } from '@boardwright/pipeline';
import { visit } from '../../infra/test/edge.ts';
import { resourcesOfType, type Assembly } from './assembly.ts';

/** An edge function that lets everyone in. */
export const OPEN_EDGE = 'function handler(event) { return event.request; }';

/** The template's edge function, as a deploy fills it in. */
export function fillEdgeCode(assembly: Assembly, secretArn: string, password: string): string {
  const [{ FunctionCode }] = resourcesOfType(assembly, 'AWS::CloudFront::Function');
  const fill = (part) =>
    typeof part === 'string' ? part : part.Ref ? secretArn : digest(secretArn + password);
  return FunctionCode['Fn::Join'][1].map(fill).join('');
}

/**
 * Stands on loopback in CloudFront's place: it runs `edge` on each request, and then asks `origin`. Without an
 * origin, it is denied as by a bucket's policy. A test may change both.
 */
export async function serveDistribution(settings: { edge: string; origin?: string; isCloudFront?: boolean }) {
  const authorizations: string[] = [];
  const server = createServer(async ({ url = '/', headers: { authorization } }, response) => {
    if (authorization) authorizations.push(authorization);
    if (settings.isCloudFront !== false) response.setHeader('x-amz-cf-id', 'request');
    let answer;
    try {
      answer = visit(settings.edge, url, authorization);
    } catch {
      return response.writeHead(503).end();
    }
    if (answer.statusCode) {
      for (const [name, { value }] of Object.entries<{ value: string }>(answer.headers))
        response.setHeader(name, value);
      return response.writeHead(answer.statusCode).end();
    }
    if (!settings.origin) return response.writeHead(403).end();
    const object = await fetch(settings.origin + answer.uri.slice(1));
    return response.writeHead(object.status).end(await object.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, url: `http://${host}/`, authorizations, close: () => server.close().closeAllConnections() };
}
