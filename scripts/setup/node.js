import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { ensureTool } from './conda.js';
import { onPath } from './programs.js';

const MAJOR = 24;

function isRecent(node) {
  const { stdout } = spawnSync(node, ['--version'], { encoding: 'utf8' });
  return Number(/^v(\d+)/.exec(stdout ?? '')?.[1]) >= MAJOR;
}

/** The folder of a Node that can run Astro and TypeScript source. What is built runs on Node 20 too. */
export async function ensureNode() {
  const node = [process.execPath, ...onPath('node')].find(isRecent);
  if (node) return dirname(node);
  const advice = `Building Boardwright needs Node ${MAJOR} or later, and this is ${process.version}. Install it from https://nodejs.org.`;
  return ensureTool('node', [`nodejs=${MAJOR}`], advice);
}
