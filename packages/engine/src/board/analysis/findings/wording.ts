import { formatInteger, formatList, formatRanges, truncate } from '../../../core/prose.ts';
import { roundTo } from '../../../core/statistics/rounding.ts';
import type { Estimate, Interval } from '../../../core/statistics/schema.ts';
import type { Board } from '../../model/board.ts';
import { DICE } from '../../play/chances.ts';
import type { CompiledBoard } from '../../play/compile.ts';

export function toBounds({ value, interval }: Estimate): Interval {
  return interval ?? [value, value];
}

/** `12 rounds` is known to the round; `about 1,200` only to the place where its interval begins to matter. */
export function amount(estimate: Estimate): string {
  const [low, high] = toBounds(estimate);
  let zeros = 0;
  while (10 ** (zeros + 1) <= Math.min(high - low, estimate.value)) zeros++;
  return hedge(estimate, formatInteger(roundTo(estimate.value, -zeros)));
}

/** A share as `4.2%` or `about 40%`. It is never rounded to none or all when it is neither. */
export function percent(estimate: Estimate): string {
  const { value } = estimate;
  const [low, high] = toBounds(estimate);
  if (value > 0 && value < 0.001) return 'under 0.1%';
  if (value < 1 && value > 0.999) return 'over 99.9%';
  const tenths = high - low < 0.01 || value < 0.01 || value > 0.99;
  return hedge(estimate, `${roundTo(100 * value, tenths ? 1 : 0)}%`);
}

function hedge(estimate: Estimate, figure: string): string {
  const [low, high] = toBounds(estimate);
  return low < high ? `about ${figure}` : figure;
}

/** `the slide on 9`, `the slides on 30–35`. */
export function nameSquares(noun: string, squares: readonly number[]): string {
  return `the ${noun}${squares.length > 1 ? 's' : ''} on ${formatRanges(squares)}`;
}

const MOST_SQUARES_LABELLED = 8;

/** `31 (Well) and 52 (Prison)`. A long list is given as ranges, with no labels. */
export function labelSquares(
  { labels = {} }: Board,
  squares: readonly number[],
  conjunction: 'and' | 'or',
): string {
  if (squares.length > MOST_SQUARES_LABELLED) return formatRanges(squares, conjunction);
  return formatList(
    squares.map((square) => (labels[square] ? `${square} (${truncate(labels[square], 40)})` : square)),
    conjunction,
  );
}

/** `the card "back 2"`, with its deck if there are several. */
export function nameCard({ deck, card }: { deck: string; card: string }, decks: number): string {
  return `the card "${truncate(card, 60)}"${decks > 1 ? ` of the deck ${truncate(deck, 40)}` : ''}`;
}

/** Whatever this board has that can cost a piece ground or time. */
export function listSetbacks({ players, rules, turnChance, traits }: CompiledBoard): string[] {
  const { effects, cards } = traits;
  const hasCompany = players > 1;
  const lastSquare = `having to finish on ${turnChance === DICE ? 'an exact roll' : 'just the right card'}`;
  return Object.entries({
    slides: effects.has('slide'),
    'cards that can send a piece back': cards.has('back') || cards.has('to'),
    'cards that do nothing': turnChance !== DICE && cards.has('nothing'),
    traps: effects.has('trap'),
    'missed turns': effects.has('skip') || effects.has('miss') || cards.has('miss'),
    'waiting squares': hasCompany && effects.has('wait'),
    captures: hasCompany && (rules.capture === 'start' || rules.capture === 'swap'),
    'blocked moves': hasCompany && rules.capture === 'block',
    'the penalty for a third roll':
      rules.rollAgainOn !== null && ['restart', 'cancel'].includes(rules.thirdInARow),
    [lastSquare]: rules.finish !== 'overshoot',
  }).flatMap(([name, isPresent]) => (isPresent ? name : []));
}
