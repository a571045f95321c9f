// Whether the population on the plane rises steadily, and whether it must do so for ever.
import { listCells, type Cell } from '../model/pattern.ts';
import { orNullIfCostly } from '../model/universe.ts';
import type { Moment } from '../plane/moment.ts';
import type { Growth } from '../schema.ts';
import { readPattern, type PlaneRun } from './plane-census.ts';

/** The last generations of a run that are looked at. A rise must hold for three periods, and for half of these. */
const WINDOW = { least: 24, most: 1536 };

/** A proof is sought after so many of its periods, and then at the end of the run. */
const PERIODS_BEFORE_PROOF = 40;

type Rise = Omit<Growth, 'proved'>;

function listPopulations(from: Moment, generations: number): number[] {
  const moment = from.copy();
  const counts = [
    moment.population(),
    ...Array.from({ length: generations }, () => moment.advance(1).population()),
  ];
  moment.release();
  return counts;
}

function risesBy(counts: readonly number[], { period, cellsPerPeriod }: Rise): boolean {
  return counts.every((count, at) => at < period || count - counts[at - period] === cellsPerPeriod);
}

function findRise(counts: readonly number[]): Rise | null {
  const last = counts.length - 1;
  for (let period = 1; last >= WINDOW.least && 3 * period <= last; period++) {
    const rise = { period, cellsPerPeriod: counts[last] - counts[last - period] };
    if (rise.cellsPerPeriod > 0 && risesBy(counts.slice(-Math.max(3 * period, last >> 1) - 1), rise))
      return rise;
  }
  return null;
}

export function findGrowth({ start, last, population }: PlaneRun): Growth | null {
  const isCounted = population.length > last.generation;
  // The sample cannot rule a rise out: a gun's own cells swing by more than it adds in many periods.
  const length = Math.min(WINDOW.most, last.generation);
  const rise = findRise(
    isCounted
      ? population.map(([, count]) => count)
      : listPopulations(start.copy().advance(last.generation - length), length),
  );
  if (!rise) return null;
  // A ship's cells may take four times as long to come back as their number does.
  const isProved = (): boolean =>
    [1, 2, 4].some((multiple) => {
      const period = multiple * rise.period;
      const early = PERIODS_BEFORE_PROOF * Math.max(period, 16);
      const times = early < last.generation ? [early, last.generation] : [early];
      return times.some((time) => growsForEver(start.copy().advance(time), period, rise));
    });
  return { ...rise, proved: orNullIfCostly(isProved) ?? false };
}

function growsForEver(moment: Moment, period: number, rise: Rise): boolean {
  const [before, after] = [moment, moment.copy().advance(period)].map(readPattern);
  if (!before || !after || before.runs.length === 0 || after.runs.length === 0) return false;
  const [now, next] = [before, after].map(listCells);
  const turn = (cells: Cell[]): Cell[] =>
    cells.map(([row, column]): Cell => [column, row]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const stretches = isStretched(now, next, period) || isStretched(turn(now), turn(next), period);
  return stretches && risesBy(listPopulations(moment, 2 * period), rise);
}

/**
 * Whether `next`, a period after `now`, is `now` with its top part moved one way and its bottom part another, further
 * down, and both accounts hold on a wide band between. Nothing travels more than a row a generation, so each account
 * then holds for the next period too, except within a period's rows of where it ended; there it follows from the
 * other. By induction the band is drawn out for ever, as a gun's stream or a puffer's trail is. Cells are in reading order.
 */
function isStretched(now: Cell[], next: Cell[], period: number): boolean {
  function follow(ours: Cell[], theirs: Cell[]): { shift: Cell; rows: number[] } {
    const shift: Cell = [theirs[0][0] - ours[0][0], theirs[0][1] - ours[0][1]];
    const end = ours.findIndex(
      ([row, column], at) => theirs[at]?.[0] !== row + shift[0] || theirs[at][1] !== column + shift[1],
    );
    const at = end < 0 ? ours.length : end;
    return {
      shift,
      rows: [ours[at] && ours[at][0] + shift[0], theirs[at]?.[0]].filter((row) => row !== undefined),
    };
  }
  const [top, bottom] = [follow(now, next), follow(now.toReversed(), next.toReversed())];
  const band = Math.min(...top.rows) - Math.max(...bottom.rows);
  const isWithinLightSpeed = [...top.shift, ...bottom.shift].every(
    (distance) => Math.abs(distance) <= period,
  );
  return isWithinLightSpeed && bottom.shift[0] > top.shift[0] && band > 4 * period + 2;
}
