// How a board lies on paper. Every length is in millimetres.
import type { Board } from '@boardwright/engine';
import { measurePicture } from '../board/picture/draw.ts';
import { CELL } from '../board/picture/grid.ts';

export interface Size {
  width: number;
  height: number;
}
export interface Box extends Size {
  x: number;
  y: number;
}

export const PAPERS = {
  a4: { name: 'A4', width: 210, height: 297 },
  letter: { name: 'Letter', width: 215.9, height: 279.4 },
};
export type Paper = keyof typeof PAPERS;

/** Home printers cannot reach the edge. */
export const MARGIN = 10;
/** Along each join of a tiled board: it is cut off one sheet, and glued on the other. */
export const STRIP = 7;
/** A browser rounds a page to its pixels, and a sheet that is a hair too tall spills onto another. */
const SLACK = 1;
const TITLE_HEIGHT = 14;
/** A counter of this width can still be picked up. */
const MIN_COUNTER = 10;
const MAX_COUNTER = 20;
const MIN_PLAYABLE_SQUARE = 15;

export interface Layout {
  /** Of every page, since not every browser can print a mixture. */
  orientation: 'portrait' | 'landscape';
  /** What is printed on one page. */
  sheet: Size;
  /** The name and the board, once any tiles are joined. */
  poster: Size;
  title: Box;
  picture: Box;
  square: number;
  counter: number;
}

/** Turns the paper whichever way gives the larger squares. */
export function layOutBoard(board: Board, paper: Paper, sheets: 1 | 4): Layout {
  const drawn = measurePicture(board);
  const [short, long] = [PAPERS[paper].width, PAPERS[paper].height].map((side) => side - 2 * MARGIN - SLACK);
  const join = (side: number): number => (sheets === 1 ? side : 2 * (side - STRIP));

  function layOut(orientation: Layout['orientation'], sheet: Size): Layout {
    const poster = { width: join(sheet.width), height: join(sheet.height) };
    const heading = TITLE_HEIGHT * Math.sqrt(sheets);
    const scale = Math.min(poster.width / drawn.width, (poster.height - heading) / drawn.height);
    const [width, height] = [drawn.width * scale, drawn.height * scale];
    const top = (poster.height - heading - height) / 2;
    const square = CELL * scale;
    return {
      orientation,
      sheet,
      poster,
      title: { x: 0, y: top, width: poster.width, height: heading - 2 },
      picture: { x: (poster.width - width) / 2, y: top + heading, width, height },
      square,
      counter: Math.min(MAX_COUNTER, Math.max(MIN_COUNTER, 0.7 * square)),
    };
  }
  const portrait = layOut('portrait', { width: short, height: long });
  const landscape = layOut('landscape', { width: long, height: short });
  return landscape.square > portrait.square ? landscape : portrait;
}

/** Says so if the squares are too small for a counter, and what would help. */
export function warnOfSmallSquares(board: Board, paper: Paper, sheets: 1 | 4): string | undefined {
  const [chosen, tiled] = ([sheets, 4] as const).map((count) =>
    Math.round(layOutBoard(board, paper, count).square),
  );
  if (chosen >= MIN_PLAYABLE_SQUARE) return undefined;
  const remedy =
    tiled >= MIN_PLAYABLE_SQUARE
      ? `On four sheets they are ${tiled} mm.`
      : 'Even four sheets are not enough: take the picture from the report to a print shop, or make the board shorter.';
  return `These squares are too small to play on: a counter needs about ${MIN_PLAYABLE_SQUARE} mm. ${remedy}`;
}
