// Stands in for Lambda's runtime: events come in over the IPC channel, and the handler's answers go out.
import { randomUUID } from 'node:crypto';
import { flushCompileCache } from 'node:module';
import { pathToFileURL } from 'node:url';

process.on('message', async ({ file, name, event }) => {
  const handler = (await import(pathToFileURL(file).href))[name];
  if (handler.length > 2) throw new Error('The Node 24 runtime refuses a handler that takes a callback.');
  // Tests deliver a message again at once, where SQS would wait until the last invocation's time was up.
  const getRemainingTimeInMillis = () => Number(process.env.REMAINING_MS ?? 0);
  const response = await handler(event, { awsRequestId: randomUUID(), getRemainingTimeInMillis });
  const report = `REPORT Max Memory Used: ${Math.ceil(process.resourceUsage().maxRSS / 1024)} MB\n`;
  // Node would save the compiled bundle only at an orderly exit, and this process is killed.
  flushCompileCache();
  process.stdout.write(report, () => process.send(response));
});
process.on('disconnect', () => process.exit());
