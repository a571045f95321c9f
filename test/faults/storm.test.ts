import { setTimeout as sleep } from 'node:timers/promises';
import { DeleteMessageBatchCommand } from '@aws-sdk/client-sqs';
import { expect, onTestFinished, test } from 'vitest';
import { sqs } from '../support/aws.ts';
import { bucketEvent } from '../support/bucket-event.ts';
import { faultProxy, type Fate } from '../support/fault-proxy.ts';
import { FunctionProcess } from '../support/function-process.ts';
import { deliver, freshStack, hasFailed, receive, sha256, tinyBoard } from './stack.ts';

const UPLOADS = Number(process.env.STORM_UPLOADS ?? 500);
const HANDLERS = 8;
const FAULTS: Fate[] = ['refuse', 'refuse', 'reset', 'reset', 'lose-answer', 'lose-answer', 'hang'];
const WRITES_PER_KILL = 67;

// The seed fixes the draws. Which request meets which is up to the scheduler.
let state = 2718;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const indexIn = (items: unknown[]) => Math.floor(random() * items.length);
const tally = { requests: 0, faults: 0, writes: 0, kills: 0 };

/** A function behind a proxy of its own, which is how a write is traced to the process to kill. */
async function troubled(target) {
  const proxy = await faultProxy(target.endpoint, async (method) => {
    tally.requests++;
    if (method === 'PUT' && ++tally.writes % WRITES_PER_KILL === 0) {
      tally.kills++;
      await instance.kill();
      return 'reset';
    }
    if (random() >= 0.1) return 'pass';
    tally.faults++;
    return FAULTS[indexIn(FAULTS)];
  });
  const environment = { ...target.environment, BOARDWRIGHT_REQUEST_TIMEOUT_MS: '1500' };
  const instance = new FunctionProcess({ ...target, environment, endpoint: proxy.endpoint });
  onTestFinished(() => instance.kill().then(proxy.close));
  return instance;
}

/** Empties a queue. moto delivers in order and once, so the test takes over from there. */
async function takeAll(QueueUrl: string) {
  const taken = [];
  for (let batch; (batch = await receive(QueueUrl)).length > 0; taken.push(...batch)) {
    const Entries = batch.map(({ MessageId: Id, ReceiptHandle }) => ({ Id, ReceiptHandle }));
    await sqs.send(new DeleteMessageBatchCommand({ QueueUrl, Entries }));
  }
  return taken;
}

test(
  `${UPLOADS} uploads come through duplicates, disorder, faults and kills`,
  { timeout: 600_000 },
  async () => {
    const stack = await freshStack();
    const names = new Map<string, string>();
    const events = [];
    async function upload(key: string, name: string) {
      names.set(key, name);
      await stack.uploads.put(key, tinyBoard(name));
    }
    for (let n = 0; n < UPLOADS; n++) {
      await upload(`board-${n}.json`, `Draft ${n} of many`);
      if (n % 10 === 9 || n === UPLOADS - 1) events.push(...(await takeAll(stack.analysis.queueUrl)));
    }
    events.push(...events.filter(() => random() < 0.25));
    const toReplace = new Set([...names.keys()].filter(() => random() < 0.1));

    async function analyse() {
      const instance = await troubled(stack.analysis);
      while (events.length > 0) {
        const [event] = events.splice(indexIn(events), 1);
        const handled = instance.invoke([event]);
        const { key } = JSON.parse(event.Body).Records?.[0].s3.object ?? {};
        if (toReplace.delete(key)) {
          // Replaced while its first bytes are being worked on.
          await sleep(random() * 300);
          await upload(key, `Final ${key}`);
          events.push({
            MessageId: key,
            Body: bucketEvent(key),
            Attributes: { ApproximateReceiveCount: '1' },
          });
        }
        if (!hasFailed(await handled, event)) continue;
        const count = Number(event.Attributes.ApproximateReceiveCount) + 1;
        expect(count, instance.log.slice(-3000)).toBeLessThanOrEqual(5);
        events.push({ ...event, Attributes: { ApproximateReceiveCount: String(count) } });
      }
    }
    let analysing = true;
    async function list() {
      const instance = await troubled(stack.catalog);
      for (let isLast = false; !isLast; await sleep(200)) {
        isLast = !analysing;
        while ((await deliver(stack.catalog, instance)) > 0);
      }
    }
    await Promise.all([
      Promise.all(Array.from({ length: HANDLERS }, analyse)).finally(() => (analysing = false)),
      list(),
    ]);

    for (const [key, name] of names) {
      const [result, page] = await Promise.all([stack.result(key), stack.page(key)]);
      expect(result, key).toMatchObject({ status: 'ok', source: { key, sha256: sha256(tinyBoard(name)) } });
      expect(/<h1.*?<\/h1>/s.exec(page)?.[0], key).toContain(name);
    }
    const entries = (await stack.listed()).map(({ key, name, status }) => [key, name, status]);
    expect(entries.sort()).toEqual([...names].map((entry) => [...entry, 'ok']).sort());
    expect(await receive(stack.catalog.deadLettersUrl)).toEqual([]);
    expect(tally.faults / tally.requests).toBeGreaterThan(0.07);
    expect(tally.kills).toBeGreaterThanOrEqual(Math.floor(UPLOADS / 20));
  },
);
