// How each kind of square looks. A square is 100 wide.

import type { EffectType, Placement } from '@boardwright/engine';
import { arrowShape, ladderShape, snakeShape } from './shapes.ts';
import { halo, paint, ROUND, stroke, tag, type Attributes, type Colour } from './svg.ts';

interface Icon<Own> {
  /**
   * A jump is drawn from the origin along the x axis, for `length`, and as an arrow if the board is `crowded`.
   * Anything else is a badge centred on (72, 72) of its square.
   */
  draw(placement: Own, length: number, crowded: boolean): string;
  /** The colour of its square. */
  tint?: Colour;
  /** How to read the drawing, where that says more than the engine's legend. */
  legend?(crowded: boolean): string;
  /** Follows its name in the list of what each square is worth. */
  note?(placement: Own): string;
  /** The editor's labels for its fields, where their names will not do. */
  labels?: Partial<Record<string, string>>;
}

const ICONS: { [Type in EffectType]: Icon<Extract<Placement, { type: Type }>> } = {
  ladder: {
    draw: (_, length, crowded) => (crowded ? arrow('ladder', length) : ladder(length)),
    legend: (crowded) => (crowded ? 'Follow the solid arrow' : 'Climb from foot to top'),
  },
  slide: {
    draw: ({ square }, length, crowded) =>
      crowded ? arrow('slide', length, '26 8') : snake(length, square % 2 ? 1 : -1),
    legend: (crowded) => (crowded ? 'Follow the dashed arrow' : 'Slide from head to tail'),
  },
  trap: {
    draw: ({ roll }) => padlock(roll),
    tint: 'violet-ground',
    note: ({ roll }) => `needs a roll of ${roll}`,
    labels: { roll: 'Roll that frees it' },
  },
  skip: { draw: () => disc('grey', 'M66 64v16M78 64v16'), tint: 'grey-ground' },
};

export const findIcon = ({ type }: Pick<Placement, 'type'>): Icon<Placement> => ICONS[type];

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

function arrow(colour: Colour, length: number, dashes?: string): string {
  return line(arrowShape(length), { ...stroke(colour, 6), opacity: 0.6, 'stroke-dasharray': dashes });
}

function padlock(roll: number): string {
  const type = { 'font-size': roll > 99 ? 16 : 23, 'font-weight': 700, 'text-anchor': 'middle' };
  return [
    line('M62 62v-7a10 10 0 0 1 20 0v7', stroke('violet', 5)),
    tag('rect', { x: 54, y: 60, width: 36, height: 31, rx: 6, fill: paint('violet') }),
    tag('text', { x: 72, y: 84, fill: paint('square'), ...type }, roll),
  ].join('');
}

/** A coloured disc with a path stroked on it. */
const disc = (colour: Colour, d: string): string =>
  tag('circle', { cx: 72, cy: 72, r: 19, fill: paint(colour) }) +
  line(d, { ...stroke('square', 6), ...ROUND });
