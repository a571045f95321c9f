import pLimit from 'p-limit';
import { join } from 'node:path';
import { headline, MAX_PATTERN_BYTES, pluralize, printable } from '@boardwright/engine';
import { copyStaticFiles, FolderStore, SiteFolder, syncAll, syncKeys } from '@boardwright/pipeline';
import type { Pipeline, Progress, Publication, Publisher, Stored, UploadHost } from '@boardwright/pipeline';
import { renderer } from '@boardwright/pipeline/built';
import { INDEX_KEY, isIgnored } from '@boardwright/pipeline/keys';
import { staticFiles } from '../static-files.ts';
import { EXIT, EXIT_BY_STATUS, tellDiagnostics, type ExitCode, type Terminal } from '../terminal.ts';
import { Pool } from '../threads/pool.ts';
import { EarlierVersions } from './earlier-versions.ts';
import { prepareFolders, type FolderOptions, type Folders } from './folders.ts';

/** The pipeline over two folders, with its progress printed to the terminal. */
export class LocalSite {
  readonly pipeline: Pipeline;
  /** What is served, which includes the user's own files in the site's folder. */
  readonly pages: Publisher;
  /** Called for each upload that is published or withdrawn. */
  onChange?: (key: string, isPresent: boolean) => void;
  readonly #folders: Folders;
  readonly #uploads: FolderStore;
  readonly #versions: EarlierVersions;
  readonly #terminal: Terminal;
  /** One run at a time, which gives the catalog its single writer. */
  readonly #inTurn = pLimit(1);

  static async open(options: FolderOptions, terminal: Terminal, threads?: number): Promise<LocalSite> {
    return new LocalSite(await prepareFolders(options, terminal), terminal, new Pool(threads));
  }

  private constructor(folders: Folders, terminal: Terminal, pool: Pool) {
    this.#folders = folders;
    this.#terminal = terminal;
    const uploads = new FolderStore(folders.dir, {
      onPassOver: (key, reason) => isIgnored(key) || this.showWarning(key, `passed over, as ${reason}`),
    });
    const site = new SiteFolder(folders.out, (key, message) =>
      this.showWarning(join(folders.out, key), message),
    );
    this.#uploads = uploads;
    this.#versions = new EarlierVersions(folders, site);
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
      if (options.purge) await this.#versions.purgeSources();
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

  /** The folder as `/uploads/` changes it. */
  get uploadHost(): UploadHost {
    return {
      uploads: this.#uploads,
      maxBytes: MAX_PATTERN_BYTES,
      findVersion: (key, sha256) => this.#versions.find(key, sha256),
      keep: (key, present) => this.#keepReplaced(key, present),
      publish: async (key) => {
        const result = (await this.update([key])).at(0)?.result;
        return result && { status: result.status, headline: headline(result) };
      },
    };
  }

  async #keepReplaced(key: string, present: Stored): Promise<string | undefined> {
    const bytes = present.bytes ?? (await this.#uploads.get(key))?.bytes;
    if (!bytes) return undefined;
    const kept = await this.#versions.keepReplaced(key, bytes);
    this.#terminal.tell(
      printable(`${key}: note: the earlier file is kept as ${join(this.#folders.dir, kept)}`),
    );
    return kept;
  }

  /** From now on, each version that is published can be had again. */
  keepSources(): void {
    const uploads = this.#uploads;
    this.pipeline.uploads = {
      head: (key) => uploads.head(key),
      list: (...args) => uploads.list(...args),
      put: (...args) => uploads.put(...args),
      delete: (key) => uploads.delete(key),
      get: async (key, maxBytes) => {
        const upload = await uploads.get(key, maxBytes);
        if (upload?.bytes) {
          const warn = ({ message }: Error): void =>
            this.showWarning(key, `this version cannot be restored later: ${message}`);
          await this.#versions.keepSource(key, upload.bytes).catch(warn);
        }
        return upload;
      },
    };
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
