// How each kind of square looks. A square is 100 wide.

import { isJump, type Card, type EffectType, type Placement } from '@boardwright/engine';
import { drawSwatch, type Swatch } from './colours.ts';
import { arrowShape, ladderShape, snakeShape } from './shapes.ts';
import { escapeText, halo, paint, ROUND, stroke, tag, type Attributes, type Colour } from './svg.ts';

interface Icon<Own> {
  /**
   * A jump is drawn from the origin along the x axis, for `length`, and as an arrow if the board is `crowded`.
   * Anything else is a badge, about 40 wide and centred on (72, 72). No two differ in colour alone.
   */
  draw(placement: Own, length: number, crowded: boolean, decks?: string[]): string;
  /** The colour of its square. */
  tint?: Colour;
  /** How to read the drawing, where that says more than the engine's legend. */
  legend?(crowded: boolean, placement: Own): string | undefined;
  /** Follows its name in the list of what each square is worth. */
  note?(placement: Own): string;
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
  repeat: { draw: () => disc('ladder') + caption('×2', 72, 80, 22) },
  draw: {
    draw: ({ deck }, _length, _crowded, decks = []) => card(markDeck(deck, decks)),
    legend: (_, { deck }) => `Take a card from “${deck}”, and do what it says`,
    note: ({ deck }) => `draws from ${deck}`,
  },
  trap: {
    draw: ({ roll }) => padlock(abbreviateThrow(roll)),
    legend: (_, { roll }) => (typeof roll === 'number' ? undefined : `Stay until you roll ${roll}`),
    tint: 'violet-ground',
    note: ({ roll }) => `needs a roll of ${roll}`,
  },
  skip: { draw: () => disc('grey') + glyph('M66 64v16M78 64v16', 6), tint: 'grey-ground' },
  miss: {
    draw: ({ turns }) =>
      tag('rect', { x: 51, y: 54, width: 42, height: 36, rx: 10, fill: paint('grey') }) +
      glyph('M58 65v14M65 65v14', 4) +
      caption(String(turns), 80, 80, 23, 21),
    tint: 'grey-ground',
    legend: (_, { turns }) => `Miss ${turns} turns`,
    note: ({ turns }) => `costs ${turns} turns`,
  },
  wait: {
    draw: () =>
      disc('violet') + glyph('M64 61h16M64 83h16M66 61c0 11 12 11 12 22M78 61c0 11-12 11-12 22', 3.5),
    tint: 'violet-ground',
  },
  again: { draw: () => disc('good') + glyph('M81 76a10 10 0 1 1-1-10M82 59v9h-9', 4) },
  swap: {
    draw: (swap) => swapArrows(swap.with === 'leader'),
    legend: (_, swap) => `Change places with whoever is ${swap.with === 'leader' ? 'first' : 'last'}`,
    note: (swap) => `with whoever is ${swap.with === 'leader' ? 'first' : 'last'}`,
  },
  safe: {
    draw: () =>
      tag('path', { d: 'M72 52l17 6v13q0 15-17 22-17-7-17-22V58z', fill: paint('good') }) +
      glyph('M64 72l6 6 10-12', 4.5),
  },
  stop: {
    draw: () =>
      tag('path', { d: 'M64 53h16l11 11v16L80 91H64L53 80V64z', fill: paint('danger') }) +
      glyph('M62 72h20', 7),
  },
};

export const findIcon = ({ type }: Pick<Placement, 'type'>): Icon<Placement> => ICONS[type];

/** An `<svg>` of the icon alone, for a legend or a button. */
export function drawSample(placement: Placement, crowded = false, decks: string[] = []): string {
  const drawing = findIcon(placement).draw(placement, 105, crowded, decks);
  if (!isJump(placement)) return frameBadge(drawing);
  const transform =
    placement.type === 'ladder' ? 'translate(18 92)rotate(-45)' : 'translate(82 28)rotate(135)';
  return tag('svg', { viewBox: '0 0 110 110' }, tag('g', { transform }, drawing));
}

export const frameBadge = (drawing: string): string => tag('svg', { viewBox: '44 41 56 56' }, drawing);

/** The badge of a square that this throw leads to from the start. It has the start's colour. */
export function drawOpening(thrown: string): string {
  const tile = { x: 52, y: 56, width: 40, height: 33, rx: 7, fill: paint('terminus'), ...stroke('ink', 2.5) };
  return tag('rect', tile) + caption(abbreviateThrow(thrown), 72, 80, 22, 33, 'ink');
}

/** In a badge's place. A card that does what a square does has that square's icon. */
export function drawCardFace(face: Card, swatches: Swatch[]): string {
  const tile = (colour: Colour, text: string): string =>
    tag('rect', { x: 47, y: 44, width: 50, height: 50, rx: 8, fill: paint(colour) }) +
    caption(text, 72, 78, 26, 42);
  switch (face.type) {
    case 'forward':
      return tile('ladder', `+${face.steps}`);
    case 'back':
      return tile('danger', `−${face.steps}`);
    case 'to':
      return tile('ink', face.to === 'start' ? 'START' : String(face.to));
    case 'next': {
      const swatch = swatches.find(({ name }) => name === face.colour);
      return swatch ? drawSwatch(swatch, face.nth) : tile('grey', '→');
    }
    case 'nothing':
      return tile('grey', '–');
    default: {
      const isSkip = face.type === 'miss' && face.turns === 1;
      const placement = { ...face, square: 0, ...(isSkip && { type: 'skip' }) } as Placement;
      return findIcon(placement).draw(placement, 0, false);
    }
  }
}

/** What is on the back of a deck's cards: a letter, where there are several decks to tell apart. */
export const markDeck = (deck: string, decks: string[]): string =>
  decks.length > 1 && decks.includes(deck) ? String.fromCharCode(65 + decks.indexOf(deck)) : '?';

const line = (d: string, attributes: Attributes): string => tag('path', { d, fill: 'none', ...attributes });

function ladder(length: number): string {
  const { rails, rungs, rungDashes } = ladderShape(length);
  return [
    line(rungs, { ...stroke('ladder', 24), opacity: 0.8, 'stroke-dasharray': rungDashes }),
    line(rails, { ...stroke('square', 10), ...ROUND }),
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

/** As much of a throw as fits on a padlock. The legend has it in full. */
function abbreviateThrow(roll: number | string): string {
  const text = String(roll).replaceAll(' or ', ',').replace('doubles', '=');
  return text.length <= 5 ? text : '•••';
}

function padlock(text: string): string {
  return [
    line('M62 62v-7a10 10 0 0 1 20 0v7', stroke('violet', 5)),
    tag('rect', { x: 54, y: 60, width: 36, height: 31, rx: 6, fill: paint('violet') }),
    caption(text, 72, 84, 23),
  ].join('');
}

function card(back: string): string {
  const shape = { x: 57, y: 53, width: 30, height: 39, rx: 5, fill: paint('caution') };
  return tag('g', { transform: 'rotate(8 72 72)' }, tag('rect', shape), caption(back, 72, 82, 27));
}

/** Solid for a swap with the leader, and hollow for one with the last. */
function swapArrows(isSolid: boolean): string {
  const [ground, ink]: Colour[] = isSolid ? ['ink', 'square'] : ['square', 'ink'];
  return (
    tag('circle', { cx: 72, cy: 72, r: 18, fill: paint(ground), ...stroke('ink', 2.5) }) +
    line('M66 82V62m-5 5 5-5 5 5M78 62v20m-5-5 5 5 5-5', { ...stroke(ink, 3.5), ...ROUND })
  );
}

const disc = (colour: Colour): string => tag('circle', { cx: 72, cy: 72, r: 19, fill: paint(colour) });

const glyph = (d: string, width: number): string => line(d, { ...stroke('square', width), ...ROUND });

/** Figures on a badge, which shrink to fit `width`. */
function caption(
  text: string,
  x: number,
  y: number,
  largest: number,
  width = 32,
  ink: Colour = 'square',
): string {
  const size = Math.min(largest, Math.round(width / (0.65 * text.length)));
  const type = { 'font-size': size, 'font-weight': 700, 'text-anchor': 'middle' };
  return tag(
    'text',
    { x, y: y - Math.round((largest - size) / 3), fill: paint(ink), ...type },
    escapeText(text),
  );
}
