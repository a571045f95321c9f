import type { TestProject } from 'vitest/node';
import './guard.js';
import { launchMoto } from './moto-server.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    awsEndpoint: string;
  }
}

/** Vitest's global setup: one local server for the whole run. */
export default async function startMoto(project: TestProject): Promise<() => Promise<void>> {
  const { endpoint, stop } = await launchMoto();
  project.provide('awsEndpoint', endpoint);
  return stop;
}
