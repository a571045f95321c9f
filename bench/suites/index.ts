// The index of a large site: its weight, the time to render it, and the time to answer a reader in Chromium.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { Renderer } from '../../site/src/contract.ts';
import { launchBrowser } from '../../test/support/browser.ts';
import { madeUpCatalog } from '../../test/support/catalogs.ts';
import { makeTempFolder, weighPage } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const DIST = new URL('../../site/dist/', import.meta.url);
const PUBLIC = fileURLToPath(new URL('public', DIST));

async function render(count: number): Promise<{ html: string; seconds: number }> {
  const renderer: Renderer = (await import(new URL('renderer.js', DIST).href)).default;
  const catalog = madeUpCatalog(count);
  let [html, seconds] = ['', Infinity];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    html = await renderer.index(catalog);
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
  }
  return { html, seconds };
}

/** The median seconds from an input event to the end of the next frame. */
async function answerTime(page: Page, selector: string, values: readonly string[]): Promise<number> {
  const times: number[] = [];
  for (const value of values) {
    // As text, since this project's types describe Node and not the page.
    const time = await page.evaluate<number>(`new Promise((resolve) => {
      const input = document.querySelector(${JSON.stringify(selector)});
      const start = performance.now();
      input.value = ${JSON.stringify(value)};
      input.dispatchEvent(new Event('input'));
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    })`);
    times.push(time / 1000);
  }
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}

export async function measure(card: Scorecard): Promise<void> {
  const [small, large] = [await render(1000), await render(10_000)];
  card.atMost('1,000 boards: the page and its assets, gzipped', weighPage(small.html, PUBLIC), 'KB', 150);
  card.seconds('1,000 boards: rendering', small.seconds);
  card.seconds('10,000 boards: rendering', large.seconds, 1);
  card.atMost('  against 1,000', large.seconds / small.seconds, '× as long', 12);

  using folder = makeTempFolder();
  const browser = await launchBrowser();
  try {
    cpSync(PUBLIC, folder.path, { recursive: true });
    writeFileSync(join(folder.path, 'index.html'), large.html);
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(folder.path, 'index.html')).href);
    const keystrokes = [
      ['search', '[type=search]', ['h', 'ha', 'har', 'harb', 'har', 'ha', 'h', '', 'e']],
      ['brief’s players', '[name=players]', ['2', '2-4', '3', '3-6', '2', '2-5', '2-4']],
      ['brief’s seconds', '[name=seconds]', ['1', '12', '1', '15', '2', '20', '8']],
      ['brief’s minutes', '[name=wanted]', ['3', '35', '3', '30', '4', '45', '15']],
    ] as const;
    for (const [name, selector, values] of keystrokes)
      card.seconds(
        `10,000 boards: a keystroke in the ${name}`,
        await answerTime(page, selector, values),
        0.1,
      );
  } finally {
    await browser.close();
  }
}
