import type { Area } from '@boardwright/engine';
import type { Cell } from './run.ts';

/** Pixels from the middle of the canvas. */
export type Point = [x: number, y: number];

/** What there is to frame. */
export interface Extent {
  /** Every live cell, or the whole of a torus. */
  whole: Area | null;
  isTorus: boolean;
  /** The cells near the start, if others have gone far from it. Failing those, any part of something too wide to make out. */
  core: (Area & { holdsMost: boolean }) | null;
}

const [MIN_SCALE, MAX_SCALE, MAX_FITTED_SCALE] = [2 ** -26, 64, 24];
/** A followed pattern is framed afresh once it could be shown this many times as large. */
const MOST_SLACK = 3;

/** A window on a world. */
export class View {
  /** In pixels. */
  width = 1;
  height = 1;
  /** Pixels to a cell. */
  scale = MAX_FITTED_SCALE;
  /** What is kept in sight, until the reader takes over. `most` is the core while that holds most of the cells. */
  follows: 'most' | 'core' | 'whole' | null = 'most';
  #row = 0;
  #column = 0;

  cellAt(x: number, y: number): Cell {
    return [Math.floor(this.#row + y / this.scale), Math.floor(this.#column + x / this.scale)];
  }

  visible(): Area {
    const [height, width] = [this.height / this.scale, this.width / this.scale];
    return { row: this.#row - height / 2, column: this.#column - width / 2, height, width };
  }

  pan(x: number, y: number): void {
    this.follows = null;
    this.#row += y / this.scale;
    this.#column += x / this.scale;
  }

  /** Moves the middle to the centre of a cell nearby. */
  step(rows: number, columns: number): void {
    this.follows = null;
    this.#row = Math.floor(this.#row) + rows + 0.5;
    this.#column = Math.floor(this.#column) + columns + 0.5;
  }

  /** The point at x, y holds still. */
  zoom(factor: number, x = 0, y = 0): void {
    this.pan(x, y);
    this.scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, this.scale * factor));
    this.pan(-x, -y);
  }

  /** One finger has moved, and the other has not. What lay between them stays between them. */
  pinch(from: Point, to: Point, other: Point): void {
    const reach = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    this.pan((from[0] - to[0]) / 2, (from[1] - to[1]) / 2);
    this.zoom(reach(to) / reach(from), (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
  }

  /** Frames most of the cells; or, if something is framed already, goes between the core and the whole. It goes on following. */
  fit(extent: Extent): void {
    this.follows = !extent.core || !this.follows ? 'most' : this.followsCore(extent) ? 'whole' : 'core';
    this.frame(extent);
  }

  followsCore({ core }: Extent): boolean {
    return core !== null && (this.follows === 'core' || (this.follows === 'most' && core.holdsMost));
  }

  /** Frames what is followed. An empty plane is shown close enough to draw on. */
  frame(extent: Extent): void {
    if (!this.follows) return;
    const area = this.#followed(extent) ?? { row: 0, column: 0, height: 1, width: 1 };
    this.scale = this.#scaleToFit(area, extent);
    this.#row = area.row + area.height / 2;
    this.#column = area.column + area.width / 2;
  }

  /** Holds still for as long as what is followed is in sight, and not too small. */
  follow(extent: Extent): void {
    const area = this.#followed(extent);
    if (!area) return;
    if (!contains(this.visible(), area) || this.#scaleToFit(area, extent) > MOST_SLACK * this.scale)
      this.frame(extent);
  }

  #followed(extent: Extent): Area | null {
    return this.followsCore(extent) ? extent.core : extent.whole;
  }

  #scaleToFit({ width, height }: Area, extent: Extent): number {
    const filled = extent.isTorus ? 0.97 : this.followsCore(extent) ? 0.85 : 0.7;
    const scale = filled * Math.min(this.width / width, this.height / height);
    return Math.max(MIN_SCALE, Math.min(MAX_FITTED_SCALE, scale));
  }
}

export function contains(outer: Area, inner: Area): boolean {
  return (
    inner.row >= outer.row &&
    inner.column >= outer.column &&
    inner.row + inner.height <= outer.row + outer.height &&
    inner.column + inner.width <= outer.column + outer.width
  );
}
