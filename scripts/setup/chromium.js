import { fromSetting, isExecutable, LaunchError, onPath, run } from './programs.js';

const MAC_APPS = ['Chromium', 'Google Chrome'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

function findChromium() {
  return (
    fromSetting('BOARDWRIGHT_CHROMIUM') ??
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')[0] ??
    MAC_APPS.find(isExecutable)
  );
}

/** The browser for the tests. Only root, as in a container, gets one installed unasked. */
export async function ensureChromium() {
  if (!findChromium() && process.getuid?.() === 0 && onPath('apt-get').length > 0) {
    console.error('Installing chromium with apt-get …');
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    try {
      await run('apt-get', ['update', '-qq']);
      await run('apt-get', [
        'install',
        '-qq',
        '-y',
        '--no-install-recommends',
        'chromium',
        'fonts-liberation',
      ]);
    } catch (error) {
      console.error(error.message);
    }
  }
  const chromium = findChromium();
  if (chromium) return chromium;
  throw new LaunchError(
    'The tests need Chromium or Chrome. Install one (on Debian: `sudo apt-get install chromium`), or set BOARDWRIGHT_CHROMIUM to its path.',
  );
}
