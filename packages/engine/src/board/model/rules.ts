import type { Rules } from './board.ts';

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
