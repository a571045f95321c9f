import { decodeSnapshot, forEachRun, type Snapshot } from '@boardwright/engine';

export interface Picture {
  path: string;
  /** In blocks. */
  width: number;
  height: number;
  /** The side of a block, in cells. */
  block: number;
}

const MAX_BLOCKS = 160;

/** A snapshot as one SVG path, of bounded size however many cells there are. */
export function drawSnapshot(snapshot: Snapshot): Picture {
  const side = Math.max(snapshot.width, snapshot.height);
  const zoom = Math.max(snapshot.zoom, Math.ceil(Math.log2(side / MAX_BLOCKS)));
  const shrunk = (place: number): number => Math.floor(place / 2 ** (zoom - snapshot.zoom));
  const rows: string[][] = [];
  forEachRun(decodeSnapshot({ ...snapshot, row: 1, column: 1 }), (row, column, length) => {
    const blocks = (rows[shrunk(row)] ??= Array<string>(MAX_BLOCKS + 2).fill('.'));
    blocks.fill('o', shrunk(column), shrunk(column + length - 1) + 1);
  });
  const strokes = rows.flatMap((blocks, row) =>
    [...blocks.join('').matchAll(/o+/g)].map((run) => `M${run.index} ${row}h${run[0].length}`),
  );
  const block = 2 ** zoom;
  const [width, height] = [Math.ceil(snapshot.width / block), Math.ceil(snapshot.height / block)];
  return { path: strokes.join(''), width, height, block };
}
