import type { Point } from '../picture/grid.ts';
import { planSteps, type Frame, type Step } from './timeline.ts';
import { addShape, prefersReducedMotion, type BoardView } from './view.ts';

/** Milliseconds at normal speed. */
const MAKING_ROOM = 400;
const RADIUS = 31;

const placed = ({ x, y }: Point, scale = 1): string => `translate(${x}px, ${y}px) scale(${scale})`;

/** The players' pieces on the picture. They stay off it until there is a frame to show. */
export class Pieces {
  readonly #view: BoardView;
  readonly #layer: SVGElement;
  readonly #pieces: SVGElement[] = [];

  constructor(view: BoardView) {
    this.#view = view;
    this.#layer = addShape(view.picture, 'g', { class: 'screen-only pieces' });
  }

  /** Puts every piece on its square at once. */
  show({ positions, move }: Frame): void {
    this.#cancelAnimations();
    positions.forEach((square, seat) => {
      const piece = (this.#pieces[seat] ??= this.#make(seat + 1));
      piece.dataset.square = String(square);
      piece.style.transform = this.#restingPlace(positions, seat);
    });
    if (move) this.#layer.append(this.#pieces[move.seat - 1]);
    this.#view.reveal(move?.to ?? positions[0]);
  }

  /** Shows the frame by playing its move. Gives the milliseconds that this takes. */
  advance(frame: Frame, speed: number): number {
    const before = this.#pieces.map((piece) => piece.style.transform);
    this.show(frame);
    const steps = frame.move ? planSteps(frame.move) : [];
    const total = steps.at(-1)?.end ?? 0;
    if (total === 0 || prefersReducedMotion()) return total / speed;
    this.#pieces.forEach((piece, index) => {
      const own = steps.filter(({ seat }) => seat === index + 1);
      const [first, last] = [before[index], piece.style.transform];
      if (own.length > 0) piece.animate(this.#listKeyframes(own, first, last, total), total / speed);
      else if (first !== last) {
        // It makes room for another piece, or spreads out after one.
        const offset = Math.max(0, 1 - MAKING_ROOM / total);
        piece.animate(
          [{ transform: first }, { transform: first, offset }, { transform: last }],
          total / speed,
        );
      }
    });
    return total / speed;
  }

  /** One piece's steps. It stands still between them, and swells during one that goes nowhere. */
  #listKeyframes(steps: Step[], first: string, last: string, total: number): Keyframe[] {
    const keyframes: Keyframe[] = [{ transform: first }];
    const arrival = steps.findLast(({ squares }) => squares.length > 0);
    let here = first;
    const add = (transform: string, time: number): unknown =>
      keyframes.push({ transform, offset: time / total, easing: 'ease-in-out' });
    for (const step of steps) {
      const { squares, start, end } = step;
      add(here, start);
      if (squares.length === 0) {
        add(`${here} scale(1.25)`, (start + end) / 2);
        add(here, end);
      }
      squares.forEach((square, index) => {
        const left = squares.length - 1 - index;
        here = step === arrival && left === 0 ? last : placed(this.#view.squareCentre(square));
        add(here, end - ((end - start) * left) / squares.length);
      });
    }
    return [...keyframes, { transform: last }];
  }

  #cancelAnimations(): void {
    for (const animation of this.#layer.getAnimations({ subtree: true })) animation.cancel();
  }

  #make(seat: number): SVGElement {
    const piece = addShape(this.#layer, 'g', { 'data-seat': seat });
    addShape(piece, 'circle', { r: RADIUS, fill: `var(--series-${seat})` });
    addShape(piece, 'text', { y: 13 }).textContent = String(seat);
    return piece;
  }

  /** Pieces that share a square shrink and stand in a ring, so that each number shows. */
  #restingPlace(positions: number[], seat: number): string {
    const { x, y } = this.#view.squareCentre(positions[seat]);
    const sharing = [...positions.keys()].filter((other) => positions[other] === positions[seat]);
    if (sharing.length === 1) return placed({ x, y });
    const angle = (2 * Math.PI * sharing.indexOf(seat)) / sharing.length - 0.75 * Math.PI;
    const ring = 21 + 2.5 * sharing.length;
    const scale = Math.min(0.8, (1.1 * ring * Math.sin(Math.PI / sharing.length)) / RADIUS);
    return placed({ x: x + ring * Math.cos(angle), y: y + ring * Math.sin(angle) }, scale);
  }
}
