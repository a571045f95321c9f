import { parentPort } from 'node:worker_threads';
import { analyze } from '@boardwright/engine';
import type { Upload } from './background.ts';

parentPort?.on('message', ({ bytes, key }: Upload) => parentPort?.postMessage(analyze(bytes, { key })));
