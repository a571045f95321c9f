import type { Area, World } from '@boardwright/engine';
import type { Cell } from './run.ts';
import type { View } from './view.ts';

/** Squares of `2 ** zoom` cells that hold a live one: the row and column of a corner, again and again. */
export interface Blocks {
  corners: Float64Array;
  zoom: number;
}

/** Cells to be made alive or dead. */
export interface Stroke {
  cells: Cell[];
  alive: boolean;
}

const GRID_SCALE = 7;

/** Blocks are never under two pixels, which bounds the work of a frame. */
export const chooseZoom = ({ scale }: View): number => Math.max(0, Math.ceil(Math.log2(2 / scale)));

/** The whole cells of the world that are in sight. */
export function findVisibleCells(view: View, world: World): Area {
  const area = view.visible();
  const [least, size] = world === 'plane' ? [-Infinity, { width: Infinity, height: Infinity }] : [0, world];
  const [row, column] = [Math.max(least, Math.floor(area.row)), Math.max(least, Math.floor(area.column))];
  const height = Math.min(size.height, Math.ceil(area.row + area.height)) - row;
  const width = Math.min(size.width, Math.ceil(area.column + area.width)) - column;
  return { row, column, height: Math.max(0, height), width: Math.max(0, width) };
}

export function paint(
  canvas: HTMLCanvasElement,
  view: View,
  { world, blocks, strokes }: { world: World; blocks: Blocks; strokes: Stroke[] },
): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  canvas.width = Math.round(view.width * devicePixelRatio);
  canvas.height = Math.round(view.height * devicePixelRatio);
  const visible = view.visible();
  const area = findVisibleCells(view, world);
  const pixels = view.scale * devicePixelRatio;
  const x = (column: number): number => Math.round((column - visible.column) * pixels);
  const y = (row: number): number => Math.round((row - visible.row) * pixels);
  const fillSquare = (row: number, column: number, side: number): void =>
    context.fillRect(x(column), y(row), x(column + side) - x(column) || 1, y(row + side) - y(row) || 1);
  const style = getComputedStyle(canvas);
  const [left, top] = [x(area.column), y(area.row)];
  const [width, height] = [x(area.column + area.width) - left, y(area.row + area.height) - top];

  context.fillStyle = style.getPropertyValue('--card');
  context.fillRect(left, top, width, height);
  context.fillStyle = style.getPropertyValue('--accent');
  const { corners, zoom } = blocks;
  // Blocks from a much wider view would cover the canvas until the right ones arrive.
  if (zoom <= chooseZoom(view) + 3)
    for (let at = 0; at < corners.length; at += 2) fillSquare(corners[at], corners[at + 1], 2 ** zoom);
  for (const { cells, alive } of strokes) {
    context.fillStyle = style.getPropertyValue(alive ? '--accent' : '--card');
    for (const [row, column] of cells) fillSquare(row, column, 1);
  }
  context.fillStyle = style.getPropertyValue('--line');
  if (view.scale >= GRID_SCALE) {
    for (let at = 0; at <= area.width; at++) context.fillRect(x(area.column + at), top, 1, height);
    for (let at = 0; at <= area.height; at++) context.fillRect(left, y(area.row + at), width, 1);
  }
  if (canvas.matches(':focus-visible')) {
    const [row, column] = view.cellAt(0, 0);
    context.strokeStyle = style.getPropertyValue('--slide');
    context.lineWidth = 2 * devicePixelRatio;
    context.strokeRect(x(column) - 1, y(row) - 1, pixels + 2, pixels + 2);
  }
}
