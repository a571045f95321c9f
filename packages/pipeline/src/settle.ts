import { ConflictError } from './store/store.ts';

/** Each wasted pass means that another writer made progress, and its own event is still to be finished. */
const MAX_PASSES = 12;

/** Repeats a look-and-mend pass until it returns a value, which it does when it finds nothing left to mend. */
export async function settle<T>(subject: string, pass: () => Promise<T | undefined>): Promise<T> {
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
