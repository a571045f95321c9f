import type { Board } from '@boardwright/engine';
import { find } from '../../shared/dom.ts';
import { CELL, gridFor, squareCentre, type Grid, type Point } from '../picture/grid.ts';
import type { Attributes } from '../picture/svg.ts';

export function addShape(parent: Element, name: string, attributes: Attributes): SVGElement {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The board's picture on the page, which highlights and pieces are drawn over. */
export class BoardView {
  readonly board: Board;
  readonly picture: SVGSVGElement;
  readonly #scroller: HTMLElement;
  readonly #grid: Grid;

  constructor(scroller: HTMLElement, board: Board) {
    this.board = board;
    this.picture = find<SVGSVGElement>(scroller, 'svg');
    this.#scroller = scroller;
    this.#grid = gridFor(board);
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

/** Lights up each row's jump or mark while the row has the pointer or the focus. */
export function highlightOnHover(rows: Iterable<HTMLElement>, view: BoardView): void {
  const { picture } = view;
  const frames = addShape(picture, 'g', { class: 'screen-only spotlights' });
  let focused: HTMLElement | undefined;

  function light(row: HTMLElement | undefined): void {
    frames.replaceChildren();
    picture.querySelector('.lit')?.classList.remove('lit');
    picture.classList.toggle('dimmed', row !== undefined);
    if (!row) return;
    const { feature, square, to } = row.dataset;
    // A crowded picture may have left this one out. Its squares are framed all the same.
    picture
      .querySelector(`[data-kind="${feature}"]:is([data-jump="${square}"], [data-mark="${square}"])`)
      ?.classList.add('lit');
    for (const end of to ? [square, to] : [square]) {
      const { x, y } = view.squareCentre(Number(end));
      addShape(frames, 'rect', { x: x - 50, y: y - 50, width: 100, height: 100, rx: 10 });
    }
    view.reveal(Number(square));
  }

  for (const row of rows) {
    row.tabIndex = 0;
    row.addEventListener('pointerenter', () => light(row));
    row.addEventListener('pointerleave', () => light(focused));
    row.addEventListener('focus', () => light((focused = row)));
    row.addEventListener('blur', () => light((focused = undefined)));
  }
}
