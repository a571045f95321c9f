// The whole deployed site on loopback, with IAM enforced: the template's behaviours, edge code and error page in
// CloudFront's place, a function URL's rules in front of the bundled function, and the queues drained as they fill.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { PutBucketVersioningCommand } from '@aws-sdk/client-s3';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { digest, getHeaders } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import type { LambdaFunctionURLResult } from 'aws-lambda';
import pLimit from 'p-limit';
import { runEdge } from '../../infra/test/edge.ts';
import { assetFolder, resourcesOfType, type Assembly } from './assembly.ts';
import { bucketEvent } from './bucket-event.ts';
import { resolveEnvironment } from './deployment.ts';
import { FunctionProcess } from './function-process.ts';
import { deployWithIam, toCredentials } from './iam.ts';

export const PASSWORDS = { reading: 'for reading', uploads: 'för uploads' };

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array | string;
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
const wrap = (object) => mapValues(object, (value) => ({ value }));
const unwrap = (object) => mapValues(object, ({ value }) => value);

export async function serveDeployedSite(assembly: Assembly) {
  const stack = await deployWithIam(assembly);
  const [site, uploads] = [stack.siteBucket, stack.uploadsBucket].map(
    (bucket) => new S3Store(stack.s3As(stack.admin), bucket),
  );
  // moto's CloudFormation leaves versioning off, and with it on, a deletion sends no event.
  const { VersioningConfiguration } = resourcesOfType(assembly, 'AWS::S3::Bucket').find(
    (each) => each.VersioningConfiguration,
  );
  await stack
    .s3As(stack.admin)
    .send(new PutBucketVersioningCommand({ Bucket: stack.uploadsBucket, VersioningConfiguration }));
  const [{ DistributionConfig: config }] = resourcesOfType(assembly, 'AWS::CloudFront::Distribution');
  const [{ TargetFunctionArn }] = resourcesOfType(assembly, 'AWS::Lambda::Url');
  const { Code, Handler, Environment, Role } =
    assembly.resources[TargetFunctionArn['Fn::GetAtt'][0]].Properties;
  const keys = stack.findKeys(Role['Fn::GetAtt'][0]);
  const instance = new FunctionProcess({
    folder: assetFolder(assembly, Code.S3Key),
    handler: Handler,
    endpoint: stack.endpoint,
    environment: { ...resolveEnvironment(Environment.Variables, stack.resolve), ...keys },
  });
  const inTurn = pLimit(1);

  /** A secret's reference is the salt, and its hash's attribute is the digest. */
  function fillEdgeCode({ FunctionAssociations: [{ FunctionARN }] }): string {
    const parts = assembly.resources[FunctionARN['Fn::GetAtt'][0]].Properties.FunctionCode['Fn::Join'][1];
    const { Ref: salt } = parts.find(({ Ref }) => Ref);
    const hash = digest(salt + PASSWORDS[salt.includes('BrowserUploads') ? 'uploads' : 'reading']);
    return parts.map((part) => (typeof part === 'string' ? part : part.Ref ? salt : hash)).join('');
  }

  async function readSite(key: string): Promise<Answer> {
    const body = (await site.get(key))?.bytes;
    const { contentType, cacheControl } = getHeaders(key);
    const headers = { 'content-type': contentType, 'cache-control': cacheControl };
    return body ? { status: 200, headers, body } : { status: 403, headers: {}, body: '' };
  }

  async function announceRemoval(key: string): Promise<void> {
    const QueueUrl = stack.functions.find(({ role }) => role.includes('Analysis')).queueUrl;
    const sqs = new SQSClient({
      endpoint: stack.endpoint,
      credentials: toCredentials(stack.admin),
      useQueueUrlAsEndpoint: false,
    });
    await sqs.send(
      new SendMessageCommand({
        QueueUrl,
        MessageBody: bucketEvent(key, 'ObjectRemoved:DeleteMarkerCreated'),
      }),
    );
  }

  async function callFunction(
    { method, uri, headers: wrapped },
    rawQueryString: string,
    bytes: Buffer,
  ): Promise<Answer> {
    const headers = { ...unwrap(wrapped), host: 'function.invalid', authorization: undefined };
    if (method === 'PUT' && headers['x-amz-content-sha256'] !== digest(bytes))
      return { status: 403, headers: {}, body: '' };
    const isBase64Encoded = headers['content-type'] === 'application/octet-stream';
    const body = bytes.toString(isBase64Encoded ? 'base64' : 'utf8');
    const event = {
      requestContext: { http: { method } },
      rawPath: uri,
      rawQueryString,
      headers,
      body,
      isBase64Encoded,
    };
    const answer = await inTurn(() => instance.call<LambdaFunctionURLResult>(event));
    if (method === 'DELETE' && answer.statusCode === 202)
      await announceRemoval(JSON.parse(atob(answer.body)).key);
    return { status: answer.statusCode, headers: answer.headers, body: Buffer.from(answer.body, 'base64') };
  }

  async function answer(request: IncomingMessage): Promise<Answer> {
    const [uri, query = ''] = request.url.split('?');
    const bytes = await buffer(request);
    const behaviour = config.CacheBehaviors.find(({ PathPattern }) =>
      uri.startsWith(PathPattern.slice(0, -1)),
    );
    // Loopback has no TLS.
    const origin = request.headers.origin?.replace(/^http:/, 'https:');
    const passed = runEdge(fillEdgeCode(behaviour ?? config.DefaultCacheBehavior), {
      method: request.method,
      uri,
      querystring: wrap(Object.fromEntries(new URLSearchParams(query))),
      headers: wrap({ ...request.headers, ...(origin && { origin }) }),
    });
    if (passed.statusCode)
      return { status: passed.statusCode, headers: unwrap(passed.headers), body: passed.body?.data ?? '' };
    const found = await (behaviour
      ? callFunction(passed, query, bytes)
      : readSite(decodeURIComponent(passed.uri.slice(1))));
    const swap = config.CustomErrorResponses.find(({ ErrorCode }) => ErrorCode === found.status);
    return swap ? { ...(await readSite(swap.ResponsePagePath.slice(1))), status: swap.ResponseCode } : found;
  }

  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer(request).catch((error) => ({
      status: 502,
      headers: {},
      body: String(error),
    }));
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  let isRunning = true;
  const draining = (async () => {
    while (isRunning) await stack.drain().then(() => setTimeout(200));
  })();

  async function stop(): Promise<void> {
    isRunning = false;
    server.close().closeAllConnections();
    await draining.finally(() => Promise.all([instance.kill(), stack.stop()]));
  }
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { address, stack, keys, site, uploads, stop };
}
