import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from './browser.ts';
import { startServing } from './program.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** For the tests of one file: `serve` on these uploads (each a text or a document), and a reader with Chromium. */
export function servedSite(uploads: Record<string, string | object>) {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  const serialize = (file) => (typeof file === 'string' ? file : JSON.stringify(file));
  let server, browser;

  beforeAll(async () => {
    mkdirSync(join(folder, 'in'));
    for (const [key, file] of Object.entries(uploads)) {
      mkdirSync(dirname(join(folder, 'in', key)), { recursive: true });
      writeFileSync(join(folder, 'in', key), serialize(file));
    }
    server = await startServing(folder);
    // These pages live for seconds, so the top compiler would cost more than it saves.
    browser = await launchBrowser('--js-flags=--no-turbofan');
  });
  afterAll(async () => {
    await browser?.close();
    server?.child.kill('SIGKILL');
    rmSync(folder, { recursive: true, maxRetries: 3 });
  });

  return {
    /** Holds `in/` and `site/`. */
    folder,

    /** Stores an upload, and waits until it is published. */
    async upload(key: string, file: string | object) {
      const reply = await fetch(`${server.address}uploads/${key}`, { method: 'PUT', body: serialize(file) });
      expect(reply.status).toBe(200);
    },

    /**
     * Opens a path of the site, or a file: address. The test fails on a script error, a breach of the
     * Content-Security-Policy, a request to another host or, unless `missing` allows it, a missing file.
     */
    async open(
      path: string,
      { missing = false, ...options }: BrowserContextOptions & { missing?: boolean } = {},
    ): Promise<Page> {
      const context = await browser.newContext(options);
      const page = await context.newPage();
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        const excused = missing && message.text().includes('Failed to load resource');
        if (message.type() === 'error' && !excused) faults.push(message.text());
      });
      page.on('request', (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(server.address))
          faults.push(request.url());
      });
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      await page.goto(new URL(path, server.address).href);
      if (options.javaScriptEnabled !== false) await waitForControls(page);
      return page;
    },
  };
}

/** A served page fetches its controls after it has loaded, and a test that looked sooner would race them. */
const waitForControls = (page: Page) =>
  page.waitForFunction(() => {
    const has = (selector) => document.querySelector(selector) !== null;
    if (location.protocol === 'file:' || !has('script[data-stylesheet]')) return true;
    return has('.add-files') && (has('.run') || !has('#pairings[data-script]'));
  });

/** What axe finds wrong with the page as it is now. */
export async function axeFindings(page: Page): Promise<string[]> {
  await page.evaluate(AXE);
  // Preloading fetches the stylesheets again, which the page's own policy may forbid.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ preload: false, resultTypes: ['violations'] })).violations,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

export const scrollsSideways = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
