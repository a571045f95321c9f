import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LaunchError, onPath, ROOT, run } from './programs.js';

/**
 * Installs conda-forge packages in `.tools/NAME`, once, and returns the folder of their programs.
 * `advice` tells the user how to do without.
 */
export async function ensureTool(name, packages, advice) {
  const prefix = join(ROOT, '.tools', name);
  // Written last, so a half-finished install is redone. It holds the prefix because an install cannot be moved.
  const receipt = join(prefix, '.installed');
  const wanted = JSON.stringify({ prefix, packages });
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted) return join(prefix, 'bin');

  const [installer] = onPath('micromamba', 'mamba', 'conda');
  if (!installer) {
    throw new LaunchError(
      `${advice}\nOr install micromamba (https://mamba.readthedocs.io) and run this again.`,
    );
  }
  console.error(`Installing ${packages.join(', ')} in .tools/${name} …`);
  rmSync(prefix, { recursive: true, force: true });
  try {
    await run(installer, [
      'create',
      '-q',
      '-y',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      ...packages,
    ]);
  } catch (error) {
    throw new LaunchError(`${error.message}\n${advice}`);
  }
  writeFileSync(receipt, wanted);
  return join(prefix, 'bin');
}
