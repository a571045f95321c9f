// `boardwright serve` adds this script to every page. A published site never has it.
import { acceptFiles } from './drop.ts';
import { reloadKeepingFocus, restoreFocus } from './focus.ts';

const INTERVAL_MS = 500;
const INTERVAL_WHILE_DOWN_MS = 3000;

/**
 * Reloads the page once the server has another version of it, unless it `isBusy`. It asks, and keeps no stream
 * open, because a browser allows a host only six connections among all its tabs.
 */
function followChanges(version: string, isBusy: () => boolean): void {
  async function look(): Promise<void> {
    let wait = INTERVAL_MS;
    try {
      const latest = document.hidden ? version : await latestVersion();
      if (latest !== version && !isBusy()) return reloadKeepingFocus();
    } catch {
      wait = INTERVAL_WHILE_DOWN_MS;
    }
    setTimeout(look, wait);
  }

  setTimeout(look, INTERVAL_MS);
  // The page may come back from the browser's cache of earlier pages, with its timers stopped.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

async function latestVersion(): Promise<string> {
  const reply = await fetch(`/versions${location.pathname}`, { cache: 'no-store' });
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.text();
}

addEventListener('DOMContentLoaded', restoreFocus);
followChanges(document.currentScript?.dataset.version ?? '', acceptFiles());
