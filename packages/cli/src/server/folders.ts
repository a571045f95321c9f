import { existsSync } from 'node:fs';
import { lstat, mkdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, join, relative, resolve, sep } from 'node:path';
import { maxFileBytes, printable } from '@boardwright/engine';
import { FolderStore, parseHistory, parseJson, SiteFolder } from '@boardwright/pipeline';
import type { History, HistoryEntry, Store } from '@boardwright/pipeline';
import { hasCode, ifPresent, isWithin, resolveLinks } from '@boardwright/pipeline/disk';
import { digest, isIgnored, resultKey, toReportId } from '@boardwright/pipeline/keys';
import { staticFiles } from '../static-files.ts';
import { CommandError, type Terminal } from '../terminal.ts';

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
  const [uploads, site] = await Promise.all([dir, out].map((path) => resolveLinks(resolve(path))));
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

const FIRST_SITE = '.boardwright/site';
const OTHER_SITES = '.boardwright/sites';
/** Holds the path of the uploads from the working directory, so that a project can move. */
const OWNER_FILE = join(FIRST_SITE, '.uploads-folder');
/** What `npm start` serves. */
const START_UPLOADS = '.boardwright/uploads';

/** For `serve` without --out. Each folder gets its own site, or they would withdraw each other's reports. */
async function chooseDefaultSite(dir: string, terminal: Terminal): Promise<string> {
  const real = await realpath(dir);
  const owner = relative('', real).split(sep).join('/') || '.';
  const slug =
    basename(owner)
      .replace(/[^\w-]+/g, '')
      .slice(0, 40) || 'uploads';
  const ownSite = join(OTHER_SITES, `${slug}-${digest(owner).slice(0, 8)}`);
  if (existsSync(ownSite)) return ownSite;

  if (!existsSync(OWNER_FILE) && (owner === START_UPLOADS || (await mayClaimFirstSite(dir)))) {
    await mkdir(FIRST_SITE, { recursive: true });
    // Of two servers that start together, one wins.
    await writeFile(OWNER_FILE, `${owner}\n`, { flag: 'wx' }).catch((error: unknown) => {
      if (!hasCode(error, 'EEXIST')) throw error;
    });
  }
  if ((await ifPresent(readFile(OWNER_FILE, 'utf8'))) === `${owner}\n`) return FIRST_SITE;
  terminal.tell(
    printable(
      `note: ${FIRST_SITE} is another folder's site, so that of ${dir} is ${ownSite}. To carry on with the first and its history, add --out ${FIRST_SITE}`,
    ),
  );
  return ownSite;
}

/** A site that names no owner goes to the folder that holds at least half of its games. */
async function mayClaimFirstSite(dir: string): Promise<boolean> {
  const games = await readLatestGames(new FolderStore(FIRST_SITE));
  if (games.length === 0) return true;
  const [here, started] = await Promise.all(
    [dir, START_UPLOADS].map((folder) => countMatching(games, new FolderStore(folder))),
  );
  return here >= games.length / 2 && here > started;
}

type LatestRevision = HistoryEntry & { key: string };

/** The newest revision of each published game or, if all are withdrawn, of each that was. */
async function readLatestGames(site: Store): Promise<LatestRevision[]> {
  const [published, withdrawn]: LatestRevision[][] = [[], []];
  for (const file of (await site.list('history/')).filter((key) => key.endsWith('/index.json'))) {
    const list = await site.get(file);
    const [key, latest] = [parseJson<History>(list)?.key, parseHistory(list).at(0)];
    if (typeof key !== 'string' || !latest) continue;
    ((await site.head(resultKey(toReportId(key)))) ? published : withdrawn).push({ ...latest, key });
  }
  return published.length > 0 ? published : withdrawn;
}

/** A file that differs can be an edit of the game only if it was saved later, and still bears the game's name. */
async function countMatching(games: LatestRevision[], uploads: Store): Promise<number> {
  let count = 0;
  for (const { key, sha256, date, name } of games) {
    const file = await uploads.get(key, maxFileBytes(key)).catch(() => undefined);
    if (!file?.bytes) continue;
    const isLater = Number(file.modified) > Date.parse(date);
    const hasName = key.includes(name) || Buffer.from(file.bytes).includes(name);
    if (digest(file.bytes) === sha256 || (isLater && hasName)) count++;
  }
  return count;
}
