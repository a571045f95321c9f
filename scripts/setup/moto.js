import { join } from 'node:path';
import { ensureTool } from './conda.js';
import { fromSetting } from './programs.js';

const VERSION = '5.1.22';
// Without jsonpath-ng, which conda's moto leaves out, an EventBridge rule reaches no target.
const PACKAGES = [`moto=${VERSION}`, 'jsonpath-ng'];

/** The local S3 and SQS server. One on PATH is passed over, since older versions ignore conditional writes. */
export async function ensureMoto() {
  const advice = `The tests need moto. Run \`pip install "moto[server]==${VERSION}"\` and set BOARDWRIGHT_MOTO to the path of moto_server.`;
  return fromSetting('BOARDWRIGHT_MOTO') ?? join(await ensureTool('moto', PACKAGES, advice), 'moto_server');
}
