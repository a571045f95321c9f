// The outlines of jumps, as SVG path data. Each is drawn from the origin along the x axis, then placed.
import { CELL, type Point } from './grid.ts';

export function place(from: Point, to: Point): { length: number; transform: string } {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return {
    length: Math.round(Math.hypot(across, down)),
    transform: `translate(${from.x} ${from.y})rotate(${Number(degrees.toFixed(2))})`,
  };
}

const RAIL = 12;
const RUNG_GAP = 26;

/** The rungs are the dashes of one wide stroke, so a long ladder costs no more than a short one. */
export function ladderShape(length: number): { rails: string; rungs: string; rungDashes: string } {
  const span = length - RUNG_GAP;
  const gap = span / Math.max(1, Math.round(span / RUNG_GAP));
  return {
    rails: `M0 ${-RAIL}H${length}M0 ${RAIL}H${length}`,
    rungs: `M${RUNG_GAP / 2 - 2} 0H${length - RUNG_GAP / 4}`,
    rungDashes: `5 ${(gap - 5).toFixed(2)}`,
  };
}

const MAX_BENDS = 8;
const POINTS_PER_BEND = 4;

/** From the first point to the last, rounding each corner between the middles of its sides. */
function curve(points: [number, number][]): string {
  const write = (point: number[]): string => point.map(Math.round).join();
  const middle = (index: number): number[] =>
    points[index].map((at, axis) => (at + points[index + 1][axis]) / 2);
  const corners = points.slice(1, -1).map((corner, index) => `Q${write(corner)} ${write(middle(index + 1))}`);
  return `M${write(points[0])}L${write(middle(0))}${corners.join('')}L${write(points[points.length - 1])}`;
}

/** A snake with its head at the origin and the tip of its tail at `length`. `side` is its first bend's. */
export function snakeShape(length: number, side: 1 | -1): { body: string; spine: string } {
  const bends = Math.min(MAX_BENDS, Math.max(2, Math.round(length / (1.1 * CELL))));
  const sway = side * Math.min(0.3 * CELL, length / 7);
  const steps = bends * POINTS_PER_BEND;
  // The neck straightens, so that it meets the head squarely.
  const offsetAt = (t: number): number => sway * Math.sin(t * bends * Math.PI) * Math.min(1, t * bends * 2);
  const edge = (outward: number): [number, number][] =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const t = step / steps;
      const heading = Math.atan2(offsetAt(t + 0.001) - offsetAt(t), length * 0.001);
      const girth = outward * 11 * (1 - t ** 3);
      return [t * length - girth * Math.sin(heading), offsetAt(t) + girth * Math.cos(heading)];
    });
  const back = curve(edge(-1).reverse()).replace('M', 'L');
  return { body: `${curve(edge(1))}${back}Z`, spine: curve(edge(0).slice(0, -2)) };
}

/** What stands for a jump on a board too crowded for ladders and snakes. */
export const arrowShape = (length: number): string => `M0 0H${length}m-22-14 22 14-22 14`;
