// Takes the organiser's actions to the file, in order. The tab keeps each until the page shows it, so a reload loses none.
import {
  EditRefused,
  editTournamentFile,
  sha256,
  type EditedTournament,
  type Result,
  type TournamentAction,
} from '@boardwright/engine';
import { fetchFresh, poll, UploadConflict, UploadError, type Uploads } from '../../uploads/client.ts';
import type { ShownFile } from '../../uploads/file-actions.ts';

export interface Entry {
  action: TournamentAction;
  /** `saved` is in the file, and `published` in the report too, though not yet on this page. */
  state: 'waiting' | 'saved' | 'published' | 'refused';
  refusal?: string;
  /** The consequences that the organiser has agreed to. */
  agreed?: string;
  /** The version that was sent with this in it. If the answer was lost, the file shows whether it arrived. */
  sent?: string;
}

export interface QueueListener {
  onChange(): void;
  /** The site has a newer report than this page. */
  onOutdated(): void;
  /** The file turns out to be a list of names. */
  onNameList(): void;
  confirm(action: TournamentAction, edited: EditedTournament): Promise<boolean>;
}

/** Each conflict means that somebody else has saved, so this many in a row is no longer a race. */
const MOST_CONFLICTS = 20;

export class ActionQueue {
  entries: Entry[];
  /** Why nothing is moving. Those that wait keep their order until `resume`. */
  obstacle?: string;
  readonly #uploads: Uploads;
  readonly #file: ShownFile;
  /** The entrants on the page. A name may have been corrected since. */
  readonly #names: string[];
  readonly #listener: QueueListener;
  readonly #storageKey: string;
  #isSaving = false;
  /** Counts the runs. A wait for the report is ignored once a later run has begun. */
  #turn = 0;

  constructor(uploads: Uploads, file: ShownFile, names: string[], listener: QueueListener) {
    this.#uploads = uploads;
    this.#file = file;
    this.#names = names;
    this.#listener = listener;
    this.#storageKey = `boardwright-actions ${file.key}`;
    const kept: Entry[] = JSON.parse(sessionStorage.getItem(this.#storageKey) ?? '[]');
    const shown = kept.findLastIndex(({ state, sent }) => state === 'saved' && sent === file.sha256);
    this.entries = kept.filter(({ state }, at) => state !== 'published' && (state !== 'saved' || at > shown));
  }

  list(...states: Entry['state'][]): Entry[] {
    return this.entries.filter(({ state }) => states.includes(state));
  }

  add(action: TournamentAction): void {
    this.entries.push({ action, state: 'waiting' });
    void this.resume();
  }

  drop(dropped: Entry[]): void {
    this.entries = this.entries.filter((entry) => !dropped.includes(entry));
    if (this.list('waiting', 'saved').length === 0) this.obstacle = undefined;
    this.#keep();
  }

  async resume(): Promise<void> {
    this.obstacle = undefined;
    this.#keep();
    if (this.#isSaving || this.list('waiting', 'saved').length === 0) return;
    const turn = ++this.#turn;
    try {
      await this.#saveAll();
      await this.#waitForReport(turn);
    } catch (error) {
      if (!(error instanceof UploadError || error instanceof EditRefused)) reportError(error);
      if (turn === this.#turn) this.obstacle = (error as Error).message;
    }
    this.#keep();
  }

  #keep(): void {
    sessionStorage.setItem(this.#storageKey, JSON.stringify(this.entries));
    this.#listener.onChange();
  }

  async #saveAll(): Promise<void> {
    this.#isSaving = true;
    try {
      for (let conflicts = 0; this.list('waiting').length > 0; this.#keep()) {
        await this.#saveWaiting().catch((error: unknown) => {
          if (!(error instanceof UploadConflict) || ++conflicts === MOST_CONFLICTS) throw error;
        });
      }
    } finally {
      this.#isSaving = false;
    }
  }

  /** Applies all that wait to the file as it is now, and stores it unless somebody else has meanwhile. */
  async #saveWaiting(): Promise<void> {
    const { key } = this.#file;
    const present = await this.#uploads.read(key);
    if (!present) throw new UploadError(`${key} has been deleted.`);
    for (const entry of this.list('waiting')) if (entry.sent === present.sha256) entry.state = 'saved';

    let { bytes } = present;
    const batch = this.list('waiting');
    for (const entry of batch) bytes = (await this.#apply(entry, bytes)) ?? bytes;
    const applied = this.list('waiting').filter((entry) => batch.includes(entry));
    const sent = sha256(bytes);
    for (const entry of applied) entry.sent = sent;
    this.#keep();
    if (sent !== present.sha256) await this.#uploads.write(key, bytes, present.sha256);
    for (const entry of applied) entry.state = 'saved';
  }

  /** Gives nothing if the action is refused, or the organiser thinks better of it. */
  async #apply(entry: Entry, bytes: Uint8Array): Promise<Uint8Array | undefined> {
    try {
      const edited = editTournamentFile(bytes, entry.action, this.#names);
      const consequences = [...edited.moved, ...edited.losses];
      const digest = sha256(new TextEncoder().encode(JSON.stringify(consequences)));
      const isAgreed = consequences.length === 0 || entry.agreed === digest;
      if (isAgreed || (await this.#listener.confirm(entry.action, edited))) {
        entry.agreed = digest;
        return edited.bytes;
      }
      this.drop([entry]);
    } catch (error) {
      if (!(error instanceof EditRefused) || error.code === 'broken-file') throw error;
      if (error.code === 'name-list') this.#listener.onNameList();
      Object.assign(entry, { state: 'refused', refusal: error.message });
    }
    return undefined;
  }

  /** Somebody else may save straight afterwards, and then the report of these very bytes never comes. */
  async #waitForReport(turn: number): Promise<void> {
    const { key, result, sha256: onPage } = this.#file;
    const saved = this.list('saved');
    const version = await poll('The file is saved, but its report has not caught up yet.', async () => {
      if (turn !== this.#turn) return 'overtaken';
      const { source }: Result = await (await fetchFresh(result)).json();
      const isCurrent =
        source.sha256 === saved.at(-1)?.sent || source.sha256 === (await this.#uploads.findVersion(key));
      return isCurrent && source.sha256;
    });
    if (turn !== this.#turn) return;
    if (version === onPage) return this.drop([...this.list('published'), ...saved]);
    for (const entry of saved) entry.state = 'published';
    this.#keep();
    this.#listener.onOutdated();
  }
}
