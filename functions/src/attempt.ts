import { digest, parseJson, type Analyze, type Store } from '@boardwright/pipeline';
import { logger } from './log.ts';

interface Mark {
  key: string;
  /** Of the bytes that were being analysed. */
  sha256: string;
  /** When Lambda stops the invocation, in milliseconds since 1970. */
  deadline: number;
}

/**
 * One try at a message. It stores a mark before it analyses and removes it when it ends, well or badly, so a mark
 * that outlives its deadline shows that the process died. A receive count cannot: it also counts throttled deliveries.
 * Trouble with a mark is only logged, since the report matters more.
 */
export class Attempt {
  readonly #store: Store;
  readonly #name: string;
  readonly #deadline: number;
  #isMarked = false;

  /** Tries that have the same `subject` share a mark. */
  constructor(store: Store, subject: string, deadline: number) {
    this.#store = store;
    this.#name = `attempts/${digest(subject)}.json`;
    this.#deadline = deadline;
  }

  /** The SHA-256 of the bytes on which an earlier try died, if one did. */
  async findFatalBytes(): Promise<string | undefined> {
    const mark = parseJson<Mark>(await this.#store.get(this.#name).catch(logTrouble));
    // Until its deadline, the mark may be that of a duplicate delivery that is still at work.
    return mark?.deadline !== undefined && mark.deadline <= Date.now() ? mark.sha256 : undefined;
  }

  marking(analyze: Analyze): Analyze {
    return async (bytes, options) => {
      const mark: Mark = { key: options.key, sha256: digest(bytes), deadline: this.#deadline };
      // Set first, because a write that fails may still have been made.
      this.#isMarked = true;
      await this.#store.put(this.#name, JSON.stringify(mark)).catch(logTrouble);
      return analyze(bytes, options);
    };
  }

  /** A try that never reached the analysis disproves nothing, so it leaves an earlier mark. */
  async end(): Promise<void> {
    if (this.#isMarked) await this.#store.delete(this.#name).catch(logTrouble);
  }
}

function logTrouble(error: unknown): undefined {
  logger.error('attempt not tracked', { error });
}
