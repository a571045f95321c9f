import pLimit from 'p-limit';
import { extname, join } from 'node:path';
import { headline, pluralize, printable } from '@boardwright/engine';
import {
  ConflictError,
  copyStaticFiles,
  FolderStore,
  SiteFolder,
  syncAll,
  syncKeys,
} from '@boardwright/pipeline';
import type { Pipeline, Progress, Publication, Publisher } from '@boardwright/pipeline';
import { renderer } from '@boardwright/pipeline/built';
import { digest, INDEX_KEY, isIgnored } from '@boardwright/pipeline/keys';
import { staticFiles } from '../static-files.ts';
import { EXIT, EXIT_BY_STATUS, tellDiagnostics, type ExitCode, type Terminal } from '../terminal.ts';
import { Pool } from '../threads/pool.ts';
import { prepareFolders, type FolderOptions, type Folders } from './folders.ts';

/** Inside the uploads, as a bucket's old versions are, so that it outlives the site and is never published. */
const REPLACED_FOLDER = '.boardwright/replaced';

/** The pipeline over two folders, with its progress printed to the terminal. */
export class LocalSite {
  readonly pipeline: Pipeline;
  /** What is served, which includes the user's own files in the site's folder. */
  readonly pages: Publisher;
  /** Called for each upload that is published or withdrawn. */
  onChange?: (key: string, isPresent: boolean) => void;
  readonly #folders: Folders;
  readonly #replaced: FolderStore;
  readonly #terminal: Terminal;
  /** One run at a time, which gives the catalog its single writer. */
  readonly #inTurn = pLimit(1);

  static async open(options: FolderOptions, terminal: Terminal, threads?: number): Promise<LocalSite> {
    return new LocalSite(await prepareFolders(options, terminal), terminal, new Pool(threads));
  }

  private constructor(folders: Folders, terminal: Terminal, pool: Pool) {
    this.#folders = folders;
    this.#terminal = terminal;
    this.#replaced = new FolderStore(join(folders.dir, REPLACED_FOLDER));
    const uploads = new FolderStore(folders.dir, {
      onPassOver: (key, reason) => isIgnored(key) || this.showWarning(key, `passed over, as ${reason}`),
    });
    const site = new SiteFolder(folders.out, (key, message) =>
      this.showWarning(join(folders.out, key), message),
    );
    const onHistoryRebuilt = (key: string, recovered: number): void => {
      const source = pluralize(recovered, 'stored result');
      this.showWarning(key, `the list of its history was lost or damaged, and is rebuilt from ${source}`);
    };
    this.pipeline = {
      uploads,
      site,
      // Never on this thread, so that a slow file holds up no page.
      analyze: (bytes, { key }) => pool.run('analyze', { bytes, key }),
      parallelAnalyses: pool.size,
      renderer,
      isListingFree: true,
      onHistoryRebuilt,
    };
    this.pages = { site: site.files, renderer };
  }

  /** Publishes the whole folder. Returns the exit code of its worst file. */
  build(options: { purge?: boolean } = {}): Promise<ExitCode> {
    return this.#inTurn(async () => {
      const codes = new Set<ExitCode>([EXIT.done]);
      const tally = { published: 0, unchanged: 0, withdrawn: 0, ignored: 0 };
      const progress: Progress = {
        onPublication: (publication) => {
          this.#show(publication);
          tally[publication.action]++;
          if (publication.result) codes.add(EXIT_BY_STATUS[publication.result.status]);
        },
        onError: (key, error) => {
          this.showError(key, error);
          codes.add(EXIT.serviceFailed);
        },
      };
      await copyStaticFiles(staticFiles, this.pipeline.site);
      const orphans = await syncAll(this.pipeline, progress, options);
      const index = printable(join(this.#folders.out, INDEX_KEY));
      this.#terminal.tell(
        `${pluralize(tally.published, 'file')} published, ${tally.unchanged} unchanged, ${tally.withdrawn + orphans.length} withdrawn: ${index}`,
      );
      return Math.max(...codes) as ExitCode;
    });
  }

  /** Publishes or withdraws these uploads. One that could not be published has no publication. */
  update(keys: string[]): Promise<Publication[]> {
    return this.#inTurn(async () => {
      const publications: Publication[] = [];
      await syncKeys(this.pipeline, keys, {
        onPublication: (publication) => {
          publications.push(publication);
          if (publication.action !== 'unchanged') this.#show(publication);
        },
        onError: (key, error) => this.showError(key, error),
      });
      return publications;
    });
  }

  /**
   * Stores an upload, having first kept a copy of any other bytes under its key. Gives the copy's path in the uploads.
   * @throws ConflictError if there are other bytes and it may not `replace` them.
   */
  storeUpload(
    key: string,
    bytes: Uint8Array,
    { replace }: { replace: boolean },
  ): Promise<string | undefined> {
    const { uploads } = this.pipeline;
    return this.#inTurn(async () => {
      const present = await uploads.get(key);
      const earlier = present?.bytes;
      if (earlier && Buffer.compare(earlier, bytes) === 0) return undefined;
      if (earlier && !replace) throw new ConflictError(key);
      const kept = earlier ? await this.#keepReplaced(key, earlier) : undefined;
      // An editor may have saved the file since it was copied.
      await uploads.put(key, bytes, { ifVersion: present?.version ?? null });
      return kept;
    });
  }

  async #keepReplaced(key: string, bytes: Uint8Array): Promise<string> {
    const time = new Date().toISOString().replace(/[-:]/g, '');
    const copy = `${key}/${time}-${digest(bytes).slice(0, 12)}${extname(key).slice(0, 16)}`;
    await this.#replaced.put(copy, bytes).catch((cause: Error) => {
      throw new Error(`it was not replaced, as no copy of it could be kept: ${cause.message}`, { cause });
    });
    const kept = `${REPLACED_FOLDER}/${copy}`;
    this.#terminal.tell(
      printable(`${key}: note: the earlier file is kept as ${join(this.#folders.dir, kept)}`),
    );
    return kept;
  }

  showWarning(subject: string, message: string): void {
    this.#terminal.tell(printable(`${subject}: warning: ${message}`));
  }

  showError(subject: string, error: unknown): void {
    const reason = error instanceof Error ? error.message : String(error);
    this.#terminal.tell(printable(`${subject}: error: ${reason}`));
  }

  #show({ key, action, result }: Publication): void {
    if (action !== 'unchanged') this.onChange?.(key, result !== undefined);
    this.#terminal.print(`${printable(key)}: ${result ? headline(result) : action}`);
    if (result && (action === 'published' || result.status !== 'ok')) {
      tellDiagnostics(join(this.#folders.dir, key), result.diagnostics, this.#terminal);
    }
  }
}
