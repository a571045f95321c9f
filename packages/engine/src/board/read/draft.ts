import type { Pair } from './jump-fields.ts';
import type { Settings } from './settings.ts';

export const JUMP_WORDS = ['ladder', 'snake', 'slide', 'chute'] as const;

export interface DraftJump {
  from: number;
  to: number;
  /** The file's word for it, which must suit its direction. */
  called?: (typeof JUMP_WORDS)[number];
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

export function draftOf(settings: Settings): Draft {
  const { jumps = [], traps = [], skips = [] } = settings;
  const jumpOf = ({ square, value, line }: Pair): DraftJump => ({ from: square, to: value, line });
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
