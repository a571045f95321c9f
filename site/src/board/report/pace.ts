// Rounds as time at the table. The page and its script share this, so that they always agree.
import { pluralize, roundToDigits } from '@boardwright/engine';

/** Each unit serves until there are `upTo` of it. */
const UNITS = [
  { name: 'second', seconds: 1, upTo: 90 },
  { name: 'minute', seconds: 60, upTo: 180 },
  { name: 'hour', seconds: 3600, upTo: 72 },
  { name: 'day', seconds: 86_400, upTo: 730 },
];
const YEAR = { name: 'year', seconds: 31_557_600 };

/** The pace is a guess, so two digits are plenty. */
export function playingTime(turns: number, secondsPerTurn: number): string {
  const total = turns * secondsPerTurn;
  const { name, seconds } = UNITS.find((unit) => total / unit.seconds < unit.upTo) ?? YEAR;
  return pluralize(roundToDigits(total / seconds, 2, 0), name);
}

/** The slider has whole seconds. The step that is nearest to the board's own pace stands for that pace. */
export const toSliderStep = (secondsPerTurn: number): number => Math.max(1, Math.round(secondsPerTurn));
