import type { Area } from '@boardwright/engine';
import type { Cell, Run } from './run.ts';

const [MIN_SCALE, MAX_SCALE, MAX_FITTED_SCALE, GRID_SCALE] = [2 ** -26, 64, 24, 7];

/** The canvas, as a window on a world. */
export class View {
  readonly canvas: HTMLCanvasElement;
  /** Keeps the whole pattern in sight, until the reader takes over. */
  follows = true;
  /** Pixels to a cell. */
  scale = MAX_FITTED_SCALE;
  #row = 0;
  #column = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** The cell at so many pixels from the middle of the canvas. */
  cellAt(x: number, y: number): Cell {
    return [Math.floor(this.#row + y / this.scale), Math.floor(this.#column + x / this.scale)];
  }

  pan(x: number, y: number): void {
    this.follows = false;
    this.#row += y / this.scale;
    this.#column += x / this.scale;
  }

  /** Moves the middle to the centre of a cell nearby. */
  step(rows: number, columns: number): void {
    this.follows = false;
    this.#row = Math.floor(this.#row) + rows + 0.5;
    this.#column = Math.floor(this.#column) + columns + 0.5;
  }

  /** The point at x, y holds still. */
  zoom(factor: number, x = 0, y = 0): void {
    this.pan(x, y);
    this.scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, this.scale * factor));
    this.pan(-x, -y);
  }

  fit(run: Run): void {
    const { world } = run.start;
    const area = world === 'plane' ? run.bounds() : { row: 0, column: 0, ...world };
    this.follows = true;
    if (!area) return;
    const { clientWidth, clientHeight } = this.canvas;
    const filled = world === 'plane' ? 0.7 : 0.97;
    const scale = filled * Math.min(clientWidth / area.width, clientHeight / area.height);
    this.scale = Math.max(MIN_SCALE, Math.min(MAX_FITTED_SCALE, scale));
    this.#row = area.row + area.height / 2;
    this.#column = area.column + area.width / 2;
  }

  #visible(): Area {
    const [height, width] = [this.canvas.clientHeight / this.scale, this.canvas.clientWidth / this.scale];
    return { row: this.#row - height / 2, column: this.#column - width / 2, height, width };
  }

  paint(run: Run): void {
    const { canvas } = this;
    const { world } = run.start;
    const bounds = this.follows && world === 'plane' ? run.bounds() : null;
    if (bounds && !contains(this.#visible(), bounds)) this.fit(run);

    const context = canvas.getContext('2d');
    if (!context) return;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const visible = this.#visible();
    const area = wholeCells(visible, world === 'plane' ? null : world);
    if (area.width <= 0 || area.height <= 0) return;
    const pixels = this.scale * devicePixelRatio;
    const x = (column: number): number => Math.round((column - visible.column) * pixels);
    const y = (row: number): number => Math.round((row - visible.row) * pixels);
    const style = getComputedStyle(canvas);
    const [left, top] = [x(area.column), y(area.row)];
    const [width, height] = [x(area.column + area.width) - left, y(area.row + area.height) - top];

    context.fillStyle = style.getPropertyValue('--card');
    context.fillRect(left, top, width, height);
    context.fillStyle = style.getPropertyValue('--accent');
    // Blocks are never under two pixels, which bounds the work of a frame.
    const zoom = Math.max(0, Math.ceil(Math.log2(2 / this.scale)));
    run.forEachBlock(area, zoom, (row, column) => {
      context.fillRect(x(column), y(row), x(column + 2 ** zoom) - x(column), y(row + 2 ** zoom) - y(row));
    });
    context.fillStyle = style.getPropertyValue('--line');
    if (this.scale >= GRID_SCALE) {
      for (let at = 0; at <= area.width; at++) context.fillRect(x(area.column + at), top, 1, height);
      for (let at = 0; at <= area.height; at++) context.fillRect(left, y(area.row + at), width, 1);
    }
    if (canvas.matches(':focus-visible')) {
      const [row, column] = this.cellAt(0, 0);
      context.strokeStyle = style.getPropertyValue('--slide');
      context.lineWidth = 2 * devicePixelRatio;
      context.strokeRect(x(column) - 1, y(row) - 1, pixels + 2, pixels + 2);
    }
  }
}

function contains(outer: Area, inner: Area): boolean {
  return (
    inner.row >= outer.row &&
    inner.column >= outer.column &&
    inner.row + inner.height <= outer.row + outer.height &&
    inner.column + inner.width <= outer.column + outer.width
  );
}

function wholeCells(area: Area, torus: Pick<Area, 'width' | 'height'> | null): Area {
  const least = torus ? 0 : -Infinity;
  const [row, column] = [Math.max(least, Math.floor(area.row)), Math.max(least, Math.floor(area.column))];
  const height = Math.min(torus?.height ?? Infinity, Math.ceil(area.row + area.height)) - row;
  const width = Math.min(torus?.width ?? Infinity, Math.ceil(area.column + area.width)) - column;
  return { row, column, height, width };
}
