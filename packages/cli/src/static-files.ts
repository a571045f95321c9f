import { fileURLToPath } from 'node:url';
import type { Result } from '@boardwright/engine';
import { FolderStore, standaloneReport, type Store } from '@boardwright/pipeline';
import { renderer } from '@boardwright/pipeline/built';

/** The site's assets and fixed pages. The path is from the bundle, in dist/cli. */
export const staticFiles: Store = new FolderStore(fileURLToPath(new URL('../site/public/', import.meta.url)));

export function renderReportFile(result: Result): Promise<string> {
  return standaloneReport(result, renderer, staticFiles);
}
