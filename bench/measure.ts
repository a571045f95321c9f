import { spawnSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const PROGRAM = join(import.meta.dirname, '../dist/cli/boardwright.js');
export const BOARD_FILE = join(import.meta.dirname, 'board.txt');
export const BOARD = readFileSync(BOARD_FILE, 'utf8');

/** The text of a file in examples/. */
export function readExample(name: string): string {
  return readFileSync(join(import.meta.dirname, '../examples', `${name}.yaml`), 'utf8');
}

/** Makes a Node process write its use of resources to descriptor 3 as it ends. */
const MEMORY_PROBE = `data:text/javascript,${encodeURIComponent(
  `import { writeSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
   if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`,
)}`;

export interface Run {
  seconds: number;
  stdout: string;
  /** Peak resident memory, and the time of all threads on the processor. Only `boardwright` measures these. */
  megabytes: number;
  processorSeconds: number;
}

/** Times a whole process. Exit codes above `worstExit` are a fault in the benchmark. */
export function timeProcess(command: string, args: string[], input = '', worstExit = 0): Run {
  const began = performance.now();
  const child = spawnSync(command, args, {
    input,
    encoding: 'utf8',
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - began) / 1000;
  if (child.status === null || child.status > worstExit) {
    throw new Error(`${command} ${args.join(' ')} failed: ${child.error?.message ?? child.stderr}`);
  }
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(child.output[3] || '{}');
  const processorSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return { seconds, stdout: child.stdout, megabytes: maxRSS / 1024, processorSeconds };
}

/** Times the built program. */
export function boardwright(args: string[], input = '', worstExit = 0): Run {
  return timeProcess(process.execPath, ['--import', MEMORY_PROBE, PROGRAM, ...args], input, worstExit);
}

/** The processor time that a call takes, which other work on the machine hardly changes. */
export function timeOnProcessor<Answer>(call: () => Answer): { seconds: number; answer: Answer } {
  const began = process.cpuUsage();
  const answer = call();
  const { user, system } = process.cpuUsage(began);
  return { seconds: (user + system) / 1e6, answer };
}

/** Noise only ever adds time, so the quickest run is the best estimate. */
export function pickFastest<Timed extends { seconds: number }>(runs: Timed[]): Timed {
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

export function fastestRun<Timed extends { seconds: number }>(runs: number, measure: () => Timed): Timed {
  return pickFastest(Array.from({ length: runs }, measure));
}

/** Declare it with `using`, which removes it at the end of the block. */
export function makeTempFolder(): Disposable & { path: string } {
  return mkdtempDisposableSync(join(tmpdir(), 'boardwright-'));
}

/** The gzipped kilobytes of a page, and of the assets that it loads from the folder `site`. */
export function weighPage(html: string, site: string): number {
  const assets = [...new Set(html.match(/(?<==["./]+)assets\/[^"]+/g))].map((key) =>
    readFileSync(join(site, key)),
  );
  return [html, ...assets].reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}
