import { tryDebian } from './debian.js';
import { LaunchError, onPath } from './programs.js';

const PACKAGES = { 'rsvg-convert': 'librsvg2-bin', pdftotext: 'poppler-utils' };

function listMissing() {
  return Object.entries(PACKAGES).flatMap(([program, name]) => (onPath(program).length === 0 ? name : []));
}

/** librsvg draws a saved picture with no browser, and Poppler reads printed pages back. */
export async function ensurePrintTools() {
  if (listMissing().length > 0) await tryDebian(listMissing());
  if (listMissing().length > 0) {
    throw new LaunchError(
      `The tests need librsvg and Poppler. Install them (on Debian: \`sudo apt-get install ${listMissing().join(' ')}\`).`,
    );
  }
}
