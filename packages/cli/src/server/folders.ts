import { mkdir, readdir, stat } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { printable } from '@boardwright/engine';
import { destinationOf, ifPresent, isIgnored, isWithin, STAMPS_FOLDER } from '@boardwright/pipeline';
import { CommandError } from '../terminal.ts';

export interface Folders {
  dir: string;
  out: string;
  makeDir?: boolean;
}

/** What publishing overwrites or deletes. */
const SITE_NAMES = ['index.html', 'catalog.json', 'results', 'reports', 'history'];

/** Refuses folders with which publishing would loop or destroy something, then makes the site's. */
export async function prepareFolders({ dir, out, makeDir }: Folders): Promise<void> {
  await refuseOverlap(dir, out);
  if (makeDir) await mkdir(dir, { recursive: true });
  const uploads = await ifPresent(stat(dir));
  if (!uploads) throw new CommandError(`${printable(dir)}: there is no such folder; check the path`);
  if (!uploads.isDirectory()) throw new CommandError(`${printable(dir)}: name a folder, not a file`);
  await refuseForeign(out);
  await mkdir(join(out, STAMPS_FOLDER), { recursive: true });
}

async function refuseOverlap(dir: string, out: string): Promise<void> {
  const [uploads, site] = await Promise.all([dir, out].map((path) => destinationOf(resolve(path))));
  if (isWithin(site, uploads)) {
    throw new CommandError(`--out ${printable(out)} holds the uploads; give the site a folder of its own`);
  }
  const indexAsUpload = [...relative(uploads, site).split(sep), 'index.html'].join('/');
  if (isWithin(uploads, site) && !isIgnored(indexAsUpload)) {
    throw new CommandError(
      `--out ${printable(out)} is inside ${printable(dir)}, so its pages would be taken for uploads; choose a folder outside it, or a hidden one`,
    );
  }
}

async function refuseForeign(out: string): Promise<void> {
  const site = await ifPresent(stat(out));
  if (!site) return;
  if (!site.isDirectory()) throw new CommandError(`--out ${printable(out)} is a file; name a folder`);
  const names = await readdir(out);
  // A copy of a site may have lost its hidden folder.
  const isSite = names.includes(STAMPS_FOLDER) || ['catalog.json', 'results'].every((n) => names.includes(n));
  const clash = SITE_NAMES.find((name) => names.includes(name));
  if (clash && !isSite) {
    throw new CommandError(
      `--out ${printable(out)} already has "${clash}", which the site would replace; choose another folder`,
    );
  }
}
