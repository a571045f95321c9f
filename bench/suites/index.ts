// The index of a large site: its weight, the time to render it, and the time to answer a reader in Chromium.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type { Renderer } from '../../site/src/contract.ts';
import { launchBrowser } from '../../test/support/browser.ts';
import { madeUpCatalog } from '../../test/support/catalogs.ts';
import type { Scorecard } from '../scorecard.ts';

const DIST = new URL('../../site/dist/', import.meta.url);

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

function kilobytesWithAssets(html: string): number {
  const assets = [...new Set(html.match(/(?<==")assets\/[^"]+/g))];
  const files = [html, ...assets.map((path) => readFileSync(new URL(`public/${path}`, DIST)))];
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}

/** The median seconds from an input event to the end of the next frame. */
async function answerTime(page: Page, selector: string, values: string[]): Promise<number> {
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
  card.atMost('1,000 boards: the page and its assets, gzipped', kilobytesWithAssets(small.html), 'KB', 150);
  card.seconds('1,000 boards: rendering', small.seconds);
  card.seconds('10,000 boards: rendering', large.seconds, 1);
  card.atMost('  against 1,000', large.seconds / small.seconds, '×', 12);

  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  const browser = await launchBrowser();
  try {
    cpSync(new URL('public', DIST), folder, { recursive: true });
    writeFileSync(join(folder, 'index.html'), large.html);
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    const searches = ['h', 'ha', 'har', 'harb', 'har', 'ha', 'h', '', 'e'];
    card.seconds(
      '10,000 boards: a keystroke in the search',
      await answerTime(page, '[type=search]', searches),
      0.1,
    );
    const lengths = ['3', '35', '3', '30', '4', '45', '15'];
    card.seconds(
      '10,000 boards: a keystroke in the brief',
      await answerTime(page, '[name=rounds]', lengths),
      0.1,
    );
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
