import type { Board } from '@boardwright/engine';
import { CELL, gridFor, squareCentre, type Grid, type Point } from '../picture/grid.ts';

export function find<Found extends Element = HTMLElement>(parent: Element, selector: string): Found {
  const found = parent.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function addShape(
  parent: Element,
  name: string,
  attributes: Record<string, string | number>,
): SVGElement {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The picture on the page, for those that draw over it. */
export class BoardView {
  readonly board: Board;
  readonly picture: SVGSVGElement;
  readonly #scroller: HTMLElement;
  readonly #grid: Grid;

  constructor(scroller: HTMLElement, board: Board) {
    this.board = board;
    this.picture = find<SVGSVGElement>(scroller, 'svg');
    this.#scroller = scroller;
    this.#grid = gridFor(board.squares);
  }

  squareCentre(square: number): Point {
    return squareCentre(this.#grid, square);
  }

  /** Scrolls a large board, and never the page, until the square is in view. */
  reveal(square: number): void {
    const toScreen = this.picture.getScreenCTM();
    if (!toScreen) return;
    const { x, y } = DOMPoint.fromPoint(this.squareCentre(square)).matrixTransform(toScreen);
    const box = this.#scroller.getBoundingClientRect();
    const margin = CELL * toScreen.a;
    const way = (offset: number, size: number): number =>
      offset < margin || offset > size - margin ? offset - size / 2 : 0;
    this.#scroller.scrollBy({
      left: way(x - box.left, box.width),
      top: way(y - box.top, box.height),
      behavior: prefersReducedMotion() ? 'instant' : 'smooth',
    });
  }
}
