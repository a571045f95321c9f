import { join } from 'node:path';
import { counted, headline, printable } from '@boardwright/engine';
import {
  copyStaticFiles,
  FolderStore,
  INDEX_KEY,
  syncAll,
  syncKeys,
  type Outcome,
  type Pipeline,
  type Progress,
} from '@boardwright/pipeline';
import { renderer } from '@boardwright/pipeline/built';
import { tellDiagnostics } from '../diagnostics.ts';
import { staticFiles } from '../static-files.ts';
import { EXIT, type ExitCode, type Terminal } from '../terminal.ts';
import { backgroundAnalyze } from '../threads/background.ts';
import { prepareFolders, type Folders } from './folders.ts';

const EXIT_BY_STATUS = { ok: EXIT.done, invalid: EXIT.badInput, failed: EXIT.serviceFailed };

/** The pipeline over two folders, telling the terminal what it does. */
export class LocalSite {
  readonly pipeline: Pipeline;
  readonly #folders: Folders;
  readonly #terminal: Terminal;
  #lastRun: Promise<unknown> = Promise.resolve();

  static async open(folders: Folders, terminal: Terminal): Promise<LocalSite> {
    await prepareFolders(folders);
    return new LocalSite(folders, terminal);
  }

  private constructor(folders: Folders, terminal: Terminal) {
    this.#folders = folders;
    this.#terminal = terminal;
    const uploads = new FolderStore(folders.dir, {
      onOutsideLink: (key) =>
        terminal.tell(`${printable(key)}: warning: passed over, as it links outside the folder; copy it in`),
    });
    this.pipeline = { uploads, site: new FolderStore(folders.out), analyze: backgroundAnalyze(), renderer };
  }

  /** Publishes the whole folder. Returns the exit code of its worst file. */
  build(options: { purge?: boolean } = {}): Promise<ExitCode> {
    return this.#inTurn(async () => {
      const codes = new Set<ExitCode>([EXIT.done]);
      const tally = { published: 0, unchanged: 0, withdrawn: 0, ignored: 0 };
      const progress: Progress = {
        onOutcome: (outcome) => {
          this.#show(outcome);
          tally[outcome.action]++;
          if (outcome.result) codes.add(EXIT_BY_STATUS[outcome.result.status]);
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
        `${counted(tally.published, 'file')} published, ${tally.unchanged} unchanged, ${tally.withdrawn + orphans.length} withdrawn: ${index}`,
      );
      return Math.max(...codes) as ExitCode;
    });
  }

  /** Publishes or withdraws these uploads. One that could not be published has no outcome. */
  update(keys: string[]): Promise<Outcome[]> {
    return this.#inTurn(async () => {
      const outcomes: Outcome[] = [];
      await syncKeys(this.pipeline, keys, {
        onOutcome: (outcome) => {
          outcomes.push(outcome);
          if (outcome.action !== 'unchanged') this.#show(outcome);
        },
        onError: (key, error) => this.showError(key, error),
      });
      return outcomes;
    });
  }

  showError(subject: string, error: unknown): void {
    const reason = error instanceof Error ? error.message : String(error);
    this.#terminal.tell(printable(`${subject}: error: ${reason}`));
  }

  #show({ key, action, result }: Outcome): void {
    this.#terminal.print(`${printable(key)}: ${result ? headline(result) : action}`);
    if (result && (action === 'published' || result.status !== 'ok')) {
      tellDiagnostics(join(this.#folders.dir, key), result.diagnostics, this.#terminal);
    }
  }

  /** One run at a time, which gives the catalog its single writer. */
  #inTurn<T>(run: () => Promise<T>): Promise<T> {
    const done = this.#lastRun.then(run);
    this.#lastRun = done.catch(() => undefined);
    return done;
  }
}
