import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { vi } from 'vitest';

export const PROGRAM = resolve(import.meta.dirname, '../../dist/cli/boardwright.js');

/** Runs the built program to its end. */
export const runProgram = (line: string, cwd: string) =>
  spawnSync(process.execPath, [PROGRAM, ...line.split(' ')], { cwd, encoding: 'utf8' });

/** Starts `serve` in `cwd`, by default on its folders `in` and `site`. The caller ends it. */
export async function startServing(cwd: string, folders = 'in --out site') {
  const child = spawn(process.execPath, [PROGRAM, ...`serve ${folders} --port 0`.split(' ')], { cwd });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  try {
    return {
      child,
      readOutput: () => output,
      address: await vi.waitUntil(() => /http:\S+/.exec(output)?.[0], 150_000),
    };
  } catch (cause) {
    child.kill('SIGKILL');
    throw new Error(`serve did not start:\n${output}`, { cause });
  }
}
