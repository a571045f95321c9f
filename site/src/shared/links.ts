// Every link is relative and names its file, so that the site works under any path and from disk.

const encodePath = (id: string): string => id.split('/').map(encodeURIComponent).join('/');

/** From the site's root to a report. */
export const reportPath = (id: string): string => `reports/${encodePath(id)}/index.html`;

/** From the site's root to a result. */
export const resultPath = (id: string): string => `results/${encodePath(id)}.json`;

/** From a report back to the site's root. */
export const rootFromReport = (id: string): string => '../'.repeat(id.split('/').length + 1);

/** Vite gives an asset's address from the root of the host. */
export const assetHref = (root: string, url: string): string => root + url.replace(/^\//, '');

/** How many boards the Compare page takes. */
export const MAX_COMPARED = 4;

export function comparePath(ids: string[], players?: number): string {
  const query = new URLSearchParams(ids.map((id) => ['board', id]));
  if (players) query.set('players', String(players));
  return `compare.html?${query}`;
}
