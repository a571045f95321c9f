// Where `serve` writes when it has no --out. Two folders of uploads in one site would withdraw each other's reports.
import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { maxFileBytes, printable } from '@boardwright/engine';
import {
  digest,
  entriesIn,
  FolderStore,
  hasCode,
  idOf,
  ifPresent,
  parseJson,
  resultKey,
} from '@boardwright/pipeline';
import type { History, HistoryEntry, Store } from '@boardwright/pipeline';
import type { Terminal } from '../terminal.ts';

const FIRST_SITE = '.boardwright/site';
const OTHER_SITES = '.boardwright/sites';
/** Holds the path of the uploads from the working directory, so that a project can move. */
const OWNER_FILE = join(FIRST_SITE, '.uploads-folder');
/** What `npm start` serves. */
const START_UPLOADS = '.boardwright/uploads';

/** The first folder to be served gets FIRST_SITE, and each other a site of its own. */
export async function chooseDefaultSite(dir: string, terminal: Terminal): Promise<string> {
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
    [dir, START_UPLOADS].map((folder) => countHeld(games, new FolderStore(folder))),
  );
  return here >= games.length / 2 && here > started;
}

type Game = HistoryEntry & { key: string };

/** The newest revision of each published game or, if all are withdrawn, of each that was. */
async function readLatestGames(site: Store): Promise<Game[]> {
  const [published, withdrawn]: Game[][] = [[], []];
  for (const file of (await site.list('history/')).filter((key) => key.endsWith('/index.json'))) {
    const list = await site.get(file);
    const [key, latest] = [parseJson<History>(list)?.key, entriesIn(list).at(0)];
    if (typeof key !== 'string' || !latest) continue;
    ((await site.head(resultKey(idOf(key)))) ? published : withdrawn).push({ ...latest, key });
  }
  return published.length > 0 ? published : withdrawn;
}

/** A file that differs can be an edit of the game only if it was saved later, and still bears the game's name. */
async function countHeld(games: Game[], uploads: Store): Promise<number> {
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
