// What the picture's drawings mean, for a page's legend and for the key of a saved picture.
import {
  capitalize,
  describeCard,
  EFFECT_TYPES,
  EFFECTS,
  formatList,
  formatNumber,
  listColours,
  listPlacements,
  parseCard,
  pluralize,
  type Board,
  type Placement,
} from '@boardwright/engine';
import { drawSwatch, listSwatches, MAX_COLOURS, type Swatch } from './colours.ts';
import { chooseDetail, MAX_LABELS } from './draw.ts';
import { drawCardFace, drawOpening, drawSample, findIcon, frameBadge, markDeck } from './icons.ts';

export interface LegendEntry {
  /** An `<svg>` element. */
  icon: string;
  name: string;
  meaning: string;
}

export interface DeckLegend {
  title: string;
  about: string;
  cards: LegendEntry[];
}

// These limits bound the size of a page, whatever is uploaded.
const MAX_VARIANTS = 20;
const MAX_CARDS = 120;

/** Tells the entries of one kind apart: ` on 3, 9…`. */
function locate(placements: Placement[]): string {
  const squares = placements.slice(0, 2).map(({ square }) => square);
  return ` on ${squares.join(', ')}${placements.length > 2 ? '…' : ''}`;
}

/** One entry for each kind of square, or for each of its variants that reads differently; then the openings. */
export function explainSquares(board: Board): LegendEntry[] {
  const placements = listPlacements(board);
  const { crowded } = chooseDetail(placements);
  const decks = Object.keys(board.decks ?? {});
  const explain = (placement: Placement): string =>
    findIcon(placement).legend?.(crowded, placement) ?? capitalize(EFFECTS[placement.type].legend);
  const effects = EFFECT_TYPES.flatMap((type) => {
    const variants = new Map<string, Placement[]>();
    for (const placement of placements.filter((each) => each.type === type)) {
      const alike = variants.get(explain(placement));
      if (alike) alike.push(placement);
      else variants.set(explain(placement), [placement]);
    }
    return [...variants].slice(0, MAX_VARIANTS).map(([meaning, alike]) => ({
      icon: drawSample(alike[0], crowded, decks),
      name: pluralize(alike.length, EFFECTS[type].noun) + (variants.size > 1 ? locate(alike) : ''),
      meaning,
    }));
  });
  const openings = Object.entries(board.rules.opening ?? {}).map(([thrown, square]) => ({
    icon: frameBadge(drawOpening(thrown)),
    name: 'Flying start',
    meaning: `Roll ${thrown} from the start to go to ${nameSquare(board, square)}`,
  }));
  return [...effects, ...openings.slice(0, MAX_VARIANTS)];
}

export const explainColours = (board: Board): LegendEntry[] =>
  listSwatches(board).map((swatch) => ({
    icon: frameBadge(drawSwatch(swatch)),
    name: capitalize(swatch.name),
    meaning: pluralize(swatch.squares.length, 'square'),
  }));

export function explainDecks(board: Board): DeckLegend[] {
  const decks = Object.entries(board.decks ?? {});
  const names = decks.map(([name]) => name);
  const swatches = listSwatches(board);
  const most = Math.floor(MAX_CARDS / decks.length);
  return decks.map(([name, { cards, shuffle }]) => {
    const kinds = Object.entries(cards);
    const total = kinds.reduce((sum, [, copies]) => sum + copies, 0);
    const isSpinner = shuffle === 'always';
    const about = [
      name === board.rules.deck && 'Take one on every turn.',
      isSpinner
        ? 'Every draw is from all of them, as on a spinner.'
        : `${pluralize(total, 'card')}, shuffled at the start and when they run out.`,
      kinds.length > most && `The board file has the ${formatNumber(kinds.length - most)} other kinds.`,
    ];
    return {
      title: `The “${name}” cards${names.length > 1 ? ` (${markDeck(name, names)})` : ''}`,
      about: about.filter(Boolean).join(' '),
      cards: kinds.slice(0, most).map(([phrase, copies]) => ({
        ...explainCard(board, phrase, swatches),
        meaning: isSpinner ? `${formatNumber(copies)} in ${formatNumber(total)}` : pluralize(copies, 'card'),
      })),
    };
  });
}

/** A card's face, and what it says. */
export function explainCard(
  board: Board,
  phrase: string,
  swatches: Swatch[] = listSwatches(board),
): Omit<LegendEntry, 'meaning'> {
  const card = parseCard(phrase) ?? { type: 'nothing' };
  const label = card.type === 'to' && board.labels?.[card.to];
  return {
    icon: frameBadge(drawCardFace(card, swatches)),
    name: capitalize(describeCard(card)) + (label ? ` (${label})` : ''),
  };
}

export function nameSquare({ labels }: Board, square: number): string {
  return labels?.[square] ? `${square} (${labels[square]})` : String(square);
}

/** What a crowded picture leaves out, in a sentence, or nothing. */
export function describeOmissions(board: Board): string {
  const placements = listPlacements(board);
  const { jumps, badges } = chooseDetail(placements);
  const counts: [number, string][] = [
    [placements.length - jumps.length - badges.length, 'special squares'],
    [listColours(board).size - MAX_COLOURS, 'colours'],
    [Object.keys(board.labels ?? {}).length - MAX_LABELS, 'labels'],
  ];
  const omitted = counts.flatMap(([count, what]) =>
    count > 0 ? `${formatNumber(count)} of its ${what}` : [],
  );
  return omitted.length > 0
    ? `This board is too crowded to draw whole. The picture leaves out ${formatList(omitted, 'and')}; the board file has them all.`
    : '';
}
