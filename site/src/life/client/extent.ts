// Ships that escape make a pattern's bounds vast and all but empty, so the view also needs the part that stayed.
import type { Area, Pattern } from '@boardwright/engine';
import type { Run } from './run.ts';
import { contains, type Extent } from './view.ts';

/** Room for the debris of a long-lived start, such as the acorn's. */
const MARGIN = 200;
/** Cells are counted one by one, in no larger an area than this. */
const MOST_CELLS = 4e6;

/** The surroundings of the middle half of a start, so that its own outliers count for nothing. */
export function findHome({ runs }: Pattern): Area | null {
  if (runs.length === 0) return null;
  const [[row, height], [column, width]] = [0, 1].map((axis) => {
    const places = runs.filter((_, at) => at % 3 === axis).sort();
    const [low, high] = [0.25, 0.75].map((share) => places[Math.floor(share * places.length)]);
    const reach = high - low + MARGIN;
    return [low - reach, high - low + 2 * reach];
  });
  return height * width > MOST_CELLS ? null : { row, column, height, width };
}

export function measureExtent(run: Run, home: Area | null): Extent {
  const { world } = run.start;
  if (world !== 'plane') return { whole: { row: 0, column: 0, ...world }, isTorus: true, core: null };
  const whole = run.bounds();
  const core = whole && home && !contains(home, whole) ? measureCore(run, home) : null;
  return { whole, isTorus: false, core };
}

function measureCore(run: Run, home: Area): Extent['core'] {
  let [top, left, bottom, right, cells] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  run.forEachBlock(home, 0, (row, column) => {
    top = Math.min(top, row);
    left = Math.min(left, column);
    bottom = Math.max(bottom, row);
    right = Math.max(right, column);
    cells++;
  });
  if (cells === 0) return null;
  const holdsMost = 2 * cells > run.population();
  return { row: top, column: left, height: bottom - top + 1, width: right - left + 1, holdsMost };
}
