// What every check shares: its finding, and how it asks AWS and waits.
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError, EXIT } from '../../terminal.ts';
import { callAws, isDenial } from '../aws.ts';

export interface Finding {
  /** Only `broken` blames the stack. `stopped` says that the examination cannot go on, and `skipped` that it can. */
  status: 'ok' | 'warning' | 'skipped' | 'broken' | 'stopped';
  seen: string;
  cause?: string;
  cure?: string;
  commands?: string[];
  /** The link at fault, if it is not the one that was being checked. */
  link?: string;
  /** The later links can be checked although this one is broken. */
  isPassable?: boolean;
}

export const ok = (seen: string): Finding => ({ status: 'ok', seen });
export const skipped = (seen: string): Finding => ({ status: 'skipped', seen });

/** The caller lacks a permission, which says nothing about the stack. */
export class DeniedError extends CommandError {
  constructor(action: string, permission: string) {
    super(`you may not ${action} (that needs ${permission})`, EXIT.serviceFailed);
  }
}

/** Like `callAws`, but a denial names the permission that is missing. */
export function ask<T>(action: string, permission: string, request: Promise<T>): Promise<T> {
  const answer = request.catch((error: unknown) => {
    throw isDenial(error) ? new DeniedError(action, permission) : error;
  });
  return callAws(action, answer);
}

/** For a `catch`: gives undefined for the errors of these names, and throws the rest. */
export function ignore(...names: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof Error && names.includes(error.name))) throw error;
  };
}

/** For evidence that a finding can do without. */
export function ifAnswered<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error: unknown) => {
    if (!(error instanceof CommandError)) throw error;
    return undefined;
  });
}

export interface Wait {
  seconds: number;
  /** Ctrl-C. */
  signal: AbortSignal;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;

/** Repeats `look` until it gives something, or the time is up. It is told what share of the time has gone. */
export async function poll<T>(
  { seconds, signal }: Wait,
  look: (elapsedShare: number) => Promise<T | undefined | false>,
): Promise<T | undefined> {
  const began = performance.now();
  const elapsed = (): number => performance.now() - began;
  const limit = seconds * 1000;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(1.5 * pause, LONGEST_PAUSE_MS)) {
    const found = await look(elapsed() / limit);
    if (found) return found;
    if (elapsed() >= limit) return undefined;
    await sleep(Math.max(0, Math.min(pause, limit - elapsed())), undefined, { signal });
  }
}
