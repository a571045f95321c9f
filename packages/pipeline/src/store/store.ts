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
  /** Deleting what is not there succeeds. */
  delete(key: string): Promise<void>;
  /**
   * Every key that begins with `prefix`, in no promised order. A part of the store that cannot be listed fails the
   * call, unless `onUnreadable` is there to hear of it.
   */
  list(prefix?: string, onUnreadable?: (key: string, error: Error) => void): Promise<string[]>;
}

/** Somebody else wrote first. The remedy is to look again. */
export class ConflictError extends Error {
  override name = 'ConflictError';

  constructor(key: string) {
    super(`${key} was changed by another writer`);
  }
}

/** The condition "it is still as I saw it". */
export function asSeen(head: Head | undefined): PutOptions {
  return { ifVersion: head?.version ?? null };
}
