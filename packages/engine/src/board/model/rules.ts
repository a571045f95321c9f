import type { Rules } from './board.ts';

/** The rule options that take a word, with the words that they take. */
export const OPTION_VALUES = {
  preset: ['extended', 'basic', 'classic'],
  finish: ['bounce', 'overshoot', 'stay'],
  capture: ['start', 'none', 'swap'],
  chain: ['refuse', 'stop', 'follow'],
  thirdInARow: ['move', 'forfeit', 'restart'],
} as const;

const EXTENDED: Rules = {
  preset: 'extended',
  start: 1,
  finish: 'bounce',
  capture: 'start',
  chain: 'refuse',
  dice: 'd6',
  rollAgainOn: null,
  thirdInARow: 'move',
};

export const PRESETS: Record<Rules['preset'], Rules> = {
  extended: EXTENDED,
  basic: { ...EXTENDED, preset: 'basic', finish: 'overshoot' },
  classic: { ...EXTENDED, preset: 'classic', start: 0, finish: 'stay', capture: 'none' },
};
