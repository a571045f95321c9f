// How long the editor takes, in Chromium, from an edit to its first estimate.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../../test/support/browser.ts';
import { BOARD_FILE, makeTempFolder, PROGRAM } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const EDITS = 15;

/** Moves the cursor, sets a skip and times the answer. As text, since this project's types describe Node. */
const timedEdit = (arrow: string): string => `(async () => {
  const press = (key) => document.querySelector('.canvas').dispatchEvent(new KeyboardEvent('keydown', { key }));
  const figures = document.querySelector('.live-figures');
  press('${arrow}');
  await new Promise((resolve) => setTimeout(resolve, 400));
  const start = performance.now();
  await new Promise((resolve, reject) => {
    new MutationObserver(() => figures.dataset.stage === 'estimate' && resolve()).observe(figures, { attributes: true });
    setTimeout(() => reject(new Error('no estimate came')), 10000);
    press('s');
  });
  return (performance.now() - start) / 1000;
})()`;

async function waitForAddress(output: NodeJS.ReadableStream): Promise<string> {
  for (;;) {
    const address = /http:\S+/.exec(String(await once(output, 'data')));
    if (address) return address[0];
  }
}

export async function measure(card: Scorecard): Promise<void> {
  using folder = makeTempFolder();
  cpSync(BOARD_FILE, join(folder.path, 'in/board.txt'));
  const browser = await launchBrowser();
  const server = spawn(process.execPath, [PROGRAM, 'serve', 'in', '--out', 'site', '--port', '0'], {
    cwd: folder.path,
  });
  try {
    const address = await waitForAddress(server.stdout);
    const page = await browser.newPage();
    await page.goto(`${address}editor.html?board=board.txt`);
    await page.locator('[data-stage=full]').waitFor();
    const times: number[] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      times.push(await page.evaluate<number>(timedEdit(edit % 2 ? 'ArrowUp' : 'ArrowRight')));
    }
    times.sort((a, b) => a - b);
    card.seconds(`bench/board.txt: the first estimate, median of ${EDITS} edits`, times[EDITS >> 1], 0.1);
  } finally {
    server.kill();
    await browser.close();
  }
}
