import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectVersionsCommand,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
  type HeadObjectOutput,
} from '@aws-sdk/client-s3';
import { getHeaders } from '../keys.ts';
import { ConflictError, type Head, type PutOptions, type Store, type Stored } from './store.ts';

const REQUEST_TIMEOUT_MS = Number(process.env.BOARDWRIGHT_REQUEST_TIMEOUT_MS) || 5_000;

/** The SDK waits for ever by default. These let it try three times well inside a function's timeout. */
export const REQUEST_TIMEOUTS = {
  connectionTimeout: 2_000,
  requestTimeout: REQUEST_TIMEOUT_MS,
  throwOnRequestTimeout: true,
};

/** `requestTimeout` ends when the headers arrive, and a body can stall after that. */
const BODY_TIMEOUT_MS = 2 * REQUEST_TIMEOUT_MS;

/** A client for AWS, or for the server that `AWS_ENDPOINT_URL` names. */
export function createS3Client(): S3Client {
  const endpoint = process.env.AWS_ENDPOINT_URL || undefined;
  return new S3Client({ endpoint, forcePathStyle: Boolean(endpoint), requestHandler: REQUEST_TIMEOUTS });
}

/** Needs `s3:ListBucket` even to read: without it S3 answers 403 for a missing key. */
export class S3Store implements Store {
  readonly #client: S3Client;
  readonly #bucket: string;

  constructor(client: S3Client, bucket: string) {
    this.#client = client;
    this.#bucket = bucket;
  }

  async head(key: string): Promise<Head | undefined> {
    const object = await ifFound(this.#client.send(new HeadObjectCommand(this.#address(key))));
    return object && toHead(object);
  }

  async get(key: string, maxBytes = Infinity): Promise<Stored | undefined> {
    if (maxBytes < Infinity) {
      const head = await this.head(key);
      // A HEAD cannot tell a missing key from a missing bucket, so absence is left to the GET.
      if (head && head.size > maxBytes) return { ...head, bytes: null };
    }
    const object = await ifFound(this.#client.send(new GetObjectCommand(this.#address(key))));
    if (!object) return undefined;
    const head = toHead(object);
    const body = object.Body as Readable;
    // It may have been replaced since its size was asked.
    if (head.size > maxBytes) {
      discard(body);
      return { ...head, bytes: null };
    }
    return { ...head, bytes: await readBody(key, body) };
  }

  async put(key: string, body: Uint8Array | string, { stamp, ifVersion }: PutOptions = {}): Promise<void> {
    const { contentType, cacheControl } = getHeaders(key);
    const command = new PutObjectCommand({
      ...this.#address(key),
      Body: body,
      ContentType: contentType,
      CacheControl: cacheControl,
      Metadata: stamp === undefined ? undefined : { stamp },
      IfMatch: ifVersion ?? undefined,
      IfNoneMatch: ifVersion === null ? '*' : undefined,
    });
    await ifConditionHolds(key, ifVersion, this.#client.send(command));
  }

  async delete(key: string, { ifVersion }: { ifVersion?: string } = {}): Promise<void> {
    const command = new DeleteObjectCommand({ ...this.#address(key), IfMatch: ifVersion });
    await ifConditionHolds(key, ifVersion, this.#client.send(command));
  }

  /** What `key` has held in a bucket with versions, newest first. Each is read only when it is asked for. */
  async *readVersions(key: string, maxBytes: number): AsyncGenerator<Uint8Array> {
    // A key comes before every other that begins with it, so its versions lead the listing.
    const listing = new ListObjectVersionsCommand({ Bucket: this.#bucket, Prefix: key });
    const { Versions = [] } = await this.#client.send(listing);
    const seen = new Set<string | undefined>();
    for (const { Key, VersionId, ETag, Size = 0 } of Versions) {
      if (Key !== key || Size > maxBytes || seen.has(ETag)) continue;
      seen.add(ETag);
      const { Body } = await this.#client.send(new GetObjectCommand({ ...this.#address(key), VersionId }));
      yield await readBody(key, Body as Readable);
    }
  }

  async list(prefix = ''): Promise<string[]> {
    const keys: string[] = [];
    const pages = paginateListObjectsV2({ client: this.#client }, { Bucket: this.#bucket, Prefix: prefix });
    for await (const { Contents = [] } of pages) keys.push(...Contents.flatMap(({ Key }) => Key ?? []));
    return keys;
  }

  #address(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#bucket, Key: key };
  }
}

async function readBody(key: string, body: Readable): Promise<Uint8Array> {
  const timer = setTimeout(() => body.destroy(new Error(`Reading ${key} timed out`)), BODY_TIMEOUT_MS);
  try {
    return await buffer(body);
  } finally {
    clearTimeout(timer);
  }
}

async function ifConditionHolds(
  key: string,
  ifVersion: PutOptions['ifVersion'],
  request: Promise<unknown>,
): Promise<void> {
  try {
    await request;
  } catch (error) {
    // 412: the condition is false. 409: a write was under way. No such key: the version to replace is gone.
    const lost = getStatusCode(error) === 412 || getStatusCode(error) === 409 || isMissingKey(error);
    throw lost && ifVersion !== undefined ? new ConflictError(key) : error;
  }
}

function toHead({ ETag, ContentLength, Metadata, LastModified }: HeadObjectOutput): Head {
  if (ETag === undefined || ContentLength === undefined) throw new Error('S3 sent no ETag or no length');
  return { version: ETag, size: ContentLength, stamp: Metadata?.stamp, modified: LastModified };
}

/** An unread body holds a socket. If it has a checksum, the SDK wraps it, and the socket is the wrapper's source. */
function discard(body: Readable & { source?: Readable }): void {
  for (const stream of [body, body.source]) stream?.on('error', () => undefined).destroy();
}

async function ifFound<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isMissingKey(error)) return undefined;
    throw error;
  }
}

/** A missing bucket is a 404 too, and must not pass for a deleted upload. */
function isMissingKey(error: unknown): boolean {
  return error instanceof S3ServiceException && ['NoSuchKey', 'NotFound'].includes(error.name);
}

function getStatusCode(error: unknown): number | undefined {
  return error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}
