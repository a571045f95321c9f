import { ensureActionlint } from '../../scripts/setup/actionlint.js';

export default async function installActionlint(): Promise<void> {
  await ensureActionlint();
}
