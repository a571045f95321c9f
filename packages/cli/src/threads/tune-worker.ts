import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { tune } from '@boardwright/engine';
import type { Search } from './search.ts';

const progress = workerData as MessagePort;

parentPort?.on('message', ({ design, ...limits }: Search) =>
  parentPort?.postMessage(tune(design, { ...limits, onProgress: (share) => progress.postMessage(share) })),
);
