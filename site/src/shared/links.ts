// Every link is relative and names its file, so that the site works under any path and from disk.
import type { ReaderBrief } from './brief.ts';

export const encodePath = (id: string): string => id.split('/').map(encodeURIComponent).join('/');

export function addQuery(path: string, { players, seconds }: ReaderBrief, boards: string[] = []): string {
  const query = new URLSearchParams(boards.map((id) => ['board', id]));
  if (players) query.set('players', players);
  if (seconds) query.set('seconds', String(seconds));
  return query.size > 0 ? `${path}?${query}` : path;
}

/** From the site's root to a report. */
export const reportPath = (id: string, brief: ReaderBrief = {}): string =>
  addQuery(`reports/${encodePath(id)}/index.html`, brief);

/** From the site's root to a result. */
export const resultPath = (id: string): string => `results/${encodePath(id)}.json`;

/** From a report back to the site's root. */
export const rootFromReport = (id: string): string => '../'.repeat(id.split('/').length + 1);

/** Vite gives an asset's address from the root of the host. */
export const assetHref = (root: string, url: string): string => root + url.replace(/^\//, '');

/** How many boards the Compare page takes. */
export const MAX_COMPARED = 4;

export const comparePath = (ids: string[], brief: ReaderBrief = {}): string =>
  addQuery('compare.html', brief, ids);
