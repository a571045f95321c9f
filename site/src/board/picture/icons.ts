// Ladders, snakes, locks and pauses, for the picture and its legend. A square is 100 wide.
import type { Jump, Mark } from './features.ts';
import { arrowShape, ladderShape, snakeShape } from './shapes.ts';
import { halo, paint, ROUND, stroke, tag, type Attributes } from './svg.ts';

const line = (d: string, attributes: Attributes): string => tag('path', { d, fill: 'none', ...attributes });

function ladder(length: number): string {
  const { rails, rungs, rungDashes } = ladderShape(length);
  return [
    line(rungs, { ...stroke('ladder', 24), opacity: 0.8, 'stroke-dasharray': rungDashes }),
    line(rails, { ...stroke('ladder', 6), ...ROUND }),
    // The foot points the way, since a ladder along one row has no lower end.
    tag('circle', { r: 17, fill: paint('ladder') }),
    line('M-3-8 5 0-3 8', { ...stroke('square', 5), ...ROUND }),
  ].join('');
}

function snake(length: number, side: 1 | -1): string {
  const { body, spine } = snakeShape(length, side);
  return tag(
    'g',
    { fill: paint('slide'), ...ROUND },
    tag('path', { d: body, ...halo('square', 4) }),
    line(spine, { ...stroke('slide-spots', 6), 'stroke-dasharray': '2 16' }),
    line('M-20 0h-10m-6-5 6 5-6 5', stroke('slide', 2.5)),
    tag('path', { d: 'M14-9C6-20-22-16-22 0S6 20 14 9z' }),
    line('M-7-7h.1M-7 7h.1', { stroke: '#fff', 'stroke-width': 9 }),
    line('M-8-7h.1M-8 7h.1', { stroke: '#1e2a32', 'stroke-width': 4.5 }),
  );
}

function arrow(kind: Jump['kind'], length: number): string {
  const dashes = kind === 'slide' ? '26 8' : undefined;
  return line(arrowShape(length), { ...stroke(kind, 6), opacity: 0.6, 'stroke-dasharray': dashes });
}

/** A jump from the origin along the x axis. */
export function drawJump({ kind, from }: Jump, length: number, illustrated: boolean): string {
  if (!illustrated) return arrow(kind, length);
  return kind === 'ladder' ? ladder(length) : snake(length, from % 2 ? 1 : -1);
}

/** A mark in the bottom right of a square whose corner is the origin. */
export function drawMark(mark: Mark): string {
  if (mark.kind === 'skip') {
    const disc = tag('circle', { cx: 72, cy: 72, r: 19, fill: paint('skip') });
    return disc + line('M66 64v16M78 64v16', { ...stroke('square', 6), ...ROUND });
  }
  const type = { 'font-size': mark.roll > 99 ? 16 : 23, 'font-weight': 700, 'text-anchor': 'middle' };
  return [
    line('M62 62v-7a10 10 0 0 1 20 0v7', stroke('trap', 5)),
    tag('rect', { x: 54, y: 60, width: 36, height: 31, rx: 6, fill: paint('trap') }),
    tag('text', { x: 72, y: 84, fill: paint('square'), ...type }, mark.roll),
  ].join('');
}
