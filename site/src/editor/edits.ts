// Changes to a board. They refuse only what a board cannot express; the engine's reader judges the rest.
import {
  addPlacement,
  EFFECTS,
  formatRanges,
  isJump,
  listAllPlacements,
  listColours,
  normalizePhrase,
  parseEffect,
  placeJump,
  PRESETS,
  removePlacement,
  ruleChanges,
  withPlacements,
  writeEffect,
} from '@boardwright/engine';
import type { Board, Deck, Effect, Placement, Rules } from '@boardwright/engine';
import { BLANK, refusePhrase, validate, type Refusal } from './draft.ts';

export const listOnSquare = (board: Board, square: number): Placement[] =>
  listAllPlacements(board).filter((placement) => placement.square === square);

/** The jump that starts on a square, or else the first that ends there. */
export function findJump(board: Board, square: number): Extract<Placement, { to: number }> | undefined {
  const jumps = listAllPlacements(board).filter(isJump);
  return jumps.find((jump) => jump.square === square) ?? jumps.find(({ to }) => to === square);
}

/** Takes off a square's own effects. If it has none, takes off a jump that ends there. */
export function clearSquare(board: Board, square: number): Board {
  const own = listOnSquare(board, square);
  const arriving = own.length === 0 && findJump(board, square);
  return (arriving ? [arriving] : own).reduce(removePlacement, board);
}

export function setEffect(board: Board, square: number, effect: Effect): Board | Refusal {
  if (isJump(effect) && effect.to === square)
    return { refusal: 'A jump cannot end on the square where it starts.' };
  // A value may be as it was typed, and a board would pass over a phrase that means nothing.
  const phrase = writeEffect(effect);
  const parsed = isJump(effect) ? effect : parseEffect(phrase, square, board.rules.start);
  if (!parsed) return refusePhrase(phrase);
  const changed = addPlacement('deck' in parsed ? withDeck(board, parsed.deck) : board, {
    ...parsed,
    square,
  });
  return refuseConverted(changed) ?? changed;
}

/** A preset may turn one kind of square into another as the board is read, which would lose the first. */
function refuseConverted(board: Board): Refusal | undefined {
  const read = validate({ ...BLANK, board });
  if ('refusal' in read) return undefined;
  const kept = new Set(listAllPlacements(read.board).map(({ type, square }) => `${type} ${square}`));
  const lost = listAllPlacements(board).filter(({ type, square }) => !kept.has(`${type} ${square}`));
  if (lost.length === 0) return undefined;
  const { noun } = EFFECTS[lost[0].type];
  return {
    refusal: `The ${board.rules.preset} rules have no ${noun}s. Choose other rules, or another effect for ${nameSquares(lost)}.`,
  };
}

const nameSquares = (placements: Placement[]): string =>
  `${placements.length > 1 ? 'squares' : 'square'} ${formatRanges(placements.map(({ square }) => square).sort((a, b) => a - b))}`;

/** Moves the end of a jump that is on `origin`. If there is none, draws a new jump from there. */
export function dragJump(board: Board, origin: number, target: number): Board | Refusal {
  const jump = findJump(board, origin);
  const starting = jump?.square === origin ? jump : undefined;
  const from = starting ? target : (jump?.square ?? origin);
  // A slip of the hand must not replace another move.
  const other = listOnSquare(board, from).find((each) => EFFECTS[each.type].slot === 'move');
  if (other && !isJump(other))
    return { refusal: `Square ${from} has a move already: ${writeEffect(other)}. Remove that first.` };
  if (other && starting)
    return { refusal: `A jump already starts on ${target}. Move or remove that one first.` };
  return starting
    ? setEffect(removePlacement(board, starting), from, placeJump(from, starting.to))
    : setEffect(board, from, placeJump(from, target));
}

export const findColour = (board: Board, square: number): string | undefined =>
  [...listColours(board)].find(([, squares]) => squares.includes(square))?.[0];

/** An empty name takes the colour off. Colours that repeated stay on their squares, but no longer repeat. */
export function setColour(board: Board, square: number, name: string): Board {
  if (normalizePhrase(name) === (findColour(board, square) ?? '')) return board;
  const colours = new Map(
    [...listColours(board)].map(([colour, squares]) => [colour, squares.filter((each) => each !== square)]),
  );
  if (name) colours.set(name, [...(colours.get(name) ?? []), square]);
  return { ...board, colours: Object.fromEntries([...colours].filter(([, squares]) => squares.length > 0)) };
}

export function setLabel(board: Board, square: number, label: string): Board {
  const labels = Object.entries<string>({ ...board.labels, [square]: label }).filter(([, text]) => text);
  return { ...board, labels: Object.fromEntries(labels) };
}

/** As in a file, the options in which `from` differs from its preset stay, and the new one supplies the rest. */
export function changePreset(board: Board, preset: Rules['preset'], from: Rules): Board | Refusal {
  const own = ruleChanges(PRESETS[from.preset], from).map(({ option, after }) => [option, after] as const);
  const changed = { ...board, rules: { ...PRESETS[preset], ...Object.fromEntries(own) } };
  return refuseConverted(changed) ?? changed;
}

export type Pair = [phrase: string, number: number];

export function setOpenings(board: Board, openings: Pair[]): Board | Refusal {
  const opening = Object.fromEntries(openings);
  if (Object.keys(opening).length < openings.length)
    return { refusal: 'That throw is an opening already. Change its square, or pick another throw.' };
  return { ...board, rules: { ...board.rules, opening: openings.length > 0 ? opening : undefined } };
}

/** The reader refuses a deck without cards, so a new one has these. */
const FIRST_CARDS = { 'forward 2': 1, 'back 1': 1 };

export function nameNewDeck({ decks = {} }: Board, stem: string): string {
  let name = stem;
  for (let count = 2; Object.hasOwn(decks, name); count++) name = `${stem}-${count}`;
  return name;
}

export const setDeck = (board: Board, name: string, deck: Deck): Board => ({
  ...board,
  decks: { ...board.decks, [name]: deck },
});

/** Adds the deck if the board lacks it. */
export const withDeck = (board: Board, name: string): Board =>
  Object.hasOwn(board.decks ?? {}, name)
    ? board
    : setDeck(board, name, { shuffle: 'empty', cards: FIRST_CARDS });

/** The copies of a card that is listed twice add up. */
export function setCards(board: Board, name: string, { shuffle }: Deck, cards: Pair[]): Board | Refusal {
  if (cards.every(([, copies]) => copies === 0))
    return { refusal: 'A deck needs a card. Add another first, or remove the deck.' };
  const totals = new Map<string, number>();
  for (const [card, copies] of cards) totals.set(card, (totals.get(card) ?? 0) + copies);
  return setDeck(board, name, { shuffle, cards: Object.fromEntries(totals) });
}

const listDrawing = (board: Board, name: string): Placement[] =>
  listAllPlacements(board).filter((each) => 'deck' in each && each.deck === name);

/** The squares and the rule that draw from it follow. */
export function renameDeck(board: Board, name: string, typed: string): Board | Refusal {
  const { decks = {}, rules } = board;
  const renamed = normalizePhrase(typed);
  if (renamed !== name && Object.hasOwn(decks, renamed))
    return { refusal: `There is a deck called ${renamed} already. Pick another name.` };
  // On its own, so that a bad name is one mistake, and not one for each square.
  const read = validate({ ...BLANK, board: withDeck(BLANK.board, renamed) });
  if ('refusal' in read) return read;
  const follow = (each: string): string => (each === name ? renamed : each);
  return withPlacements(
    {
      ...board,
      decks: Object.fromEntries(Object.entries(decks).map(([each, deck]) => [follow(each), deck])),
      rules: { ...rules, deck: rules.deck && follow(rules.deck) },
    },
    listAllPlacements(board).map((each) => ('deck' in each ? { ...each, deck: follow(each.deck) } : each)),
  );
}

export function removeDeck(board: Board, name: string): Board {
  const { decks = {}, rules } = board;
  return {
    ...listDrawing(board, name).reduce(removePlacement, board),
    decks: Object.fromEntries(Object.entries(decks).filter(([each]) => each !== name)),
    rules: { ...rules, deck: rules.deck === name ? undefined : rules.deck },
  };
}

/** What draws from a deck: `every turn`, `squares 4 and 9`. */
export function listDeckUses(board: Board, name: string): string[] {
  const drawing = listDrawing(board, name);
  return [
    ...(board.rules.deck === name ? ['every turn'] : []),
    ...(drawing.length > 0 ? [nameSquares(drawing)] : []),
  ];
}
