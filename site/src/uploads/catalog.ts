// What the site lists. In the cloud the catalog follows the results, and the index follows the catalog.
import { sha256 } from '@boardwright/engine';
import type { Catalog, CatalogEntry } from '../contract.ts';
import { fetchFresh } from './client.ts';

/** Empty if the catalog cannot be had. */
export async function listKeys(root: string): Promise<string[]> {
  try {
    const { reports }: Catalog = await (await fetchFresh(`${root}catalog.json`)).json();
    return reports.map(({ key }) => key);
  } catch {
    return [];
  }
}

/** Whether the catalog passes `test`, and the index was made from that very catalog. */
export async function indexShows(root: string, test: (entries: CatalogEntry[]) => boolean): Promise<boolean> {
  const bytes = new Uint8Array(await (await fetchFresh(`${root}catalog.json`)).arrayBuffer());
  const { reports }: Catalog = JSON.parse(new TextDecoder().decode(bytes));
  if (!test(reports)) return false;
  const index = await (await fetchFresh(`${root}index.html`)).text();
  return index.includes(`data-catalog="${sha256(bytes)}"`);
}
