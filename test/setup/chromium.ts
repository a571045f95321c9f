import { ensureChromium } from '../../scripts/setup/chromium.js';

export default async function installChromium(): Promise<void> {
  await ensureChromium();
}
