import { Readable, Writable } from 'node:stream';
import { analyze, analyzeWithExecutor } from '@boardwright/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { boardwright } from '../../test/boardwright.ts';
import { run } from '../program.ts';
import { Terminal } from '../terminal.ts';
import { playLongRun } from './long-run.ts';

const BOARD = JSON.stringify({ squares: 16, players: 2, jumps: { 3: 9, 14: 6 } });
const BYTES = Buffer.from(BOARD);
const ENDLESS = [
  'analyze',
  '--quick',
  '--games',
  '1000000000',
  '--max-rolls',
  '1000000000000',
  '--threads',
  '1',
];

function captureStreams(isTTY, onStderr = () => {}) {
  const printed = { stdout: '', stderr: '' };
  const sink = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[name] += chunk;
        if (name === 'stderr') onStderr(String(chunk));
        done();
      },
    });
  const stderr = Object.assign(sink('stderr'), { isTTY, columns: 80 });
  return { printed, streams: { stdin: Readable.from([BYTES]), stdout: sink('stdout'), stderr } };
}

function onThreads(options, threads, change = (job) => job) {
  return analyzeWithExecutor(BYTES, options, async (job) => {
    await playLongRun(change(job), threads, new Terminal(captureStreams(false).streams));
    return true;
  });
}

test.each([1, 2, 3])('a seed gives the same bytes on %i threads as on none', async (threads) => {
  const options = { key: 'board.json', flags: { games: 54_321, seed: 9, quick: true } };
  const plain = analyze(BYTES, options);
  expect(plain.simulation.games).toBe(54_321);
  expect(JSON.stringify(await onThreads(options, threads))).toBe(JSON.stringify(plain));
});

test('a thread that dies is a failure of service', async () => {
  const spoil = (job) => ({ ...job, simulation: { ...job.simulation, board: null } });
  await expect(onThreads({ key: 'board.json' }, 2, spoil)).rejects.toMatchObject({
    exitCode: 3,
    message: expect.stringContaining('a thread failed'),
  });
});

test.each(['0', '1.5', 'many', '257'])('--threads %s is refused', async (count) => {
  const { exit, stderr } = await boardwright(['check', '--threads', count], BOARD);
  expect(exit).toBe(2);
  expect(stderr).toContain('from 1 to 256');
});

test('a terminal sees the time left, and Ctrl-C clears the bar and leaves no result', async () => {
  vi.stubEnv('TERM', 'xterm');
  onTestFinished(() => vi.unstubAllEnvs());
  const { printed, streams } = captureStreams(true, (text) => {
    if (text.includes('left')) setImmediate(() => process.emit('SIGINT'));
  });
  expect(await run(ENDLESS, streams)).toBe(130);
  expect(printed.stdout).toBe('');
  expect(printed.stderr).toMatch(/\d+% of 1,000,000,000 games, \d.* left/);
  expect(printed.stderr.split('\x1b[2K').at(-1)).toBe('Stopped before all the games were played.\n');
}, 30_000);

test('a pipe gets no bar', async () => {
  const listeners = process.listenerCount('SIGINT');
  const { printed, streams } = captureStreams(false);
  const exit = run(ENDLESS, streams);
  await vi.waitUntil(() => process.listenerCount('SIGINT') > listeners, 20_000);
  setTimeout(() => process.emit('SIGINT'), 1200);
  expect(await exit).toBe(130);
  expect(printed).toEqual({ stdout: '', stderr: 'Stopped before all the games were played.\n' });
}, 30_000);
