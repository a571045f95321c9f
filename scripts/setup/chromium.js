import { tryDebian } from './debian.js';
import { fromSetting, isExecutable, LaunchError, onPath } from './programs.js';

const MAC_APPS = ['Chromium', 'Google Chrome'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

function findChromium() {
  return (
    fromSetting('BOARDWRIGHT_CHROMIUM') ??
    // The headless shell opens a page in a third of the time, as it has no window to draw.
    onPath(
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    )[0] ??
    MAC_APPS.find(isExecutable)
  );
}

/** The browser for the tests. */
export async function ensureChromium() {
  if (!findChromium()) await tryDebian(['chromium-headless-shell', 'fonts-liberation']);
  const chromium = findChromium();
  if (chromium) return chromium;
  throw new LaunchError(
    'The tests need Chromium or Chrome. Install one (on Debian: `sudo apt-get install chromium-headless-shell`), or set BOARDWRIGHT_CHROMIUM to its path.',
  );
}
