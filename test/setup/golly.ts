import { ensureGolly } from '../../scripts/setup/golly.js';

export default async function installGolly(): Promise<void> {
  await ensureGolly();
}
