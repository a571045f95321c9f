import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../dist/cli/boardwright.js', import.meta.url));

/** Makes a Node process write its peak memory, in KiB, to descriptor 3 as it ends. */
const MEMORY_PROBE = `data:text/javascript,${encodeURIComponent(
  `import { writeSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
   if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`,
)}`;

export interface Run {
  seconds: number;
  stdout: string;
  /** Peak resident memory. Only `boardwright` measures it. */
  megabytes: number;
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
  return { seconds, stdout: child.stdout, megabytes: Number(child.output[3]) / 1024 };
}

/** Times the built program. */
export function boardwright(args: string[], input = '', worstExit = 0): Run {
  return timeProcess(process.execPath, ['--import', MEMORY_PROBE, PROGRAM, ...args], input, worstExit);
}

/** Noise only ever adds time, so the quickest run is the best estimate. */
export function fastestRun<Timed extends { seconds: number }>(runs: number, measure: () => Timed): Timed {
  return Array.from({ length: runs }, measure).reduce((best, run) =>
    run.seconds < best.seconds ? run : best,
  );
}
