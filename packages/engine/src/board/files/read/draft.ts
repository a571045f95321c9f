import type { Diagnostics } from '../../../core/diagnostics.ts';
import { jumpName } from '../../model/effects.ts';
import { JUMP_WORDS, type JumpWord, type Pair } from './jump-fields.ts';
import type { Settings } from './settings.ts';

export interface DraftJump {
  from: number;
  to: number;
  /** The file's word for it, which must suit its direction. */
  called?: JumpWord;
  line?: number;
}

export interface DraftMark {
  square: number;
  /** The roll that frees a trap, or `skip`. */
  mark: number | 'skip';
  line?: number;
}

/** What a file says, whatever its form, before anyone has asked whether that makes a board. */
export interface Draft {
  settings: Settings;
  jumps: DraftJump[];
  marks: DraftMark[];
}

export function toDraft(settings: Settings): Draft {
  const { jumps = [], traps = [], skips = [] } = settings;
  const jumpOf = ({ square, value, called, line }: Pair): DraftJump => ({
    from: square,
    to: value,
    called,
    line,
  });
  const named = JUMP_WORDS.flatMap((called) =>
    (settings[`${called}s`] ?? []).map((pair) => ({ ...jumpOf(pair), called })),
  );
  return {
    settings,
    jumps: [...jumps.map(jumpOf), ...named],
    marks: [
      ...traps.map(({ square, value, line }) => ({ square, mark: value, line })),
      ...skips.map(({ value, line }) => ({ square: value, mark: 'skip' as const, line })),
    ],
  };
}

/** Under the heading `Snakes`, a jump that leads up probably has its ends the wrong way round. */
export function warnIfAgainstHeading(
  { from, to, line }: DraftJump,
  heading = '',
  diagnostics: Diagnostics,
): void {
  const called = JUMP_WORDS.find((word) => heading.toLowerCase().replace(/\W/g, '') === `${word}s`);
  if (!called || from === to || (called === 'ladder') === to > from) return;
  const message = `this stands under the heading ${called}s, but is read as a ${jumpName(from, to)} from ${from} to ${to}; swap its ends if that is wrong`;
  diagnostics.warning('against-heading', message, line);
}
