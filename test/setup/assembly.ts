import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { synthesize, type Assembly } from '../support/assembly.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    assembly: Assembly;
  }
}

/** Synthesises the default stack once, for every test that deploys it. */
export default async function synthesizeOnce(project: TestProject): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'boardwright-assembly-'));
  project.provide('assembly', await synthesize(folder));
  return () => rm(folder, { recursive: true });
}
