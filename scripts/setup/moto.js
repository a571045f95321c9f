import { join } from 'node:path';
import { ensureTool } from './conda.js';
import { fromSetting } from './programs.js';

const VERSION = '5.1.22';

/** The local S3 and SQS server. One on PATH is passed over, since older versions ignore conditional writes. */
export async function ensureMoto() {
  const advice = `The tests need moto. Run \`pip install "moto[server]==${VERSION}"\` and set BOARDWRIGHT_MOTO to the path of moto_server.`;
  return (
    fromSetting('BOARDWRIGHT_MOTO') ??
    join(await ensureTool('moto', [`moto=${VERSION}`], advice), 'moto_server')
  );
}
