import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { constants as system } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message says all that is needed, so it is shown without a stack. */
export class LaunchError extends Error {
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Every program on PATH with one of these names, earlier names first. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(isExecutable);
}

/** The program that an environment variable names, if it is set. */
export function fromSetting(variable) {
  const path = process.env[variable];
  if (path && !isExecutable(path)) {
    throw new LaunchError(`${variable} is ${path}, which is not a program. Correct it or unset it.`);
  }
  return path || undefined;
}

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Runs a program in the project's folder, and rejects with its exit code unless that is 0. */
export function run(program, args = []) {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit' });
  const forward = (signal) => child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new LaunchError(`Could not run ${program}: ${error.message}`)));
    child.on('exit', (code, signal) => {
      if (code === 0) resolve();
      else if (signal) reject(new LaunchError('', 128 + system.signals[signal]));
      else reject(new LaunchError(`${[program, ...args].join(' ')} ended with exit code ${code}.`, code));
    });
  }).finally(() => {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  });
}
