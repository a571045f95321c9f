import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { walk, type World } from './walk.ts';

export interface Machine {
  definition: unknown;
  tags: { key: string; value: string }[];
}

/** Answers, on loopback, the three Step Functions calls that `rerun` makes. */
export async function serveMachine(
  { definition, tags }: Machine,
  world: World,
): Promise<{ url: string; close(): void }> {
  const executions = new Map<string, object>();
  const actions: Record<string, (request: Record<string, string>) => object | undefined> = {
    ListTagsForResource: () => ({ tags }),
    DescribeExecution: ({ executionArn }) => executions.get(executionArn),
    StartExecution({ stateMachineArn, name, input }) {
      const executionArn = `${stateMachineArn.replace(':stateMachine:', ':execution:')}:${name}`;
      executions.set(executionArn, { status: 'RUNNING' });
      walk(definition, JSON.parse(input), { Execution: { Name: name } }, world).then(
        () => executions.set(executionArn, { status: 'SUCCEEDED' }),
        (error: Error) =>
          executions.set(executionArn, { status: 'FAILED', error: error.name, cause: error.message }),
      );
      return { executionArn };
    },
  };
  const server = createServer(async (request, response) => {
    const action = actions[String(request.headers['x-amz-target']).split('.')[1]];
    response.end(JSON.stringify(action((await json(request)) as Record<string, string>)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
