import { ensurePrintTools } from '../../scripts/setup/print-tools.js';

export default async function installPrintTools(): Promise<void> {
  await ensurePrintTools();
}
