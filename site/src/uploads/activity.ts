// Runs the reader's actions one at a time, waits until the site shows them, and takes the reader to the fresh page.
import { element } from '../shared/dom.ts';
import { ask, UploadConflict, UploadError, UploadTimeout } from './client.ts';
import type { Uploads, Written } from './client.ts';
import { Notice } from './notice.ts';
import {
  describeChanges,
  describeWait,
  needsIndex,
  waitUntilShown,
  type Deleted,
  type Outcome,
} from './outcome.ts';
import { BUSY_ATTRIBUTE } from './signals.ts';

const KEPT_OUTCOME = 'boardwright-upload-outcome';
const KEPT_CHANGE_TIME = 'boardwright-upload-time';

const startOutcome = (): Outcome => ({
  written: [],
  remarks: [],
  origin: location.pathname,
  stage: 'waiting',
});

export class Activity {
  readonly uploads: Uploads;
  readonly #notice: Notice;
  #outcome = startOutcome();
  #queue = Promise.resolve();
  #unfinished = 0;
  #isSending = false;
  /** Counts the actions. A wait is ignored once a later action has begun. */
  #turn = 0;

  constructor(uploads: Uploads, noticeParent: HTMLElement, fallbackFocus: HTMLElement) {
    this.uploads = uploads;
    this.#notice = new Notice(noticeParent, fallbackFocus, () => this.#forget());
    addEventListener('beforeunload', (event) => this.#isSending && event.preventDefault());
    addEventListener(
      'pageshow',
      ({ persisted }) => persisted && reloadIfChangedSince(performance.timeOrigin),
    );
  }

  /** Takes up what an earlier page of this tab left. */
  resume(): void {
    const arrival = (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]).at(0)?.type;
    // Back takes a page from the browser's cache, however old.
    if (arrival === 'back_forward' && reloadIfChangedSince(0)) return;
    const kept = sessionStorage.getItem(KEPT_OUTCOME);
    if (!kept) return;
    this.#outcome = JSON.parse(kept);
    const { stage, deleted, remarks } = this.#outcome;
    // `serve` may reload a page before a remark is read. The offer to undo stands until it is dismissed.
    const stillMatters = deleted?.sha256 || (arrival === 'reload' && remarks.length > 0);
    if (stage === 'waiting' || stage === 'late') void this.#follow();
    else if (stage === 'shown' || stillMatters) this.#conclude();
    else this.#forget();
  }

  /** An `UploadError` of the action's becomes a remark. */
  run(action: () => Promise<void>): void {
    this.#turn++;
    if (this.#unfinished++ === 0 && this.#outcome.stage !== 'waiting') this.#forget();
    setBusy(true);
    this.#queue = this.#queue.then(async () => {
      await action().catch((error: Error) => {
        if (!(error instanceof UploadError)) reportError(error);
        this.remark(error.message);
      });
      if (--this.#unfinished === 0) void this.#follow();
    });
  }

  remark(sentence: string): void {
    this.#outcome.remarks.push(sentence);
    this.#save();
  }

  /** Shows `progress` while `work` lasts. */
  async during<Value>(progress: string, work: () => Promise<Value>): Promise<Value> {
    this.#notice.show([progress]);
    this.#isSending = true;
    try {
      return await work();
    } finally {
      this.#isSending = false;
      this.#notice.show([]);
    }
  }

  /** Asks whenever the file is not the `expected` one. Gives false if the reader keeps what is there. */
  async write(key: string, bytes: Uint8Array, expected: string | null, count = ''): Promise<boolean> {
    try {
      const written = await this.during(`Sending ${key}${count}…`, () =>
        this.uploads.write(key, bytes, expected),
      );
      this.#record(key, { written });
      return true;
    } catch (error) {
      if (!(error instanceof UploadConflict)) throw error;
      const present = error.sha256 ?? null;
      return (await askToOverwrite(key, expected, present)) && this.write(key, bytes, present, count);
    }
  }

  /** Puts back the `version` of a file, a SHA-256, in place of the `expected` one. */
  async restore(key: string, version: string, expected: string | null): Promise<boolean> {
    const earlier = await this.during(`Fetching ${key}…`, () => this.uploads.read(key, version));
    if (!earlier) throw new UploadError(`That version of ${key} is no longer kept, so nothing was changed.`);
    return this.write(key, earlier.bytes, expected);
  }

  async delete(key: string, expected: string, { canUndo }: { canUndo: boolean }): Promise<void> {
    const removed = await this.during(`Deleting ${key}…`, () => this.uploads.remove(key, expected));
    this.#record(key, { deleted: { ...removed, sha256: canUndo ? expected : undefined } });
  }

  #record(key: string, { written, deleted }: { written?: Written; deleted?: Deleted }): void {
    const outcome = this.#outcome;
    outcome.written = outcome.written.filter((each) => each.key !== key).concat(written ?? []);
    if (deleted || outcome.deleted?.key === key) outcome.deleted = deleted;
    outcome.origin = location.pathname;
    sessionStorage.setItem(KEPT_CHANGE_TIME, String(Date.now()));
    this.#save();
  }

  #save(): void {
    sessionStorage.setItem(KEPT_OUTCOME, JSON.stringify(this.#outcome));
  }

  #forget(): void {
    this.#turn++;
    this.#outcome = startOutcome();
    sessionStorage.removeItem(KEPT_OUTCOME);
  }

  async #follow(): Promise<void> {
    const turn = this.#turn;
    const outcome = this.#outcome;
    const { written, deleted, remarks, origin } = outcome;
    if (written.length === 0 && !deleted) return this.#conclude();

    const { root } = this.uploads;
    const index = new URL(`${root}index.html`).pathname;
    const destination = needsIndex(outcome) ? index : written[0].report;
    setBusy(true);
    this.#notice.show([...remarks, describeWait(outcome)]);
    const late = await waitUntilShown(this.uploads, outcome).catch((error: unknown) => {
      if (error instanceof UploadTimeout) return error.message;
      throw error;
    });
    if (turn !== this.#turn) return;
    outcome.stage = late ? 'late' : 'shown';
    this.#save();

    if (late) {
      setBusy(false);
      const again = element('button', { onclick: () => void this.#follow() }, 'Look again');
      this.#notice.show([...remarks, late], [again, ...this.#offerUndo()]);
    } else if (isHere(destination)) {
      // The address keeps the reader's brief or view. Without its fragment, this is a fresh load.
      location.replace(location.pathname + location.search);
    } else if (!isHere(origin)) {
      // The reader has moved on, and is not pulled away.
      this.#conclude(
        element('a', { href: destination }, needsIndex(outcome) ? 'See all reports' : 'See its report'),
      );
    } else if (deleted) location.replace(destination);
    else location.assign(destination);
  }

  #conclude(...links: HTMLElement[]): void {
    const lines = [...describeChanges(this.#outcome), ...this.#outcome.remarks];
    this.#notice.show(lines, [...links, ...this.#offerUndo()]);
    this.#outcome.stage = 'told';
    this.#save();
    setBusy(false);
  }

  #offerUndo(): HTMLElement[] {
    const { deleted } = this.#outcome;
    if (!deleted?.sha256) return [];
    const { key, sha256 } = deleted;
    const undo = async (): Promise<void> => {
      // If this fails, the offer must stand.
      this.#outcome.deleted = deleted;
      if (!(await this.restore(key, sha256, null))) this.#outcome.deleted = undefined;
    };
    return [element('button', { onclick: () => this.run(undo) }, 'Undo')];
  }
}

const setBusy = (busy: boolean): boolean => document.documentElement.toggleAttribute(BUSY_ATTRIBUTE, busy);

/** A folder's address stands for its index. */
function isHere(path: string): boolean {
  const [wanted, here] = [path, location.pathname].map((each) => each.replace(/\/index\.html$/, '/'));
  return wanted === here;
}

function reloadIfChangedSince(time: number): boolean {
  const changed = Number(sessionStorage.getItem(KEPT_CHANGE_TIME)) > time;
  if (changed) location.reload();
  return changed;
}

async function askToOverwrite(
  key: string,
  expected: string | null,
  present: string | null,
): Promise<boolean> {
  const confirm = async (title: string, text: string, cancel: string, yes: string): Promise<boolean> =>
    (await ask({ title, text, cancel, choices: { yes } })) === 'yes';
  if (present === null)
    return confirm(
      `${key} has been deleted`,
      'It went after you last saw it.',
      'Leave it deleted',
      'Add it again',
    );
  const kept = 'If you replace it, a copy of it is kept.';
  if (expected === null)
    return confirm(
      `Replace ${key}?`,
      `There is a different file of this name. ${kept}`,
      'Keep the old file',
      'Replace',
    );
  const newer = `There is a newer version than the one that you last saw. ${kept}`;
  return confirm(`${key} has changed`, newer, 'Keep the newer file', 'Replace it anyway');
}
