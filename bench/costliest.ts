// The costliest boards that the reader accepts, each in a way of its own.

/** Square: value, for each square from 2 to `last` − 1 to which `getValue` gives one. */
export function bySquare<Value>(
  last: number,
  getValue: (square: number) => Value | false,
): Record<number, Value> {
  const squares = Array.from({ length: last - 2 }, (_, index) => index + 2);
  const entries = squares.map((square) => [square, getValue(square)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** One copy of each of the cards that `write` gives for 1 to `count`. */
function listCards(count: number, write: (nth: number) => string): Record<string, number> {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [write(index + 1), 1]));
}

const crowded = bySquare(
  10_000,
  (square) => square % 3 === 0 && square < 9900 && square + (square % 2 ? 31 : -2),
);
/** A win needs 16 sixes in a row. */
export const WALLED = bySquare(1000, (square) => square >= 900 && square % 6 !== 4 && 2);

const LARGEST = { squares: 10_000, players: 10 };
const twentyDecks = Object.fromEntries(
  Array.from({ length: 20 }, (_, deck) => [
    `d${deck}`,
    { cards: listCards(1000, (nth) => (nth % 2 ? `forward ${nth}` : `back ${nth}`)) },
  ]),
);
const namedDice = Array.from(
  { length: 200 },
  (_, nth) => `1+3+5+6+7+8+10+${1 + (nth % 10)}+${1 + (Math.floor(nth / 10) % 10)}+${nth < 100 ? 4 : 9}`,
).join(' or ');
const swaps = (last: number): Record<number, string> =>
  bySquare(last, (square) => ['swap leader', 'swap last', 'again'][square % 3]);
const spin = (cards: Record<string, number>): object => ({ spin: { shuffle: 'always', cards } });

const listVariants = (count: number): object =>
  Object.fromEntries(Array.from({ length: count }, (_, nth) => [`v${nth}`, { skips: [2 + nth] }]));

export const COSTLIEST = {
  'games that outlast the cap, at 10 counts of players, with 12 variants': {
    squares: 1000,
    players: '1-10',
    jumps: WALLED,
    variants: listVariants(12),
  },
  '10,000 squares at 5 counts of players, with 3 variants': {
    squares: 10_000,
    players: '6-10',
    jumps: crowded,
    variants: listVariants(3),
  },
  '10,000 squares, 10 players, 3,300 jumps': { ...LARGEST, jumps: crowded },
  'the same without captures, on d100': {
    ...LARGEST,
    jumps: crowded,
    rules: { capture: 'none', dice: 'd100' },
  },
  'the same with blocks': { ...LARGEST, jumps: crowded, rules: { capture: 'block', dice: 'd100' } },
  '10,000 traps, 10 players': { ...LARGEST, traps: bySquare(10_000, () => 6) },
  '400 squares, 2 players, 130 skips': {
    squares: 400,
    skips: Object.values(bySquare(400, (square) => square % 3 === 0 && square)),
  },
  'games that outlast the cap, 10 players': { squares: 1000, players: 10, jumps: WALLED },
  'the same at the budget of rolls': {
    squares: 1000,
    players: 10,
    jumps: WALLED,
    rules: { dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6], rollAgainOn: 1 },
  },
  'the same with swaps and cancelled turns': {
    squares: 1000,
    players: 4,
    jumps: WALLED,
    effects: swaps(900),
    rules: { rollAgainOn: '1 or 2 or 3', thirdInARow: 'cancel' },
  },
  'the same on 10d10 told apart': {
    squares: 2400,
    players: 4,
    effects: bySquare(2400, (square) => (square > 1500 && square % 55 ? 'to 2' : 'swap last')),
    rules: { dice: '10d10', rollAgainOn: namedDice, thirdInARow: 'cancel' },
  },
  '10d10 told apart, with swaps': {
    squares: 2400,
    players: 10,
    effects: swaps(2400),
    rules: { dice: '10d10', rollAgainOn: namedDice, thirdInARow: 'forfeit' },
  },
  '10,000 swaps and extra turns': { squares: 10_000, players: 7, effects: swaps(10_000) },
  '2,400 squares of miss 100': {
    squares: 2400,
    players: 10,
    effects: { '2-2399': 'miss 100' },
    rules: { dice: 'd100' },
  },
  'miss 100 and cards that cost as much': {
    squares: 1200,
    players: 3,
    effects: { '2-1199': ['miss 100', 'draw spin'] },
    decks: spin(listCards(100, (nth) => `miss ${nth}`)),
    rules: { dice: 'd6', capture: 'swap', rollAgainOn: 6, thirdInARow: 'move' },
  },
  'the same on 100 squares': {
    squares: 100,
    players: 1,
    effects: { '2-99': ['miss 100', 'draw spin'] },
    decks: spin(listCards(100, (nth) => `miss ${nth}`)),
  },
  'runs of 150 repeats': {
    ...LARGEST,
    effects: bySquare(9900, (square) => square % 151 > 0 && 'repeat'),
    rules: { dice: 'd4' },
  },
  'a run of 2,000 repeats that leads back': {
    squares: 2100,
    players: 4,
    effects: bySquare(2100, (square) =>
      square < 2000 ? 'repeat' : square % 6 !== 4 && square < 2020 && 'to 1',
    ),
  },
  '10,000 card squares': {
    ...LARGEST,
    effects: { '2-9999': 'draw spin' },
    decks: spin({ 'forward 1': 1, 'back 1': 1, again: 1 }),
    rules: { rollAgainOn: 6, thirdInARow: 'forfeit' },
  },
  'the same for one player, on d20': {
    squares: 10_000,
    players: 1,
    effects: { '2-9999': 'draw spin' },
    decks: spin(listCards(8, (nth) => (nth > 1 ? `back ${nth}` : 'again'))),
    rules: { dice: 'd20' },
  },
  '20 decks of 1,000 cards': {
    ...LARGEST,
    effects: bySquare(10_000, (square) => square % 31 === 0 && `draw d${square % 20}`),
    decks: twentyDecks,
  },
  'the same in a short game': {
    squares: 320,
    players: 10,
    effects: bySquare(320, (square) => `draw d${square % 20}`),
    decks: twentyDecks,
  },
  'a spinner of 190 faces': {
    squares: 10_000,
    players: 1,
    decks: spin(listCards(190, (nth) => (nth > 2 ? `to ${52 * nth}` : ['again', 'forward 100'][nth - 1]))),
    rules: { deck: 'spin' },
  },
  'turns that hardly end': {
    squares: 200,
    players: 2,
    decks: spin({ again: 998, 'forward 6': 1, 'swap last': 1 }),
    rules: { deck: 'spin', finish: 'overshoot' },
  },
  'extra turns that go back and forth': {
    squares: 10_000,
    players: 1,
    effects: bySquare(10_000, (square) =>
      square % 5 ? 'again' : square > 300 && `to ${((square * 7919) % 9980) + 1}`,
    ),
    rules: { dice: 'd20', chain: 'stop' },
  },
  '10,000 waiting squares': {
    ...LARGEST,
    effects: bySquare(10_000, (square) => (square % 500 ? 'safe' : 'wait')),
  },
};
