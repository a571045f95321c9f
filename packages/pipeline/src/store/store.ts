export interface Head {
  /** Opaque. It differs whenever the bytes do. */
  version: string;
  size: number;
  /** The label that the object was written with, kept apart from its bytes. */
  stamp?: string;
  /** When it was last written, if the store knows. */
  modified?: Date;
}

export interface Stored extends Head {
  /** Null if the object is over the reader's limit. */
  bytes: Uint8Array | null;
}

export interface PutOptions {
  stamp?: string;
  /** Write only over this version, or, given null, only where there is nothing. */
  ifVersion?: string | null;
}

/** A bucket. Readers see an object whole or not at all, and a missing one is `undefined`. */
export interface Store {
  head(key: string): Promise<Head | undefined>;
  get(key: string, maxBytes?: number): Promise<Stored | undefined>;
  /** @throws ConflictError if `ifVersion` does not hold. */
  put(key: string, body: Uint8Array | string, options?: PutOptions): Promise<void>;
  /**
   * Deleting what is not there succeeds, unless a version is named.
   * @throws ConflictError if `ifVersion` does not hold.
   */
  delete(key: string, options?: { ifVersion?: string }): Promise<void>;
  /**
   * Every key that begins with `prefix`, in no promised order. A part of the store that cannot be listed fails the
   * call, unless `onUnreadable` is given.
   */
  list(prefix?: string, onUnreadable?: (key: string, error: Error) => void): Promise<string[]>;
}

/** A conditional write lost to another writer. Read again, then retry. */
export class ConflictError extends Error {
  override name = 'ConflictError';

  constructor(key: string) {
    super(`${key} was changed by another writer`);
  }
}

/** Makes a write conditional on the object being as it was read. */
export function ifUnchanged(head: Head | undefined): PutOptions {
  return { ifVersion: head?.version ?? null };
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

/** A damaged object counts as a missing one, so that the pipeline writes it afresh. */
export function parseJson<T>(stored: Stored | undefined): Partial<T> | undefined {
  if (!stored?.bytes) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(stored.bytes)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Giving up is safe: each extra pass means that another writer made progress, and its event is still pending. */
const MAX_PASSES = 12;

/** Repeats a read-then-write pass until it returns a value. A write conflict starts the next pass. */
export async function repeatUntilStable<T>(subject: string, pass: () => Promise<T | undefined>): Promise<T> {
  for (let count = 0; count < MAX_PASSES; count++) {
    try {
      const settled = await pass();
      if (settled !== undefined) return settled;
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
  throw new Error(`${subject} kept changing while it was being published`);
}
