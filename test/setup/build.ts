import { run } from '../../scripts/setup/programs.js';

/** Builds the whole package first, so that no test's own build writes to `dist/` while another packs it. */
export default function buildPackage(): Promise<void> {
  return run(process.execPath, ['scripts/launch.js', 'build', '--if-changed']);
}
