import { availableParallelism } from 'node:os';
import type { TestProject } from 'vitest/node';
import { ensureMoto } from '../../scripts/setup/moto.js';
import '../support/guard.js';
import { launchMoto } from '../support/moto.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    awsEndpoints: string[];
  }
}

const MAX_SERVERS = 4;

/** Starts a moto for each worker, since one server uses one core and a busy test would starve its neighbour. */
export default async function startMoto(project: TestProject): Promise<() => Promise<unknown>> {
  await ensureMoto();
  const length = Math.min(availableParallelism(), MAX_SERVERS);
  const servers = await Promise.all(Array.from({ length }, launchMoto));
  project.provide(
    'awsEndpoints',
    servers.map(({ endpoint }) => endpoint),
  );
  return () => Promise.all(servers.map(({ stop }) => stop()));
}
