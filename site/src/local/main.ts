// `boardwright serve` adds this script to every page. A published site never has it.
import { isBusy, READY_EVENT } from '../uploads/signals.ts';
import { reloadKeepingFocus, takeKeptFocus } from './focus.ts';

const INTERVAL_MS = 500;
const INTERVAL_WHILE_DOWN_MS = 3000;

/**
 * Reloads the page once the server has another version of it, unless it `isBusy`. It asks, and keeps no stream
 * open, because a browser allows a host only six connections among all its tabs.
 */
function followChanges(version: string): void {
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

addEventListener('DOMContentLoaded', () => {
  const restoreFocus = takeKeptFocus();
  restoreFocus();
  // The buttons for uploads come later.
  addEventListener(READY_EVENT, () => document.activeElement === document.body && restoreFocus());
});
followChanges(document.currentScript?.dataset.version ?? '');
