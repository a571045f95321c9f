// Ships that escape make a pattern's bounds vast and all but empty, so the view also needs the part that stayed.
import type { Area, Pattern } from '@boardwright/engine';
import type { Run } from './run.ts';
import { contains, type Extent } from './view.ts';

/** Room for the debris of a long-lived start, such as the acorn's. */
const MARGIN = 200;
/** Cells are counted one by one, in no larger an area than this. */
const MOST_CELLS = 4e6;
/** In anything wider, a cell is smaller than a pixel. */
const WIDEST_LEGIBLE = 600;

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
  const isTorus = world !== 'plane';
  const whole = isTorus ? { row: 0, column: 0, ...world } : run.bounds();
  if (!whole || (home && contains(home, whole))) return { whole, isTorus, core: null };
  return { whole, isTorus, core: (home && measureCore(run, home)) ?? measurePart(run, whole) };
}

/** The surroundings of a cell near the top, for when the whole is too wide to make out and nothing stayed at home. */
function measurePart(run: Run, whole: Area): Extent['core'] {
  if (Math.max(whole.height, whole.width) <= WIDEST_LEGIBLE) return null;
  let area: Area | undefined = whole;
  while (area && Math.max(area.height, area.width) > 1) area = findTopBlock(run, area);
  if (!area) return null;
  const [row, column] = [area.row - MARGIN / 2, area.column - MARGIN / 2];
  const part = measureCore(run, { row, column, height: MARGIN, width: MARGIN });
  return part && { ...part, holdsMost: false };
}

/** Of the blocks about a sixteenth as wide as the area, the highest that holds a live cell. */
function findTopBlock(run: Run, area: Area): Area | undefined {
  const zoom = Math.max(0, Math.ceil(Math.log2(Math.max(area.height, area.width))) - 4);
  let top: Area | undefined;
  run.forEachBlock(area, zoom, (row, column) => {
    if (!top || row < top.row) top = { row, column, height: 2 ** zoom, width: 2 ** zoom };
  });
  return top;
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
