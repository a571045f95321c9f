import { BOARD_ANALYSIS_FLAGS, BOARD_FLAGS } from './board/files/flags.ts';
import { BOARD_METRICS } from './board/model/design.ts';
import { Diagnostics } from './core/diagnostics.ts';
import { SAMPLE_FLAGS } from './files/flags.ts';
import { section, type Values } from './files/section.ts';
import { targetFlag } from './files/target-fields.ts';
import { toTree } from './files/tree.ts';
import { LIFE_METRICS, LIFE_WORDS } from './life/analysis/metrics.ts';
import { LIFE_FLAGS } from './life/files/settings.ts';
import { TOURNAMENT_METRICS } from './tournament/analysis/metrics.ts';
import { TOURNAMENT_FLAGS } from './tournament/files/settings.ts';

/** The flags of every kind, since one command may be given files of several. */
const FLAGS = section(
  {
    ...BOARD_FLAGS,
    ...BOARD_ANALYSIS_FLAGS,
    ...SAMPLE_FLAGS,
    ...TOURNAMENT_FLAGS,
    ...LIFE_FLAGS,
    target: targetFlag<string>([...BOARD_METRICS, ...TOURNAMENT_METRICS, ...LIFE_METRICS], LIFE_WORDS),
  },
  { label: (key) => `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}` },
);
export type FlagValues = Values<typeof FLAGS.fields>;

/** Settings that beat the file's own, as typed on a command line or as plain values. */
export type Flags = {
  [Key in keyof FlagValues]?: string | number | boolean | readonly (number | string)[] | null;
};

/** A flag that is wrong whatever the file holds. It is the caller's mistake, so it is thrown and not reported. */
export class FlagError extends Error {
  override name = 'FlagError';
}

export function readFlags(flags: Flags = {}): FlagValues {
  const diagnostics = new Diagnostics();
  const values = FLAGS.read(toTree(flags), 'the flags', diagnostics);
  if (values && diagnostics.errorCount === 0) return values;
  throw new FlagError(
    diagnostics
      .list()
      .map(({ message }) => message)
      .join('\n'),
  );
}
