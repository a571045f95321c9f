import { digest } from '../src/keys.ts';
import { ConflictError, type PutOptions, type Store, type Stored } from '../src/store/store.ts';

/** A bucket whose every request takes effect at once, so that a test alone decides their order. */
export class MemoryStore implements Store {
  readonly #objects = new Map<string, Stored>();

  async head(key: string) {
    return this.#objects.get(key);
  }

  async get(key: string) {
    return this.#objects.get(key);
  }

  async put(key: string, body: Uint8Array | string, { stamp, ifVersion }: PutOptions = {}) {
    const present = this.#objects.get(key)?.version ?? null;
    if (ifVersion !== undefined && ifVersion !== present) throw new ConflictError(key);
    const bytes = Buffer.from(body);
    this.#objects.set(key, { version: digest(bytes), size: bytes.length, stamp, bytes });
  }

  async delete(key: string, { ifVersion }: { ifVersion?: string } = {}) {
    if (ifVersion !== undefined && ifVersion !== this.#objects.get(key)?.version)
      throw new ConflictError(key);
    this.#objects.delete(key);
  }

  async list(prefix = '') {
    return [...this.#objects.keys()].filter((key) => key.startsWith(prefix));
  }
}
