// The pages' side of `/uploads/KEY`, which `serve` and the deployed site answer alike.
import { formatInteger, maxFileBytes, sha256, type Diagnostic, type Result } from '@boardwright/engine';
import { encodePath } from '../shared/links.ts';
import { askPassword } from './dialog.ts';
import { fetchUploadSettings, type UploadSettings } from './settings.ts';

export { ask, type Question } from './dialog.ts';

const KEPT_PASSWORD = 'boardwright-upload-password';
const POLL_INTERVAL_MS = 1000;
const MAX_WAIT_MS = 90_000;

/** Its message is a sentence for a person. */
export class UploadError extends Error {}

/** The reader would not give the password. */
export class UploadCancelled extends UploadError {}

/** The change was made, but the site does not show it yet. */
export class UploadTimeout extends UploadError {}

/** The file is not the version that was expected, and nothing was changed. */
export class UploadConflict extends UploadError {
  /** Of the file that is there now. Undefined if there is none. */
  readonly sha256: string | undefined;

  constructor(key: string, present: string | undefined) {
    super(present ? `${key} has changed meanwhile.` : `${key} has been deleted meanwhile.`);
    this.sha256 = present;
  }
}

export interface Removed {
  id: string;
  key: string;
  /** The report's address, from the root of the host. */
  report: string;
  /** The result's address, likewise. */
  result: string;
  /** Where `serve` put a copy of the file that was there. */
  kept?: string;
}

export interface Written extends Removed {
  sha256: string;
}

export interface Published {
  status: Result['status'];
  diagnostics: Diagnostic[];
  report: string;
}

/** Gives nothing where uploads do not work. `root` is the way to the site's root: empty, or ending in a slash. */
export async function connectUploads(root: string): Promise<Uploads | undefined> {
  const settings = await fetchUploadSettings(root);
  return settings && new Uploads(root, settings);
}

/** Every method may ask for the password, and throws an `UploadError` if it fails. */
export class Uploads {
  readonly root: string;
  readonly #settings: UploadSettings;

  constructor(root: string, settings: UploadSettings) {
    this.root = root;
    this.#settings = settings;
  }

  /** The file as it is now, or its earlier `version`, a SHA-256. Gives nothing if there is none. */
  async read(key: string, version?: string): Promise<{ bytes: Uint8Array; sha256: string } | undefined> {
    const reply = await this.#request(key, { method: 'GET' }, version ? `?sha256=${version}` : '');
    if (reply.status === 404) return undefined;
    await throwIfRefused(key, reply);
    const bytes = new Uint8Array(await reply.arrayBuffer().catch(throwUnreachable));
    return { bytes, sha256: sha256(bytes) };
  }

  /** What a change must expect of the file as it is now. Gives nothing if there is none. */
  async findVersion(key: string): Promise<string | undefined> {
    const reply = await this.#request(key, { method: 'HEAD' });
    // A file that is too large to read still has a version.
    if (reply.status !== 404 && reply.status !== 413) await throwIfRefused(key, reply);
    return reply.status === 404 ? undefined : readEtag(reply);
  }

  /** Throws if a file of this size would be refused. */
  checkSize(key: string, size: number): void {
    const limit = Math.min(this.#settings.maxBytes, maxFileBytes(key));
    if (size > limit)
      throw new UploadError(`It has ${formatInteger(size)} bytes, and the limit is ${formatInteger(limit)}.`);
  }

  /** `expected` is the SHA-256 of the file to be replaced, or null if the file must be new. */
  async write(key: string, bytes: Uint8Array, expected: string | null): Promise<Written> {
    this.checkSize(key, bytes.length);
    const headers = {
      ...(expected === null ? { 'if-none-match': '*' } : { 'if-match': `"${expected}"` }),
      'content-type': 'application/octet-stream',
      // CloudFront signs the request to the function, but does not hash its body.
      'x-amz-content-sha256': sha256(bytes),
    };
    const reply = await this.#request(key, { method: 'PUT', headers, body: bytes as BodyInit });
    await throwIfRefused(key, reply);
    return reply.json().catch(throwUnreachable);
  }

  async remove(key: string, expected: string): Promise<Removed> {
    const reply = await this.#request(key, { method: 'DELETE', headers: { 'if-match': `"${expected}"` } });
    if (reply.status === 404) throw new UploadConflict(key, undefined);
    await throwIfRefused(key, reply);
    return reply.json().catch(throwUnreachable);
  }

  /** Throws an `UploadTimeout` if the result of these very bytes does not come. */
  waitForResult({ key, sha256: wanted, report, result }: Written): Promise<Published> {
    return poll(
      `${key} is stored, but its report has not come yet. Look again in a few minutes.`,
      async () => {
        const { source, status, diagnostics }: Result = await (await fetchFresh(result)).json();
        return source.sha256 === wanted ? { status, diagnostics, report } : undefined;
      },
    );
  }

  async #request(key: string, init: RequestInit & { headers?: object }, query = ''): Promise<Response> {
    // A browser would resolve these, and send the request somewhere else.
    if (key.split('/').some((part) => /^\.{0,2}$/.test(part)))
      throw new UploadError(`“${key}” cannot be the name of a file.`);
    for (let wasWrong = false; ; wasWrong = true) {
      const headers = new Headers(init.headers);
      if (this.#settings.needsPassword)
        headers.set('x-upload-password', encodeURIComponent(await getPassword(wasWrong)));
      const address = `${this.root}uploads/${encodePath(key)}${query}`;
      const reply = await fetch(address, { ...init, headers, cache: 'no-store' }).catch(throwUnreachable);
      if (reply.status !== 401 || !this.#settings.needsPassword) return reply;
      sessionStorage.removeItem(KEPT_PASSWORD);
    }
  }
}

export const fetchFresh = (address: string): Promise<Response> => fetch(address, { cache: 'no-store' });

/** Repeats `look` until it gives something. A look that fails, as on a lost connection, is only repeated. */
export async function poll<Found>(
  timeoutMessage: string,
  look: () => Promise<Found | undefined | false>,
): Promise<Found> {
  const deadline = Date.now() + MAX_WAIT_MS;
  for (;;) {
    const found = await look().catch(() => undefined);
    if (found) return found;
    if (Date.now() > deadline) throw new UploadTimeout(timeoutMessage);
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
}

async function getPassword(wasWrong: boolean): Promise<string> {
  const password = sessionStorage.getItem(KEPT_PASSWORD) ?? (await askPassword(wasWrong));
  if (!password) throw new UploadCancelled('That needs the password for uploads.');
  sessionStorage.setItem(KEPT_PASSWORD, password);
  return password;
}

/** A proxy that compresses an answer marks its ETag as weak. */
function readEtag(reply: Response): string | undefined {
  return reply.headers.get('etag')?.replace(/^(W\/)?"|"$/g, '');
}

async function throwIfRefused(key: string, reply: Response): Promise<void> {
  if (reply.ok) return;
  if (reply.status === 412) throw new UploadConflict(key, readEtag(reply));
  // CloudFront may answer with a page of its own.
  const isSentence = reply.headers.get('content-type')?.startsWith('text/plain');
  const sentence = isSentence && (await reply.text().catch(throwUnreachable)).trim();
  throw new UploadError(sentence || `The site answered with error ${reply.status}. Try again in a moment.`);
}

function throwUnreachable(): never {
  throw new UploadError(
    'The site did not answer. Check that it is running and you are online, and try again.',
  );
}
