import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { analyze, analyzeWithExecutor } from '@boardwright/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { boardwright, makeFolder } from '../../test/boardwright.ts';
import { run } from '../program.ts';
import { Terminal } from '../terminal.ts';
import { playLongRun } from './long-run.ts';
import { Pool } from './pool.ts';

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
    const pool = new Pool(threads);
    onTestFinished(() => pool.close());
    await playLongRun(change(job), pool, threads, new Terminal(captureStreams(false).streams));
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

/** Runs a command, and gives each write to either stream in the order that it was made. */
async function transcribe(args) {
  const writes = [];
  const sink = (name) =>
    new Writable({ write: (chunk, _encoding, done) => done(void writes.push(`${name}: ${chunk}`)) });
  const exit = await run(args, { stdin: Readable.from([]), stdout: sink('out'), stderr: sink('err') });
  return { exit, writes };
}

const MIXED = {
  'a-slow.json': JSON.stringify({ squares: 100, players: 2, jumps: { 3: 40, 98: 6 } }),
  'b.md': 'Passed over, with a note.',
  'c-invalid.yaml': 'squares: 10\njumps: { 3: 99 }',
  'd.json': BOARD,
  'e.png': '',
  'f.rle': 'x = 3, y = 1\n3o!',
  'g-oversize.yaml': '#'.repeat(2 ** 20 + 1),
};

test.each(['analyze --json', 'check', 'check --baseline'])(
  '%s prints the same, in the same order, on threads as on none',
  async (command) => {
    const folder = makeFolder(MIXED);
    const baseline = command.endsWith('baseline') ? [makeFolder({ 'd.json': BOARD.replace('9', '8') })] : [];
    const args = [...command.split(' '), ...baseline, folder, join(folder, 'missing.yaml'), '--threads'];
    const tasks = vi.spyOn(Pool.prototype, 'run');
    onTestFinished(() => tasks.mockRestore());
    const serial = await transcribe([...args, '1']);
    expect(tasks).not.toHaveBeenCalled();
    expect(serial.writes.join('')).toMatch(/c-invalid.*missing\.yaml/s);
    expect(await transcribe([...args, '3'])).toEqual(serial);
    expect(tasks).toHaveBeenCalledTimes(4 + baseline.length);
  },
);

test('a lone file starts no thread, even in a folder', async () => {
  const tasks = vi.spyOn(Pool.prototype, 'run');
  onTestFinished(() => tasks.mockRestore());
  expect((await boardwright(['analyze', makeFolder({ 'a.json': BOARD }), '--threads', '2'])).exit).toBe(0);
  expect(tasks).not.toHaveBeenCalled();
});

test('a file whose thread fails holds up no other', async () => {
  const tasks = vi
    .spyOn(Pool.prototype, 'run')
    .mockRejectedValueOnce(new Error('a thread failed: no memory'));
  onTestFinished(() => tasks.mockRestore());
  const { exit, stdout, stderr } = await boardwright([
    'check',
    makeFolder({ 'a.json': BOARD, 'b.json': BOARD }),
    '--threads',
    '2',
  ]);
  expect(exit).toBe(3);
  expect(stdout).toMatch(/a\.json: failed.*b\.json: pass/s);
  expect(stderr).toContain('no memory');
});

test('a long run among many files still hears Ctrl-C', async () => {
  const listeners = process.listenerCount('SIGINT');
  const folder = makeFolder({ 'a.json': BOARD, 'b.json': BOARD });
  const ended = boardwright([...ENDLESS, folder, '--threads', '2']);
  await vi.waitUntil(() => process.listenerCount('SIGINT') > listeners, 60_000);
  process.emit('SIGINT');
  expect(await ended).toEqual({
    exit: 130,
    stdout: '',
    stderr: 'Stopped before all the games were played.\n',
  });
});
