// What the player has been given to run, with undo and redo, kept for as long as the tab is.
import type { Pattern } from '@boardwright/engine';

/** One of the report's starts, or a drawing. */
export type Source = 'first' | 'longest' | Pattern;

export interface Version {
  source: Source;
  /** How far it had run when it was left. */
  generation: number;
}

const MOST_VERSIONS = 100;
/** Of numbers in all drawings together. The browser's storage is the smaller. */
const [MOST_HELD, MOST_STORED] = [6_000_000, 100_000];

export class Edits {
  source: Source = 'first';
  /** Whether `restore` put a drawing behind Undo, because the file had changed since. */
  wasSetAside = false;
  #fileVersion = '';
  /** In both, the nearest comes first. */
  #earlier: Version[] = [];
  #later: Version[] = [];

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#later.length > 0;
  }

  /** Here and below, `generation` is that of the version being left. */
  replace(source: Source, generation: number): void {
    if (source === this.source) return;
    this.#earlier = keepNearest([{ source: this.source, generation }, ...this.#earlier], MOST_HELD);
    this.#later = [];
    this.source = source;
  }

  undo(generation: number): Version | undefined {
    return this.#move(this.#earlier, this.#later, generation);
  }

  redo(generation: number): Version | undefined {
    return this.#move(this.#later, this.#earlier, generation);
  }

  #move(from: Version[], to: Version[], generation: number): Version | undefined {
    const version = from.shift();
    if (!version) return undefined;
    to.unshift({ source: this.source, generation });
    this.source = version.source;
    return version;
  }

  /** False if the storage is full or forbidden. */
  save(key: string): boolean {
    const [earlier, later] = [this.#earlier, this.#later].map((list) => keepNearest(list, MOST_STORED));
    try {
      // If the new one does not fit, an older drawing must not come back in its place.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(
        key,
        JSON.stringify([this.source, earlier, later, this.#fileVersion], (_name, value: unknown) =>
          value instanceof Float64Array ? [...value] : value,
        ),
      );
      return true;
    } catch {
      return false;
    }
  }

  static restore(key: string, fileVersion = ''): Edits {
    const edits = new Edits();
    edits.#fileVersion = fileVersion;
    try {
      const [source, earlier, later, drawnOn] = JSON.parse(
        sessionStorage.getItem(key) ?? '["first",[],[]]',
        (name, value: unknown) => (name === 'runs' ? Float64Array.from(value as number[]) : value),
      ) as [Source, Version[], Version[], string?];
      [edits.source, edits.#earlier, edits.#later] = [source, earlier, later];
      if (drawnOn !== fileVersion) {
        edits.wasSetAside = typeof source !== 'string';
        edits.replace('first', 0);
      }
    } catch {
      // Storage may be forbidden.
    }
    return edits;
  }
}

function keepNearest(versions: Version[], room: number): Version[] {
  let used = 0;
  return versions.slice(0, MOST_VERSIONS).filter(({ source }) => {
    used += typeof source === 'string' ? 0 : source.runs.length;
    return used <= room;
  });
}
