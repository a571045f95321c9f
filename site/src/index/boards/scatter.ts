// Where the plot puts things, as percentages of its width and height.
import type { Profiled, Row } from './columns.ts';

export interface Axis {
  ticks: number[];
  place(value: number): number;
}

export interface Dot {
  row: Row;
  x: number;
  y: number;
  /** How many more boards it covers. */
  hides: number;
}

const ADVANTAGE_TICKS = [0, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 9];
const MAX_UNTHINNED = 200;
/** A few dots wide, which bounds a thinned plot at 25 × 16 of them. */
const CELL = { width: 4, height: 6.25 };

/** A logarithmic axis of length, and a square-root one of advantage, since most boards are nearly fair. */
export function fitAxes(boards: Profiled[], wanted: number): { x: Axis; y: Axis } {
  let [shortest, longest, worst] = [wanted, wanted, 0.05];
  for (const { profile } of boards) {
    shortest = Math.min(shortest, profile.shortest?.value ?? wanted);
    longest = Math.max(longest, profile.longest?.value ?? wanted);
    worst = Math.max(worst, profile.seatAdvantage?.value ?? 0);
  }
  const [low, high] = [shortest / 1.6, longest * 1.6];
  const decades = Math.log10(high / low);
  const powers = Array.from({ length: Math.ceil(Math.log10(high)) }, (_, power) => 10 ** power);
  const ticks = powers
    .filter((_, power) => power % Math.ceil(decades / 5) === 0)
    .flatMap((power) => (decades > 3 ? [power] : [power, 2 * power, 5 * power]))
    .filter((tick) => tick >= low && tick <= high);
  const top = ADVANTAGE_TICKS.find((tick) => tick >= worst) ?? worst;
  return {
    x: { ticks, place: (length) => (100 * Math.log10(length / low)) / decades },
    y: {
      ticks: ADVANTAGE_TICKS.filter((tick) => tick === 0 || (tick <= top && tick >= top / 100)),
      place: (advantage) => 100 * (1 - Math.sqrt(advantage / top)),
    },
  };
}

/**
 * `rows` come best first. In a crowd, the best board of each cell stands for the others. A dot is in the middle of its
 * board's lengths, and a board with no seat advantage has none, since the foot of the plot would call it fair.
 */
export function placeDots(rows: Row[], axes: { x: Axis; y: Axis }): Dot[] {
  const cells = new Map<number, Dot>();
  for (const row of rows) {
    const { shortest, longest, seatAdvantage } = row.entry.profile;
    if (!shortest || !longest || !seatAdvantage) continue;
    const x = axes.x.place(Math.sqrt(shortest.value * longest.value));
    const y = axes.y.place(seatAdvantage.value);
    const cell =
      rows.length > MAX_UNTHINNED
        ? Math.floor(x / CELL.width) * 100 + Math.floor(y / CELL.height)
        : cells.size;
    const dot = cells.get(cell);
    if (dot) dot.hides++;
    else cells.set(cell, { row, x, y, hides: 0 });
  }
  return [...cells.values()];
}
