import { parentPort, workerData } from 'node:worker_threads';
import { blockPlayer, type Block } from '@boardwright/engine';

const play = blockPlayer(workerData);
parentPort?.on('message', (blocks: Block[]) => parentPort?.postMessage(play(blocks)));
