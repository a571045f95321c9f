import { lstat, mkdir, stat } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { printable } from '@boardwright/engine';
import { destinationOf, ifPresent, isIgnored, isWithin, SiteFolder } from '@boardwright/pipeline';
import { staticFiles } from '../static-files.ts';
import { CommandError, type Terminal } from '../terminal.ts';
import { chooseDefaultSite } from './default-site.ts';

export interface Folders {
  dir: string;
  out: string;
}

export interface FolderOptions {
  dir: string;
  /** Left out for the default site. */
  out?: string;
  makeDir?: boolean;
}

/** What publishing writes, beside the static files. */
const SITE_NAMES = ['index.html', 'catalog.json', 'results', 'reports', 'history'];

/** Refuses folders with which publishing would loop or destroy something, then makes the site's. */
export async function prepareFolders(
  { dir, out: given, makeDir }: FolderOptions,
  terminal: Terminal,
): Promise<Folders> {
  if (given !== undefined) await refuseOverlap(dir, given);
  if (makeDir) await mkdir(dir, { recursive: true });
  const uploads = await ifPresent(stat(dir));
  if (!uploads) throw new CommandError(`${printable(dir)}: there is no such folder; check the path`);
  if (!uploads.isDirectory()) throw new CommandError(`${printable(dir)}: name a folder, not a file`);
  const out = given ?? (await chooseDefaultSite(dir, terminal));
  if (given === undefined) await refuseOverlap(dir, out);
  await refuseForeign(out);
  await mkdir(out, { recursive: true });
  return { dir, out };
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
  const staticKeys = await staticFiles.list();
  if (await new SiteFolder(out, () => undefined).isSite(staticKeys)) return;
  for (const name of [...SITE_NAMES, ...staticKeys]) {
    if (await ifPresent(lstat(join(out, name)))) {
      throw new CommandError(
        `--out ${printable(out)} is not a Boardwright site, and already has "${name}", which the site would replace; choose another folder`,
      );
    }
  }
}
