import { FLAGS, type Flags, type FlagValues } from './board/read/settings.ts';
import { Diagnostics } from './diagnostics.ts';
import { treeOf } from './input/tree.ts';

/** A flag that is wrong whatever the file holds. It is the caller's mistake, so it is thrown and not reported. */
export class FlagError extends Error {
  override name = 'FlagError';
}

export function readFlags(flags: Flags = {}): FlagValues {
  const diagnostics = new Diagnostics();
  const values = FLAGS.read(treeOf(flags), 'the flags', diagnostics);
  if (values && diagnostics.errorCount === 0) return values;
  throw new FlagError(
    diagnostics
      .list()
      .map(({ message }) => message)
      .join('\n'),
  );
}
