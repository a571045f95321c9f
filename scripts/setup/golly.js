import { tryDebian } from './debian.js';
import { LaunchError, onPath } from './programs.js';

/** An independent Life engine, which the tests and the benchmark hold ours against. */
export async function ensureGolly() {
  if (onPath('bgolly').length === 0) await tryDebian(['golly']);
  if (onPath('bgolly').length === 0) {
    throw new LaunchError(
      'The tests and the benchmark need `bgolly`. Install Golly (on Debian: `sudo apt-get install golly`).',
    );
  }
}
