// Marks as the text and spreadsheet forms write them.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import type { BoardFlags } from '../flags.ts';
import type { Draft, DraftMark } from './draft.ts';

/** 0 is no mark, and the codes between are traps. */
export const SKIP_CODE = 7;

export function markOfCode(code: number): DraftMark['mark'] | undefined {
  return code === SKIP_CODE ? 'skip' : code || undefined;
}

/** For marks that were written as codes: a file made for `basic` has no code but 1. */
export function warnIfProbablyBasic(
  { settings, marks }: Draft,
  flags: BoardFlags,
  diagnostics: Diagnostics,
): void {
  const namesPreset = (flags.preset ?? settings.rules?.preset) !== undefined;
  if (namesPreset || marks.length === 0 || marks.some(({ mark }) => mark !== 1)) return;
  const message =
    'every mark is 1, which is read as "trapped until you roll 1"; if it means "miss a turn", add the line ' +
    '"# preset: basic" at the top or pass --preset basic (if not, name the preset extended)';
  diagnostics.warning('probably-basic', message, marks[0].line);
}
