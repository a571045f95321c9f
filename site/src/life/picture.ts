import { decodeApgcode, decodeSnapshot, findBounds, forEachRun } from '@boardwright/engine';
import type { Pattern, Snapshot } from '@boardwright/engine';

export interface Picture {
  path: string;
  /** In blocks. */
  width: number;
  height: number;
  /** The side of a block, in cells. */
  block: number;
}

const MAX_BLOCKS = 160;
const MAX_OBJECT_BLOCKS = 48;

export function drawSnapshot(snapshot: Snapshot): Picture {
  return drawPattern(decodeSnapshot({ ...snapshot, row: 1, column: 1 }), snapshot, MAX_BLOCKS);
}

export function drawObject(apgcode: string): Picture {
  const pattern = decodeApgcode(apgcode);
  return drawPattern(pattern, { ...findBounds(pattern), zoom: 0 }, MAX_OBJECT_BLOCKS);
}

/** One SVG path, of bounded size however many cells there are. The pattern's corner is at 0, 0. */
function drawPattern(
  pattern: Pattern,
  size: Pick<Snapshot, 'width' | 'height' | 'zoom'>,
  maxBlocks: number,
): Picture {
  const side = Math.max(size.width, size.height);
  const zoom = Math.max(size.zoom, Math.ceil(Math.log2(side / maxBlocks)));
  const shrunk = (place: number): number => Math.floor(place / 2 ** (zoom - size.zoom));
  const rows: string[][] = [];
  forEachRun(pattern, (row, column, length) => {
    const blocks = (rows[shrunk(row)] ??= Array<string>(maxBlocks + 2).fill('.'));
    blocks.fill('o', shrunk(column), shrunk(column + length - 1) + 1);
  });
  const strokes = rows.flatMap((blocks, row) =>
    [...blocks.join('').matchAll(/o+/g)].map((run) => `M${run.index} ${row}h${run[0].length}`),
  );
  const block = 2 ** zoom;
  const [width, height] = [Math.ceil(size.width / block), Math.ceil(size.height / block)];
  return { path: strokes.join(''), width, height, block };
}
