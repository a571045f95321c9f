import { fileURLToPath } from 'node:url';
import { FolderStore, type Store } from '@boardwright/pipeline';

/** The site's assets and fixed pages. The path is from the bundle, in dist/cli. */
export const staticFiles: Store = new FolderStore(fileURLToPath(new URL('../site/public/', import.meta.url)));
