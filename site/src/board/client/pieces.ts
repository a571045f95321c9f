import type { Point } from '../picture/grid.ts';
import { traceRoute, type Frame } from './timeline.ts';
import { addShape, prefersReducedMotion, type BoardView } from './view.ts';

/** Milliseconds at normal speed. A long walk or chain of jumps is sped up to fit its limit. */
const PACE = { step: 130, longestWalk: 1200, ride: 650, longestRide: 1950, capture: 400 };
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
    const { move } = frame;
    if (!move) return 0;
    const { walk, ride } = traceRoute(move);
    const walking = Math.min(PACE.longestWalk, walk.length * PACE.step) / speed;
    const riding = Math.min(PACE.longestRide, ride.length * PACE.ride) / speed;
    const arrival = walking + riding;
    const capturing = PACE.capture / speed;
    if (arrival > 0 && !prefersReducedMotion()) {
      const stops = (squares: number[], start: number, time: number, easing: string): Keyframe[] =>
        squares.map((square, index) => ({
          transform: placed(this.#view.squareCentre(square)),
          offset: Math.min(1, (start + time * ((index + 1) / squares.length)) / arrival),
          easing,
        }));
      const route = [...stops(walk, 0, walking, 'ease-in-out'), ...stops(ride, walking, riding, 'ease')];
      this.#pieces.forEach((piece, seat) => {
        const [start, end] = [{ transform: before[seat] }, { transform: piece.style.transform }];
        if (seat === move.seat - 1) piece.animate([start, ...route.slice(0, -1), end], arrival);
        // A captured piece leaves once the mover arrives. Others make room just before.
        else if (start.transform !== end.transform) {
          const delay = seat + 1 === move.captured?.seat ? arrival : Math.max(0, arrival - capturing);
          piece.animate([start, end], { delay, duration: capturing, easing: 'ease', fill: 'backwards' });
        }
      });
    }
    return arrival + (move.captured ? capturing : 0);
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
