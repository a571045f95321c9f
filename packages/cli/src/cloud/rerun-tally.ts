import type { JournalPage, Note } from '@boardwright/pipeline';

const OUTCOMES: Note['outcome'][] = ['published', 'unchanged', 'invalid', 'failed', 'withdrawn', 'purged'];

/** Adds up a run's journal. */
export class Tally {
  #expected = 0;
  #swept: Note[] = [];
  /** By key, since a batch that died after writing its page is gone over again. */
  readonly #uploads = new Map<string, Note>();

  add({ notes, uploads }: JournalPage): void {
    if (uploads === undefined) for (const note of notes) this.#uploads.set(note.key, note);
    else [this.#expected, this.#swept] = [uploads, notes];
  }

  get isEmpty(): boolean {
    return this.#notes().length === 0;
  }

  problems(): Note[] {
    return this.#notes()
      .filter(({ outcome }) => outcome === 'invalid' || outcome === 'failed')
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  progress(): string {
    const done = this.#uploads.size;
    const total = Math.max(done, this.#expected);
    return `${format(done)} of ${format(total)} ${total === 1 ? 'upload' : 'uploads'}`;
  }

  summary(): string {
    const notes = this.#notes();
    const counts = OUTCOMES.flatMap((outcome) => {
      const count = notes.filter((note) => note.outcome === outcome).length;
      return count === 0 ? [] : `${format(count)} ${outcome}`;
    });
    return counts.length === 0 ? this.progress() : `${this.progress()}: ${counts.join(', ')}`;
  }

  #notes(): Note[] {
    return [...this.#swept, ...this.#uploads.values()];
  }
}

function format(count: number): string {
  return count.toLocaleString('en');
}
