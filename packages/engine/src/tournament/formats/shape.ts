import { isRoundRobin, type ByeRule, type Format } from '../model.ts';
import type { FormatFigures } from '../schema.ts';
import { knockoutByes } from './elimination.ts';
import { halvings } from './pairings.ts';
import { measureBalance, roundRobin } from './round-robin.ts';

/** The figures of a format that no game can change. */
export type Shape = Omit<FormatFigures, 'severalByesRate' | 'favouriteTitleRate'>;

export function measureShape(format: Format, count: number, rule: ByeRule): Shape {
  if (isRoundRobin(format)) {
    const rounds = roundRobin(format, count);
    const gameCount = rounds.length * (count >> 1);
    return {
      roundCount: rounds.length,
      gameCount,
      byeCount: rounds.length * (count % 2),
      mostByes: count % 2,
      ...measureBalance(rounds, count),
      neverMeetCount: (count * (count - 1)) / 2 - gameCount,
    };
  }
  const roundCount = halvings(count);
  const emptyLines = 2 ** roundCount - count;
  return {
    roundCount,
    gameCount: count - 1,
    ...(format === 'knockout'
      ? knockoutByes(count, rule)
      : { byeCount: emptyLines, mostByes: Math.min(1, emptyLines) }),
    // The bottom seed, or anybody in a free draw, can move second in every round.
    firstMoveGap: roundCount,
    sideRepeats: null,
    neverMeetCount: null,
  };
}
