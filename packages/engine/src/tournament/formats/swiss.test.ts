import { describe, expect, test } from 'vitest';
import { analysed, reported, scheduled } from '../../../test/tournament-plans.ts';
import { Random } from '../../core/random.ts';
import { everybody } from './pairings.ts';
import { matchEntrants, measureSideNeed } from './swiss-matching.ts';

const falling = (count) => everybody(count).map((index) => 2400 - index);
const pairs = ({ games }) => games.map((game) => game.toSorted().join(''));

/** Plays every round, with winners by `pick`. */
function playOut(field, settings, pick) {
  for (let results = []; ;) {
    const { rounds, playedCount, gameCount } = scheduled('swiss', field, { ...settings, results });
    if (playedCount === gameCount) return { rounds, results };
    results = [...results, ...rounds.at(-1).games.map((game) => `${pick([...game])}@${rounds.length}`)];
  }
}
const byLuck = (random) => (game) => random.shuffle(game).join(random.below(5) === 0 ? '=' : '>');

test('round 1 sets the top half against the bottom half, and the lowest has the bye', () => {
  const { rounds, roundCount, points } = scheduled('swiss', [1500, 1900, 1300, 1800, 1700, 1400, 1600]);
  expect([pairs(rounds[0]), rounds[0].byes, rounds.length, roundCount]).toEqual([
    ['BG', 'AD', 'EF'],
    ['C'],
    1,
    3,
  ]);
  expect(points.bye).toBe(1);
});

test.each([
  [5, 5],
  [6, 5],
  [8, 7],
  [17, 6],
  [140, 5],
])('%i entrants play %i rounds with no second meeting or bye', (count, roundCount) => {
  for (let seed = 0; seed < (count < 10 ? 12 : 1); seed++) {
    const { rounds } = playOut(falling(count), { rounds: roundCount }, byLuck(Random.stream(seed, 'swiss')));
    const byes = rounds.flatMap((round) => round.byes);
    expect(new Set(rounds.flatMap(({ games }) => games.map((game) => String(game.toSorted())))).size).toBe(
      roundCount * (count >> 1),
    );
    expect([byes.length, new Set(byes).size]).toEqual([roundCount * (count % 2), byes.length]);
  }
});

test.each([16, 300])(
  'none of %i has one side three times running or more, even if the first mover always wins',
  (count) => {
    const { rounds } = playOut(falling(count), { rounds: 6 }, (game) => game.join('>'));
    for (const name of rounds[0].games.flat()) {
      const sides = rounds
        .map(({ games }) => games.find((game) => game.includes(name)).indexOf(name))
        .join('');
      expect(sides).not.toMatch(/000|111/);
      expect(sides.replaceAll('0', '').length).toBeOneOf([2, 3, 4]);
    }
  },
);

test('the matching is as good as the best of all pairings', () => {
  const listPairings = ([first, ...rest]) =>
    first
      ? rest.flatMap((other) =>
          listPairings(rest.filter((each) => each !== other)).map((games) => [[first, other], ...games]),
        )
      : [[]];
  const measure = (games) =>
    games.reduce(
      (sum, [a, b]) =>
        sum +
        1e6 * a.met.has(b.entrant) +
        1e3 * (measureSideNeed(a) * measureSideNeed(b) === 4) +
        (a.points - b.points) ** 2,
      0,
    );
  for (let seed = 0; seed < 60; seed++) {
    const random = Random.stream(seed, 'matching');
    const ranked = everybody(8)
      .map(() => random.below(6))
      .sort((a, b) => b - a)
      .map((points, entrant) => ({
        entrant,
        points,
        met: new Set(),
        sides: everybody(3).map(() => 2 * random.below(2) - 1),
      }));
    for (let round = 0; round < 3; round++)
      random.shuffle([...ranked]).forEach((each, at, all) => each.met.add(all[at ^ 1].entrant));
    const { games } = matchEntrants(ranked, 1);
    expect(measure(games.map((game) => game.map((entrant) => ranked[entrant])))).toBe(
      Math.min(...listPairings(ranked).map(measure)),
    );
  }
});

describe('a corrected result', () => {
  const FIRST = ['A>E@1', 'B>F@1', 'C>G@1', 'D>H@1'];
  const CORRECTED = FIRST.with(0, 'E>A@1');

  test('leaves a later game that has a result, and the others are paired round it for good', () => {
    const [top] = scheduled('swiss', falling(8), { results: FIRST }).rounds[1].games;
    const results = [...CORRECTED, `${top.join('>')}@2`];
    const round = scheduled('swiss', falling(8), { results }).rounds[1];
    expect([top.includes('A'), round.games]).toEqual([true, expect.arrayContaining([top])]);
    expect(reported('swiss', falling(8), { results })).toMatchObject([{ code: 'pairing-moved', line: 5 }]);
    for (const game of round.games.filter((_, at) => !round.outcomes[at])) {
      results.push(`${game.join('>')}@2`);
      expect(scheduled('swiss', falling(8), { results }).rounds[1].games).toEqual(round.games);
    }
    expect(reported('swiss', falling(8), { results })).toEqual([]);
  });
});

test.each([
  [['A>C'], 'needs its round'],
  [['A>C@1', 'A>B@2'], 'in round 1 has no result; enter that first'],
  [['A>C@1', 'A>D@1'], 'nobody plays twice in a round'],
  [['A>C@1', 'B>D@1', 'A>C@2'], 'meet in round 1, not in round 2'],
  [['A>B@3'], 'there are only 2; correct it, or raise rounds'],
])('the results %j are refused', (results, words) => {
  expect(reported('swiss', falling(4), { results })).toMatchObject([
    { severity: 'error', message: expect.stringContaining(words) },
  ]);
});

test('the forecast of four is that of a bracket, since the winners meet', () => {
  const { forecast } = analysed('swiss', [1900, 1500, 1500, 1500], { games: 4000 });
  const [low, high] = forecast[0].titleRateInterval;
  expect([low < (10 / 11) ** 2, (10 / 11) ** 2 < high]).toEqual([true, true]);
});

test('a forecast that must play fewer tournaments says so', () => {
  const settings = { budget: 5e6, games: 1000 };
  const { simulation } = analysed('swiss', 20, settings);
  expect(simulation).toEqual({ games: expect.toSatisfy((games) => games < 1000), seed: 1, asked: 1000 });
  expect(reported('swiss', 20, settings)).toMatchObject([{ code: 'forecast-small', severity: 'note' }]);
  expect(analysed('bracket', 20, settings).formats.at(-1).games).toBe(simulation.games);
});
