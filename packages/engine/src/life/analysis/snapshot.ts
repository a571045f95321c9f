// A generation as a result stores it: cell by cell if that is small enough, and otherwise zoomed out.
import { findBounds, forEachRun, PatternBuilder } from '../model/pattern.ts';
import type { Pattern } from '../model/plan.ts';
import { encodeRuns } from '../model/rle.ts';
import type { Area, Universe } from '../model/universe.ts';
import type { Snapshot } from '../schema.ts';

const MOST_CHARACTERS = 200_000;
/** A run takes at least a character, and so does the gap after it. */
const MOST_RUNS = MOST_CHARACTERS / 2;
/** No picture of this many blocks each way takes more than `MOST_CHARACTERS`. */
const MOST_BLOCKS = 440;

type Paint = (zoom: number, visit: (row: number, column: number, length?: number) => void) => void;

/** null if it is too long to store. */
export function storedRuns(pattern: Pattern | null): string | null {
  const rle = pattern && pattern.runs.length <= 3 * MOST_RUNS ? encodeRuns(pattern) : null;
  return rle !== null && rle.length <= MOST_CHARACTERS ? rle : null;
}

export function snapshotPattern(pattern: Pattern): Snapshot {
  return takeSnapshot(findBounds(pattern), storedRuns(pattern), (_zoom, visit) => forEachRun(pattern, visit));
}

export function snapshotUniverse(universe: Universe): Snapshot {
  const area = universe.bounds() ?? { row: 0, column: 0, height: 0, width: 0 };
  const rle = storedRuns(universe.pattern(MOST_RUNS));
  return takeSnapshot(area, rle, (zoom, visit) => universe.forEachBlock(area, zoom, visit));
}

function takeSnapshot(area: Area, rle: string | null, paint: Paint): Snapshot {
  const { row, column, height, width } = area;
  const frame = { row: row + 1, column: column + 1, height, width };
  if (rle !== null) return { ...frame, zoom: 0, rle };
  const zoom = Math.max(1, Math.ceil(Math.log2(Math.max(height, width) / MOST_BLOCKS)));
  return { ...frame, zoom, rle: encodeRuns(zoomOut(area, zoom, paint)) };
}

function zoomOut(area: Area, zoom: number, paint: Paint): Pattern {
  // Blocks lie on a grid of their own, so the area may meet one more of them than it spans.
  const side = MOST_BLOCKS + 1;
  const size = 2 ** zoom;
  const [top, left] = [Math.floor(area.row / size), Math.floor(area.column / size)];
  const grid = new Uint8Array(side * side);
  paint(zoom, (row, column, length = 1) => {
    const start = (Math.floor(row / size) - top) * side - left;
    grid.fill(1, start + Math.floor(column / size), start + Math.floor((column + length - 1) / size) + 1);
  });
  const builder = new PatternBuilder();
  grid.forEach((isLive, at) => {
    if (isLive) builder.add(Math.floor(at / side), at % side);
  });
  return builder.build();
}
