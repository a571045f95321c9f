// What the page hands to its script.
import {
  findOrigin,
  formatNumber,
  parseWorld,
  type Fate,
  type Life,
  type Snapshot,
} from '@boardwright/engine';

interface StoredStart {
  snapshot: Snapshot;
  fate: Fate;
}

export interface Starts {
  rule: string;
  world: string;
  first: StoredStart;
  longest: (StoredStart & { words: string }) | null;
}

const WRITTEN_RLE = /^#CXRLE Pos=(-?\d+),(-?\d+)\nx = (\d+), y = (\d+).*\n([^!]*!)/m;

/** Undoes `writeRle` for a torus, so that the script needs no reader of files. */
function parseSnapshot(file: string, world: string): Snapshot | null {
  const parts = WRITTEN_RLE.exec(file);
  if (!parts) return null;
  const [x, y, width, height] = parts.slice(1, 5).map(Number);
  const [row, column] = findOrigin(parseWorld(world));
  return { row: row + y + 1, column: column + x + 1, width, height, zoom: 0, rle: parts[5] };
}

export function listStarts({ rule, world, first, fate, soups }: Life): Starts {
  const longest = soups?.longestLived;
  const snapshot = longest?.rle ? parseSnapshot(longest.rle, world) : null;
  const words =
    longest?.fate.type === 'open'
      ? `This is start ${formatNumber(longest.start)}, which was still going at the end of the run.`
      : 'This is the longest-lived start.';
  return {
    rule,
    world,
    first: { snapshot: first, fate },
    longest: longest && snapshot ? { snapshot, fate: longest.fate, words } : null,
  };
}
