// A page that is opened from disk may not read a result, so there the report hands its game to the kit.
import type { Game } from './game.ts';

const findLink = (): HTMLAnchorElement | null => document.querySelector('a[data-kit]');

/** The game of the report on this page, if it has a kit. */
export function readReportGame(): Game | undefined {
  const [about, data] = [findLink()?.dataset.kit, document.getElementById('board-data')?.textContent];
  return about && data ? { ...JSON.parse(about), board: JSON.parse(data).board } : undefined;
}

export function putGameInLink(): void {
  const link = findLink();
  // A standalone report is its own kit page.
  if (link && link.pathname !== location.pathname)
    link.hash = encodeURIComponent(JSON.stringify(readReportGame()));
}

export const readGameFromLink = (hash: string): Game => JSON.parse(decodeURIComponent(hash.slice(1)));
