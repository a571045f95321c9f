import { formatRanges } from '../../core/prose.ts';

/** `count` dice with the same faces, rolled together. One roll is their total. */
export interface Dice {
  readonly count: number;
  readonly faces: readonly number[];
}

/** `d6`, `2d6` and so on, or the faces of one die. */
export type DiceNotation = string | readonly number[];

export const DICE_PATTERN = /^(\d*)d(\d+)$/;

export function parseDice(notation: DiceNotation): Dice {
  if (typeof notation !== 'string') return { count: 1, faces: notation };
  const match = DICE_PATTERN.exec(notation);
  if (!match) throw new RangeError(`"${notation}" is not dice such as d6 or 2d6`);
  return { count: Number(match[1] || 1), faces: Array.from({ length: Number(match[2]) }, (_, i) => i + 1) };
}

export function nameDice(notation: DiceNotation): string {
  return typeof notation === 'string' ? notation : `[${notation.join(', ')}]`;
}

/** Every total that the dice can show, in rising order, with its probability. */
export function listTotals({ count, faces }: Dice): Map<number, number> {
  let ways = new Map([[0, 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map<number, number>();
    for (const [total, times] of ways) {
      for (const face of faces) next.set(total + face, (next.get(total + face) ?? 0) + times);
    }
    ways = next;
  }
  const outcomes = [...ways.values()].reduce((sum, times) => sum + times);
  return new Map([...ways].sort(([a], [b]) => a - b).map(([total, times]) => [total, times / outcomes]));
}

/** Why the dice cannot roll `total`, if they cannot. */
export function explainImpossibleRoll(notation: DiceNotation, total: number): string | undefined {
  const { count, faces } = parseDice(notation);
  // A board may ask this of 10,000 traps, so the totals are listed only for the answer.
  const isPossible =
    typeof notation === 'string'
      ? total >= count && total <= count * faces.length && Number.isInteger(total)
      : faces.includes(total);
  return isPossible
    ? undefined
    : `${nameDice(notation)} rolls only ${formatRanges([...listTotals({ count, faces }).keys()], 'or')}`;
}

const MOST_OUTCOMES_IN_ONE_DRAW = 2 ** 16;

/**
 * The total of every way for the dice to fall, so that one draw rolls them all. Where those are too many there are two
 * lists, each for half of the dice.
 */
export function listResults({ count, faces }: Dice): Uint8Array[] {
  const apart = faces.length ** count > MOST_OUTCOMES_IN_ONE_DRAW ? count >> 1 : 0;
  return (apart > 0 ? [count - apart, apart] : [count]).map((dice) => {
    let totals = new Uint8Array(1);
    for (let die = 0; die < dice; die++) {
      const sums = totals;
      totals = new Uint8Array(sums.length * faces.length);
      for (let place = 0; place < totals.length; place++)
        totals[place] = sums[(place / faces.length) | 0] + faces[place % faces.length];
    }
    return totals;
  });
}
