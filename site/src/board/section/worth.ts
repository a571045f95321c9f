// The rows of the lists of what each square, and each kind of card, is worth.
import {
  capitalize,
  EFFECTS,
  formatEstimate,
  formatNumber,
  formatPercent,
  isJump,
  listPlacements,
  pluralize,
} from '@boardwright/engine';
import type { BoardResult, Placement, Worth } from '@boardwright/engine';
import { listSwatches } from '../picture/colours.ts';
import { findIcon } from '../picture/icons.ts';
import { explainCard } from '../picture/legend.ts';

export interface WorthRow extends Pick<Worth, 'rounds' | 'effect' | 'games'> {
  name: string;
  note: string;
  /** What to light up in the picture. */
  placement?: Placement;
}

const MAX_ROWS = 200;

export function listSquareRows({ board, experience, worth }: BoardResult): WorthRow[] {
  const taken = new Map(experience?.jumps.map(({ from, shareOfGames }) => [from, shareOfGames]));
  const placements = listPlacements(board);
  function describeUse(square: number): string {
    const share = taken.get(square);
    return share ? `taken in ${formatPercent(share)} of sampled games` : 'taken in no sampled game';
  }
  return worth.slice(0, MAX_ROWS).flatMap((row) => {
    const placement = placements.find(({ type, square }) => type === row.type && square === row.square);
    if (!placement) return [];
    const { type, square } = placement;
    const noun = capitalize(EFFECTS[type].noun);
    const [name, note] = isJump(placement)
      ? [`${noun} ${square} → ${placement.to || 'start'}`, experience && describeUse(square)]
      : [`${noun} on ${square}`, findIcon(placement).note?.(placement)];
    return { ...row, placement, name, note: [board.labels?.[square], note].filter(Boolean).join(', ') };
  });
}

export function listCardRows({ board, cardWorth = [] }: BoardResult): WorthRow[] {
  const swatches = listSwatches(board);
  const hasSeveralDecks = Object.keys(board.decks ?? {}).length > 1;
  return cardWorth.slice(0, MAX_ROWS).map((row) => ({
    ...row,
    name: explainCard(board, row.card, swatches).name,
    note: pluralize(row.copies, 'card') + (hasSeveralDecks ? ` in “${row.deck}”` : ''),
  }));
}

export function describeWorth({ effect, rounds }: WorthRow): string {
  if (!rounds) return 'no game ends without it';
  if (effect === 'unclear') return 'too small to tell';
  if (effect === 'none') return 'no effect';
  const [verb, size] = [rounds.value > 0 ? 'adds' : 'saves', Math.abs(rounds.value)];
  if (!rounds.interval) return `${verb} ${size < 0.01 ? '<0.01' : formatNumber(size, size < 1 ? 2 : 1)}`;
  return `${verb} ${formatEstimate(rounds).replace('−', '')}`;
}
