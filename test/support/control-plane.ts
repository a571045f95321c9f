import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { resourcesOfType, type Assembly } from './assembly.ts';
import type { Deployment } from './deployment.ts';

/** What CloudFormation and Lambda say of a stack. A test changes it at will. */
export interface StackState {
  status: string;
  outputs: Record<string, string | undefined>;
  /** Oldest first, as `[logical ID, status, reason]`. The stack's own have its name for an ID. */
  events: string[][];
  /** By the start of a function's logical ID. `null` is a trigger that was deleted. */
  triggers: Record<string, string | null>;
  reservedConcurrency?: number;
  /** Actions that the caller may not take. */
  denied: string[];
  /** The error that CloudFormation gives every request. */
  refusal?: string;
  /** In place of the template's. */
  description?: string;
}

const EVENTS_PER_PAGE = 2;

/**
 * Stands on loopback in place of CloudFormation's and Lambda's read-only calls, since moto can neither roll a stack
 * back nor hold a trigger. The logical IDs are the template's, and the buckets and queues are moto's.
 */
export async function serveControlPlane(assembly: Assembly, stack: Deployment, getState: () => StackState) {
  const StackName = 'Boardwright';
  const StackId = `arn:aws:cloudformation:us-east-1:123456789012:stack/${StackName}/1`;
  const resources = Object.keys(assembly.resources).map((id) => {
    const made = stack.resolve({ Ref: id });
    return { LogicalResourceId: id, PhysicalResourceId: typeof made === 'string' ? made : `${id}-made` };
  });

  function askCloudFormation(query: URLSearchParams): [number, string] {
    const {
      status,
      outputs,
      events,
      denied,
      refusal,
      description: Description = assembly.description,
    } = getState();
    const action = query.get('Action') ?? '';
    const fail = (code: number, Code: string): [number, string] => [
      code,
      toXml({ ErrorResponse: { Error: { Code, Message: Code } } }),
    ];
    if (refusal || denied.includes(action)) return fail(403, refusal ?? 'AccessDenied');
    if (![null, StackName, StackId].includes(query.get('StackName'))) return fail(400, 'ValidationError');

    const Outputs = Object.entries(outputs)
      .filter(([, value]) => value)
      .map(([OutputKey, OutputValue]) => ({ OutputKey, OutputValue }));
    const from = Number(query.get('NextToken'));
    const to = from + EVENTS_PER_PAGE;
    const page = events.toReversed().slice(from, to);
    const result = {
      DescribeStacks: { Stacks: [{ StackName, StackId, StackStatus: status, Outputs, Description }] },
      ListStackResources: { StackResourceSummaries: resources },
      DescribeStackEvents: {
        ...(to < events.length && { NextToken: to }),
        StackEvents: page.map(([id, ResourceStatus, ResourceStatusReason = '']) => ({
          LogicalResourceId: id,
          PhysicalResourceId: id === StackName ? StackId : id,
          ResourceType: 'AWS::Some::Type',
          ResourceStatus,
          ResourceStatusReason,
        })),
      },
    }[action];
    return [200, toXml({ [`${action}Response`]: { [`${action}Result`]: result } })];
  }

  function askLambda({ pathname, searchParams }: URL): [number, string] {
    const { triggers, reservedConcurrency, denied } = getState();
    const action = pathname.endsWith('/concurrency') ? 'GetFunctionConcurrency' : 'ListEventSourceMappings';
    if (denied.includes(action)) return [403, JSON.stringify({ __type: 'AccessDeniedException' })];
    if (action === 'GetFunctionConcurrency')
      return [200, JSON.stringify({ ReservedConcurrentExecutions: reservedConcurrency })];
    const EventSourceMappings = resourcesOfType(assembly, 'AWS::Lambda::EventSourceMapping')
      .filter(({ EventSourceArn }) => stack.resolve(EventSourceArn) === searchParams.get('EventSourceArn'))
      .flatMap(({ FunctionName: { Ref: id } }) => {
        const [, State = 'Enabled'] = Object.entries(triggers).find(([start]) => id.startsWith(start)) ?? [];
        const FunctionArn = `arn:aws:lambda:us-east-1:123456789012:function:${id}-made`;
        return State ? { UUID: 'trigger-1', State, FunctionArn } : [];
      });
    return [200, JSON.stringify({ EventSourceMappings })];
  }

  const server = createServer(async (request, response) => {
    const [status, body] =
      request.method === 'POST'
        ? askCloudFormation(new URLSearchParams(await text(request)))
        : askLambda(new URL(request.url ?? '', 'http://127.0.0.1'));
    response.writeHead(status).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    environment: { AWS_ENDPOINT_URL_CLOUDFORMATION: endpoint, AWS_ENDPOINT_URL_LAMBDA: endpoint },
    close: () => server.close().closeAllConnections(),
  };
}

function toXml(value: unknown): string {
  if (Array.isArray(value)) return value.map((member) => toXml({ member })).join('');
  if (typeof value !== 'object') return String(value).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return Object.entries(value ?? {})
    .map(([tag, content]) => `<${tag}>${toXml(content)}</${tag}>`)
    .join('');
}
