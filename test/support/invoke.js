// Stands in for Lambda's runtime: events come in over the IPC channel, and the handler's answers go out.
import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';

process.on('message', async ({ file, name, event }) => {
  const handler = (await import(pathToFileURL(file).href))[name];
  if (handler.length > 2) throw new Error('The Node 24 runtime refuses a handler that takes a callback.');
  const response = await handler(event, { awsRequestId: randomUUID() });
  process.stdout.write('', () => process.send(response));
});
process.on('disconnect', () => process.exit());
