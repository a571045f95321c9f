import { join } from 'node:path';
import { ensureTool } from './conda.js';
import { fromSetting, onPath } from './programs.js';

const VERSION = '1.7.12';

/** The checker of GitHub workflows. */
export async function ensureActionlint() {
  const advice =
    'The tests need actionlint (https://github.com/rhysd/actionlint). Put it on PATH, or set BOARDWRIGHT_ACTIONLINT to its path.';
  return (
    fromSetting('BOARDWRIGHT_ACTIONLINT') ??
    onPath('actionlint')[0] ??
    join(await ensureTool('actionlint', [`actionlint=${VERSION}`], advice), 'actionlint')
  );
}
