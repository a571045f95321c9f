import { isRoundRobin, type Plan } from '../model.ts';
import type { FormatFigures } from '../schema.ts';
import { knockoutByes } from './knockout.ts';
import { everybody, halvings } from './pairings.ts';
import { measureBalance, scheduleRoundRobin } from './round-robin.ts';
import { countSwissRounds } from './swiss.ts';

/** The figures of a format that no game can change. */
export type Shape = Omit<FormatFigures, 'severalByesRate' | 'favouriteTitleRate'>;

/** For so many entrants, who are all there from the start. */
export function measureShape(
  {
    format,
    byes,
    legs = 1,
    rounds,
    thirdPlace,
  }: Pick<Plan, 'format' | 'byes' | 'legs' | 'rounds' | 'thirdPlace'>,
  count: number,
): Shape {
  if (isRoundRobin(format)) {
    const schedule = scheduleRoundRobin(format, { starters: everybody(count), newcomers: [] }, legs);
    const gameCount = schedule.length * (count >> 1);
    return {
      roundCount: schedule.length,
      gameCount,
      byeCount: schedule.length * (count % 2),
      mostByes: legs * (count % 2),
      ...measureBalance(schedule, count),
      neverMeetCount: (count * (count - 1)) / 2 - gameCount / legs,
    };
  }
  if (format === 'swiss') {
    const roundCount = countSwissRounds(count, rounds);
    return {
      roundCount,
      gameCount: roundCount * (count >> 1),
      byeCount: roundCount * (count % 2),
      mostByes: count % 2,
      // The draw keeps to this wherever some pairing can.
      firstMoveGap: Math.min(2, roundCount),
      sideRepeats: null,
      neverMeetCount: null,
    };
  }
  const roundCount = halvings(count);
  const emptyLines = 2 ** roundCount - count;
  return {
    roundCount,
    gameCount: count - 1 + Number(format === 'bracket' && thirdPlace === true && count > 3),
    ...(format === 'knockout'
      ? knockoutByes(count, byes)
      : { byeCount: emptyLines, mostByes: Math.min(1, emptyLines) }),
    // The bottom seed, or anybody in a free draw, can move second in every round.
    firstMoveGap: roundCount,
    sideRepeats: null,
    neverMeetCount: null,
  };
}
