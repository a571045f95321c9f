// Small by default. For the full storm: STORM_UPLOADS=500 npm test -- storm
import { setTimeout as sleep } from 'node:timers/promises';
import { DeleteMessageBatchCommand } from '@aws-sdk/client-sqs';
import { expect, onTestFinished, test } from 'vitest';
import { sqs } from '../support/aws.ts';
import { bucketEvent } from '../support/bucket-event.ts';
import { faultProxy, type Fault } from '../support/fault-proxy.ts';
import { FunctionProcess } from '../support/function-process.ts';
import { deliver, freshStack, hasFailed, receive, sha256, tinyBoard } from './stack.ts';

const UPLOADS = Number(process.env.STORM_UPLOADS ?? 48);
const SEED = process.env.STORM_SEED ?? '2718';
const HANDLERS = 8;
const FAULTS: Fault[] = ['refuse', 'refuse', 'reset', 'reset', 'lose-answer', 'lose-answer', 'hang'];
const CATALOG_WRITES_PER_KILL = 67;

/**
 * A number in [0, 1) that depends only on the seed and the labels, and so not on which process asks first.
 * How the handlers' requests interleave is still up to the scheduler.
 */
const draw = (...labels: unknown[]) => parseInt(sha256([SEED, ...labels].join()).slice(0, 8), 16) / 2 ** 32;
const drawBelow = (limit: number, ...labels: unknown[]) => Math.floor(draw(...labels) * limit);

const KEYS = Array.from({ length: UPLOADS }, (_, n) => `board-${n}.json`);
const sampleKeys = (label: string, share: number) =>
  new Set(KEYS.toSorted((a, b) => draw(label, a) - draw(label, b)).slice(0, Math.ceil(UPLOADS * share)));
const readKey = ({ Body }) => JSON.parse(Body).Records?.[0].s3.object.key;

const tally = { requests: 0, faults: 0, kills: 0 };
const counts = new Map<string, number>();
const countNext = (label: string) => counts.set(label, (counts.get(label) ?? 0) + 1).get(label);

const toKill = sampleKeys('kill', 0.1);
function isFatalWrite(subject: string) {
  const write = countNext(`writes of ${subject}`);
  if (subject === 'catalog') return write % CATALOG_WRITES_PER_KILL === 2;
  // Publishing an upload takes four writes or more.
  return toKill.has(subject) && write === 1 + drawBelow(4, 'fatal write', subject);
}

/**
 * A function behind a proxy of its own, which is how a write is traced to the process to kill.
 * `currentSubject` names what it is working on: an upload's key, or the catalog.
 */
async function startWithFaults(target, currentSubject: () => string) {
  const proxy = await faultProxy(target.endpoint, async (method) => {
    const subject = currentSubject();
    tally.requests++;
    if (method === 'PUT' && isFatalWrite(subject)) {
      tally.kills++;
      await instance.kill();
      return 'reset';
    }
    const request = countNext(`requests of ${subject}`);
    if (draw('fails', subject, request) >= 0.1) return 'pass';
    tally.faults++;
    return FAULTS[drawBelow(FAULTS.length, 'fault', subject, request)];
  });
  const environment = {
    ...target.environment,
    BOARDWRIGHT_REQUEST_TIMEOUT_MS: '1500',
    BOARDWRIGHT_EVENT_TIMEOUT_MS: '1500',
  };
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
  `uploads come through duplicates, disorder, faults and kills (STORM_UPLOADS=${UPLOADS} STORM_SEED=${SEED})`,
  { timeout: 300_000 + UPLOADS * 1000 },
  async () => {
    const stack = await freshStack();
    const names = new Map<string, string>();
    const events = [];
    async function upload(key: string, name: string) {
      names.set(key, name);
      await stack.uploads.put(key, tinyBoard(name));
    }
    for (const [n, key] of KEYS.entries()) {
      await upload(key, `Draft ${n} of many`);
      if (n % 10 === 9 || n === UPLOADS - 1) events.push(...(await takeAll(stack.analysis.queueUrl)));
    }
    const enqueue = (event) => {
      const key = readKey(event);
      events.splice(drawBelow(events.length + 1, 'place', key, countNext(`events of ${key}`)), 0, event);
    };
    const toDuplicate = sampleKeys('duplicate', 0.25);
    const toReplace = sampleKeys('replace', 0.1);
    for (const event of events.splice(0)) {
      enqueue(event);
      if (toDuplicate.has(readKey(event))) enqueue(event);
    }

    async function analyse() {
      let key;
      const instance = await startWithFaults(stack.analysis, () => key);
      while (events.length > 0) {
        const event = events.shift();
        key = readKey(event);
        const handled = instance.invoke([event]);
        if (toReplace.delete(key)) {
          // Replaced while its first bytes are being worked on.
          await sleep(drawBelow(300, 'delay', key));
          await upload(key, `Final ${key}`);
          enqueue({
            MessageId: key,
            Body: bucketEvent(key),
            Attributes: { ApproximateReceiveCount: '1' },
          });
        }
        if (!hasFailed(await handled, event)) continue;
        const count = Number(event.Attributes.ApproximateReceiveCount) + 1;
        expect(count, instance.log.slice(-3000)).toBeLessThanOrEqual(5);
        enqueue({ ...event, Attributes: { ApproximateReceiveCount: String(count) } });
      }
    }
    let analysing = true;
    async function list() {
      const instance = await startWithFaults(stack.catalog, () => 'catalog');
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
