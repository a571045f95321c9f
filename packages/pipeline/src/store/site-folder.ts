// A site's folder may hold its user's files too. Each file is proved to be the site's by its stamp or its content,
// not by a manifest, so that a site of any version is recognised, and so is a copy that has lost its hidden files.
import pMap from 'p-map';
import { join } from 'node:path';
import type { Result } from '@boardwright/engine';
import type { Catalog } from '@boardwright/site/contract';
import {
  CATALOG_KEY,
  HISTORY,
  historyFolder,
  INDEX_KEY,
  parseReportId,
  resultKey,
  RESULTS,
  toReportId,
  UPLOAD_SETTINGS_KEY,
  VERSION_KEY,
} from '../keys.ts';
import { CONCURRENCY } from '../pipeline.ts';
import { keepCopy } from './disk.ts';
import { FolderStore } from './folder.ts';
import { parseJson, type Head, type PutOptions, type Store, type Stored } from './store.ts';

const SITE_NAME = /^assets\/|\.(html|json)$/;
/** Nobody else makes such names, so these are the site's even when damaged. */
const HASHED_NAME =
  /^history\/[0-9a-f]{20}\/(index|\d+-[0-9a-f]{12})\.json$|^assets\/[^/]+\.[\w-]{8,10}\.\w+$/;
/** Every page of a site has this in its head. A report saved with `--html` has its styles inside it. */
const PAGE_MARK = / · Boardwright<\/title>.*<link rel="stylesheet" href="[./]*assets\//s;

function isSiteFile(key: string, stored: Stored): boolean {
  if (stored.stamp !== undefined || HASHED_NAME.test(key)) return true;
  const id = parseReportId(key);
  if (key.endsWith('.html')) {
    const page = new TextDecoder().decode(stored.bytes ?? undefined);
    // A copy that the user made of a report still links to the result of the original.
    return (
      PAGE_MARK.test(page) && (id === undefined ? !key.includes('/') : page.includes(`/${resultKey(id)}"`))
    );
  }
  const json = parseJson<Result & Catalog & { title: string }>(stored) ?? {};
  if (key === VERSION_KEY) return 'engineVersion' in Object(json) && 'schemaVersion' in json;
  if (key === UPLOAD_SETTINGS_KEY) return JSON.stringify(json) === '{"available":false}';
  if (key.startsWith('schemas/')) return String(json.title).startsWith('Boardwright ');
  if (key === CATALOG_KEY) {
    const { reports, ...rest } = json;
    return (
      Array.isArray(reports) &&
      Object.keys(rest).length === 0 &&
      reports.every((each) => isIdFor(each?.key, each?.id))
    );
  }
  return json.engineVersion !== undefined && isIdFor(json.source?.key, id);
}

function isIdFor(key: unknown, id: string | undefined): boolean {
  return typeof key === 'string' && toReportId(key) === id;
}

/**
 * The site's own files in a folder. Any other file is not read, listed or deleted. If one is where a file of the site
 * belongs, it stays, unless publishing cannot do without that place: then a copy of it is kept.
 */
export class SiteFolder implements Store {
  /** The whole folder, the user's files included. */
  readonly files: FolderStore;
  readonly #root: string;
  readonly #onWarning: (key: string, message: string) => void;
  readonly #warned = new Set<string>();

  constructor(root: string, onWarning: (key: string, message: string) => void) {
    this.files = new FolderStore(root);
    this.#root = root;
    this.#onWarning = onWarning;
  }

  /** Whether anything here was made by publishing. `fixedKeys` are the files that every site has. */
  async isSite(fixedKeys: readonly string[]): Promise<boolean> {
    // A user may have copied a schema for an editor, and an empty catalog could be anyone's.
    for (const key of [INDEX_KEY, ...fixedKeys])
      if (!key.startsWith('schemas/') && (await this.get(key))) return true;
    for (const prefix of [HISTORY, RESULTS]) if ((await this.list(prefix)).length > 0) return true;
    return false;
  }

  head(key: string): Promise<Head | undefined> {
    return this.get(key);
  }

  async get(key: string): Promise<Stored | undefined> {
    // The user's own files may be large, and most can be told by name.
    const stored = SITE_NAME.test(key) ? await this.files.get(key) : undefined;
    return stored && (await this.#owns(key, stored)) ? stored : undefined;
  }

  /** `analyze --json` prints the very bytes of a result, but only publishing puts a history beside it. */
  async #owns(key: string, stored: Stored): Promise<boolean> {
    if (!isSiteFile(key, stored)) return false;
    if (stored.stamp !== undefined || !key.startsWith(RESULTS)) return true;
    const source = parseJson<Result>(stored)?.source?.key ?? '';
    return (await this.files.list(historyFolder(source))).length > 0;
  }

  async put(key: string, body: Uint8Array | string, options: PutOptions = {}): Promise<void> {
    const present = await this.files.get(key);
    if (!present || (await this.#owns(key, present))) return this.files.put(key, body, options);
    if (present.size > 0) {
      const isNeeded = key === CATALOG_KEY || parseReportId(key) !== undefined;
      if (!isNeeded) return this.#warnOfLeaving(key);
      const path = join(this.#root, key);
      const copy = key + (await keepCopy(path)).slice(path.length);
      this.#onWarning(
        key,
        `this is damaged or not the site's, and must be replaced; a copy is kept as ${copy}`,
      );
    }
    return this.files.put(key, body, { ...options, ifVersion: present.version });
  }

  async delete(key: string): Promise<void> {
    if (await this.get(key)) await this.files.delete(key);
  }

  async list(prefix = ''): Promise<string[]> {
    const isOwn = async (key: string): Promise<boolean> =>
      HASHED_NAME.test(key) || Boolean(await this.get(key));
    const keys = await this.files.list(prefix);
    const owned = await pMap(keys, isOwn, { concurrency: CONCURRENCY });
    return keys.filter((_, index) => owned[index]);
  }

  #warnOfLeaving(key: string): void {
    const message = "left as it is, as the site did not make it; remove it to get the site's own";
    if (!this.#warned.has(key)) this.#onWarning(key, message);
    this.#warned.add(key);
  }
}
