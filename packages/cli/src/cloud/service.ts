import { randomUUID } from 'node:crypto';
import { S3Client } from '@aws-sdk/client-s3';
import { maxFileBytes, SCHEMA_VERSION, upgradeResult, type Result } from '@boardwright/engine';
import { ConflictError, historyKey, parseJson, type History, type Stored } from '@boardwright/pipeline';
import { historyFolder, resultKey, toReportId, VERSION_KEY } from '@boardwright/pipeline/keys';
import { S3Store } from '@boardwright/pipeline/s3';
import { CommandError } from '../terminal.ts';
import { callAws, clientConfig, serviceError, type StackOutputs } from './aws.ts';
import type { Upload } from './uploads.ts';

type SiteVersion = Pick<Result, 'engineVersion' | 'schemaVersion'>;

export interface Published {
  result: Result;
  /** Differs once the result has been written again, even with the same content. */
  writeId: string;
}

/** A deployed stack, as its two buckets show it. */
export class Service {
  readonly #client: S3Client;
  readonly #buckets: StackOutputs;
  readonly #uploads: S3Store;
  readonly #site: S3Store;

  constructor(buckets: StackOutputs, region?: string) {
    this.#client = new S3Client({ ...clientConfig(region), followRegionRedirects: true });
    this.#buckets = buckets;
    this.#uploads = new S3Store(this.#client, buckets.uploadsBucket);
    this.#site = new S3Store(this.#client, buckets.siteBucket);
  }

  async engineVersion(): Promise<string> {
    const { engineVersion, schemaVersion = 0 } = parseJson<SiteVersion>(await this.#read(VERSION_KEY)) ?? {};
    if (!engineVersion) {
      throw serviceError(
        `the bucket ${this.#buckets.siteBucket} has no ${VERSION_KEY}; check that it is the site bucket, and deploy again if it is`,
      );
    }
    if (schemaVersion !== SCHEMA_VERSION) {
      throw serviceError(
        `this program cannot read the results of the deployed engine; use boardwright ${engineVersion}`,
      );
    }
    return engineVersion;
  }

  upload(key: string): Promise<Stored | undefined> {
    const action = `read s3://${this.#buckets.uploadsBucket}/${key}`;
    return callAws(action, this.#uploads.get(key, maxFileBytes(key)));
  }

  /** Given `ifVersion`, leaves alone an upload that has changed since. */
  async send({ key, bytes }: Upload, ifVersion?: string): Promise<void> {
    // The stamp tells this attempt from an earlier one with the same bytes.
    const put = this.#uploads.put(key, bytes, { stamp: randomUUID(), ifVersion });
    await callAws(`upload to s3://${this.#buckets.uploadsBucket}/${key}`, put).catch((error: unknown) => {
      if (!(error instanceof ConflictError)) throw error;
    });
  }

  async published(key: string): Promise<Published | undefined> {
    const stored = await this.#read(resultKey(toReportId(key)));
    const result = parseJson<Result>(stored);
    return (
      stored &&
      result?.source && {
        result: upgradeResult(result as Result),
        writeId: `${stored.version} ${stored.stamp}`,
      }
    );
  }

  /** The newest result that this engine has given these bytes under this key. A failure is none. */
  async findPastResult(key: string, sha256: string, engine: string): Promise<Result | undefined> {
    try {
      for (const entry of parseJson<History>(await this.#read(historyKey(key)))?.entries ?? []) {
        if (entry.sha256 !== sha256) continue;
        const result = parseJson<Result>(await this.#read(historyFolder(key) + entry.file));
        if (result?.engineVersion === engine && result.status !== 'failed')
          return upgradeResult(result as Result);
      }
    } catch (error) {
      // History is only a fallback, and a pull request's role may not read it.
      if (!(error instanceof CommandError)) throw error;
    }
  }

  close(): void {
    this.#client.destroy();
  }

  #read(key: string): Promise<Stored | undefined> {
    return callAws(`read s3://${this.#buckets.siteBucket}/${key}`, this.#site.get(key));
  }
}
