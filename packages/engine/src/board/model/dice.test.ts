import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { compileDice, Dealer, DICE } from '../play/chances.ts';
import { listTotals, parseDice } from './dice.ts';
import { listRolls } from './throws.ts';

function chiSquared(totals, draw, draws) {
  const seen = new Map();
  for (let i = 0; i < draws; i++) {
    const total = draw(i);
    seen.set(total, (seen.get(total) ?? 0) + 1);
  }
  expect([...seen.keys()].filter((total) => !totals.has(total))).toEqual([]);
  const common = [...totals].filter(([, chance]) => chance * draws >= 5);
  const sum = common.reduce(
    (all, [total, p]) => all + ((seen.get(total) ?? 0) - p * draws) ** 2 / (p * draws),
    0,
  );
  return (sum - common.length) / Math.sqrt(2 * common.length);
}

test('two dice total 7 one time in six', () => {
  expect(listTotals(parseDice('2d6')).get(7)).toBe(1 / 6);
  expect([...listTotals(parseDice([1, 1, 2, 5]))]).toEqual([
    [1, 0.5],
    [2, 0.25],
    [5, 0.25],
  ]);
});

test.each([['d6'], ['d100'], ['3d6'], ['10d10'], [[1, 1, 2, 3]]])(
  '%s rolls each total as often as it should',
  (notation) => {
    const rolls = listRolls(notation, []);
    const dealer = new Dealer([compileDice(notation, rolls)], Random.stream(1, 'test'));
    expect(
      chiSquared(listTotals(parseDice(notation)), () => rolls[dealer.draw(DICE)].total, 200_000),
    ).toBeLessThan(4);
  },
);

test.each([
  ['2d6', '3+6 or 4+5 or doubles'],
  ['7d6', '1+2+3+3+4+5+6 or 1+2+2+4+4+5+6 or 1+2+3+4+4+5+6'],
])('%s tells %s from the other ways to roll the same total', (notation, wanted) => {
  const dice = compileDice(notation, listRolls(notation, [wanted]));
  const dealer = new Dealer([dice], Random.stream(1, 'test'));
  expect(chiSquared(new Map(dice.odds.entries()), () => dealer.draw(DICE), 200_000)).toBeLessThan(4);
});

test('the first rolls of neighbouring seeds are unrelated', () => {
  const dice = [compileDice('d6', listRolls('d6', []))];
  const first = (seed) => 1 + new Dealer(dice, Random.stream(seed, 'test')).draw(DICE);
  const pairs = new Map(Array.from({ length: 36 }, (_, pair) => [pair, 1 / 36]));
  expect(chiSquared(pairs, (i) => 6 * (first(2 * i) - 1) + first(2 * i + 1) - 1, 5000)).toBeLessThan(4);
});

test('the few draws that would favour low numbers are thrown away', () => {
  const random = new Random([0, 0, 0, 0]);
  const script = [0, -1];
  random.bits = () => script.shift();
  expect(random.below(6)).toBe(5);
});

test('the generator is sfc32', () => {
  // Worked from the definition with 32-bit arithmetic on big integers.
  let [a, b, c, counter] = [1n, 2n, 3n, 4n];
  const word = (value) => BigInt.asUintN(32, value);
  const random = new Random([1, 2, 3, 4]);
  for (let i = 0; i < 100; i++) {
    const output = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word((word(c << 21n) | (c >> 11n)) + output)];
    expect(random.bits() >>> 0).toBe(Number(output));
  }
});
