import type { Diagnostics } from '../../../core/diagnostics.ts';
import { jumpName, placeJump, type Placement } from '../../model/effects.ts';
import type { Tag } from './tags.ts';
import type { Phrase } from './effect-fields.ts';
import { JUMP_WORDS, type JumpWord } from './jump-fields.ts';
import type { Settings } from './settings.ts';

/** An effect as a file has it. A jump may still lead off the board, or to its own square. */
export type DraftPlacement = Placement & {
  /** The file's word for a jump, which must suit its direction. */
  called?: JumpWord;
  line?: number;
};

/** What a file says, whatever its form, before anyone has asked whether that makes a board. */
export interface Draft {
  settings: Settings;
  placements: DraftPlacement[];
  phrases: Phrase[];
  /** From a table's columns. */
  colours: Tag[];
  labels: Tag[];
}

export function toDraft(settings: Settings): Draft {
  const { jumps = [], traps = [], skips = [], effects = [], labels = [] } = settings;
  const named = JUMP_WORDS.flatMap((called) =>
    (settings[`${called}s`] ?? []).map((pair) => ({ ...pair, called })),
  );
  return {
    settings,
    placements: [
      ...[...jumps, ...named].map(({ square, value, called, line }) => ({
        ...placeJump(square, value),
        called,
        line,
      })),
      ...traps.map(({ square, value, line }) => ({ type: 'trap' as const, square, roll: value, line })),
      ...skips.map(({ value, line }) => ({ type: 'skip' as const, square: value, line })),
    ],
    phrases: [...effects],
    colours: [],
    labels: [...labels],
  };
}

/** Under the heading `Snakes`, a jump that leads up probably has its ends the wrong way round. */
export function warnIfAgainstHeading(
  { from, to, line }: { from: number; to: number; line: number },
  heading = '',
  diagnostics: Diagnostics,
): void {
  const called = JUMP_WORDS.find((word) => heading.toLowerCase().replace(/\W/g, '') === `${word}s`);
  if (!called || from === to || (called === 'ladder') === to > from) return;
  const message = `this stands under the heading ${called}s, but is read as a ${jumpName(from, to)} from ${from} to ${to}; swap its ends if that is wrong`;
  diagnostics.warning('against-heading', message, line);
}
