import type { Settings } from './settings.ts';

export interface DraftJump {
  from: number;
  to: number;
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
  return {
    settings,
    jumps: jumps.map(({ square, value, line }) => ({ from: square, to: value, line })),
    marks: [
      ...traps.map(({ square, value, line }) => ({ square, mark: value, line })),
      ...skips.map(({ value, line }) => ({ square: value, mark: 'skip' as const, line })),
    ],
  };
}
