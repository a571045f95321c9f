// A throw is what a trap, an opening or an extra roll asks of the dice.
import { explainImpossibleRoll, listTotals, nameDice, parseDice, type DiceNotation } from './dice.ts';

/** A total, or text: the dice in rising order (`3+6`), `doubles`, or several of these joined by ` or `. */
export type Throw = number | string;

/** All the results of the dice that a board does not tell apart. `dice` is one of them, if it tells any apart. */
export interface Roll {
  total: number;
  dice?: number[];
  odds: number;
}

const sum = (dice: readonly number[]): number => dice.reduce((a, b) => a + b, 0);
const toDice = (part: string): number[] =>
  part
    .split('+')
    .map(Number)
    .sort((a, b) => a - b);

/** In its one spelling, or undefined if the text is no throw. */
export function parseThrow(written: string): Throw | undefined {
  const parts = written
    .toLowerCase()
    .trim()
    .split(/\s+or\s+/)
    .map((part) => part.replace(/ ?\+ ?/g, '+'));
  if (!parts.every((part) => /^(doubles?|\d{1,6}(\+\d{1,6}){0,20})$/.test(part))) return undefined;
  const text = [...new Set(parts.map((part) => (part[0] === 'd' ? 'doubles' : toDice(part).join('+'))))].join(
    ' or ',
  );
  return /^\d+$/.test(text) ? Number(text) : text;
}

export const listParts = (wanted: Throw): string[] => String(wanted).split(' or ');

/** The parts of a throw that this roll makes. */
function listNames({ total, dice }: Pick<Roll, 'total' | 'dice'>): string[] {
  if (!dice) return [String(total)];
  return [String(total), dice.join('+'), ...(dice.every((face) => face === dice[0]) ? ['doubles'] : [])];
}

export function isThrow(wanted: Throw, roll: Pick<Roll, 'total' | 'dice'>): boolean {
  if (typeof wanted === 'number') return wanted === roll.total;
  const names = listNames(roll);
  return listParts(wanted).some((part) => names.includes(part));
}

/** `isThrow` for every roll at once, 1 or 0, since a board may have thousands of throws and hundreds of rolls. */
export function createThrowMatcher(rolls: readonly Roll[]): (wanted: Throw) => Uint8Array {
  const byName = new Map<string, number[]>();
  rolls.forEach((roll, outcome) => {
    for (const name of listNames(roll)) byName.set(name, [...(byName.get(name) ?? []), outcome]);
  });
  return (wanted) => {
    const matches = new Uint8Array(rolls.length);
    for (const part of listParts(wanted)) for (const outcome of byName.get(part) ?? []) matches[outcome] = 1;
    return matches;
  };
}

/** Why the dice cannot make the throw or one of its parts, if they cannot. */
export function explainImpossibleThrow(notation: DiceNotation, wanted: Throw): string | undefined {
  const { count, faces } = parseDice(notation);
  const explain = (part: string): string | undefined => {
    if (/^\d+$/.test(part)) return explainImpossibleRoll(notation, Number(part));
    const name = nameDice(notation);
    if (count === 1) return `${name} is one die, and ${part} needs several`;
    if (part === 'doubles') return undefined;
    if (toDice(part).length !== count) return `${name} is ${count} dice, and ${part} is not`;
    return toDice(part).every((face) => faces.includes(face))
      ? undefined
      : `${name} has only the faces 1–${faces.length}`;
  };
  return listParts(wanted).map(explain).find(Boolean);
}

/** The results that `throws` can tell apart, by rising total. Without dice or doubles among them, these are the totals. */
export function listRolls(notation: DiceNotation, throws: Iterable<Throw>): Roll[] {
  const { count, faces } = parseDice(notation);
  const totals = listTotals({ count, faces });
  const parts = new Set([...new Set(throws)].flatMap(listParts));
  const doubles = parts.has('doubles') ? faces.map((face) => new Array(count).fill(face).join('+')) : [];
  const named = new Set([...doubles, ...[...parts].filter((part) => part.includes('+'))]);
  if (named.size === 0) return [...totals].map(([total, odds]) => ({ total, odds }));

  const results = faces.length ** count;
  const special = [...named].sort().map(toDice);
  return [...totals].flatMap(([total, odds]) => {
    const own = special.filter((dice) => sum(dice) === total);
    const left = Math.round(odds * results) - sum(own.map(countOrders));
    const rolls = own.map((dice) => ({ total, dice, odds: countOrders(dice) / results }));
    for (const dice of left > 0 ? listDice(count, total, faces.length) : [])
      if (!named.has(dice.join('+'))) return [...rolls, { total, dice, odds: left / results }];
    return rolls;
  });
}

/** In how many orders the same dice can fall. */
function countOrders(dice: readonly number[]): number {
  return Math.round(
    dice.reduce((orders, face, index) => (orders * (index + 1)) / (index + 1 - dice.indexOf(face)), 1),
  );
}

/** Every way for `count` dice of at most `highest` to make `total`, each in rising order. */
function* listDice(count: number, total: number, highest: number): Generator<number[]> {
  if (count === 0) return yield [];
  for (let last = Math.ceil(total / count); last <= Math.min(highest, total - count + 1); last++)
    for (const rest of listDice(count - 1, total - last, last)) yield [...rest, last];
}

/** Which of `rolls` a script means by `9` or `4+5`, or else why it means none. */
export function findRoll(
  notation: DiceNotation,
  rolls: readonly Roll[],
  written: number | string,
): number | string {
  const thrown = parseThrow(String(written));
  if (thrown === undefined || /[a-z]/.test(String(thrown))) return 'the game needs a roll, such as 9 or 4+5';
  const reason = explainImpossibleThrow(notation, thrown);
  if (reason) return reason;
  const total = sum(toDice(String(thrown)));
  if (typeof thrown === 'number' && rolls[0].dice)
    return `this board tells the dice apart; write each, as in ${rolls.findLast((roll) => roll.total === total)?.dice?.join('+')}`;
  const own = rolls.findIndex(({ dice }) => dice?.join('+') === thrown);
  // Whatever no throw names comes last among the rolls of its total.
  return own >= 0 ? own : rolls.findLastIndex((roll) => roll.total === total);
}
