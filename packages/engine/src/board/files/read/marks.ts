// Marks as the text and spreadsheet forms write them.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { isJump, type Effect } from '../../model/effects.ts';
import type { BoardFlags } from '../flags.ts';
import type { Draft } from './draft.ts';

/** 0 is no mark, and the codes between are traps. */
export const SKIP_CODE = 7;

export function decodeMark(code: number): Effect | undefined {
  if (code === 0) return undefined;
  return code === SKIP_CODE ? { type: 'skip' } : { type: 'trap', roll: code };
}

/** For marks that were written as codes: a file made for `basic` has no code but 1. */
export function warnIfProbablyBasic(
  { settings, placements }: Draft,
  flags: BoardFlags,
  diagnostics: Diagnostics,
): void {
  const marks = placements.filter((each) => !isJump(each));
  const namesPreset = (flags.preset ?? settings.rules?.preset) !== undefined;
  if (namesPreset || marks.length === 0 || marks.some((mark) => mark.type !== 'trap' || mark.roll !== 1))
    return;
  const message =
    'every mark is 1, which is read as "trapped until you roll 1"; if it means "miss a turn", add the line ' +
    '"# preset: basic" at the top or pass --preset basic (if not, name the preset extended)';
  diagnostics.warning('probably-basic', message, marks[0].line);
}
