import { onPath, run } from './programs.js';

/** Installs Debian packages if that needs no asking: only as root, as in a container. The caller checks the outcome. */
export async function tryDebian(packages) {
  if (process.getuid?.() !== 0 || onPath('apt-get').length === 0) return;
  console.error(`Installing ${packages.join(', ')} with apt-get …`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  try {
    await run('apt-get', ['update', '-qq']);
    await run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', ...packages]);
  } catch (error) {
    console.error(error.message);
  }
}
