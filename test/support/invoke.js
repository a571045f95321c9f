// Stands in for Lambda's runtime: one event in over the IPC channel, the handler's answer out.
import { pathToFileURL } from 'node:url';

process.once('message', async ({ file, name, event }) => {
  const handler = (await import(pathToFileURL(file).href))[name];
  if (handler.length > 2) throw new Error('The Node 24 runtime refuses a handler that takes a callback.');
  process.send(await handler(event, {}), () => process.exit());
});
