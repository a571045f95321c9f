import { describe, expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { bracketPairings, runBracket, seedBracket } from './bracket.ts';
import { runKnockout } from './knockout.ts';
import { everybody } from './pairings.ts';
import { measureBalance, neverMeet, roundRobin, tableColours } from './round-robin.ts';
import { measureShape } from './shape.ts';

const FIELDS = everybody(199).map((index) => index + 2);
const EVEN = FIELDS.filter((n) => n % 2 === 0);
const ODD = FIELDS.filter((n) => n % 2 === 1);

const gamesOf = (rounds) => rounds.flatMap(({ games }) => games);
const byesOf = (rounds) => rounds.flatMap(({ byes }) => byes);
const countsOf = (rounds) => ({
  roundCount: rounds.length,
  gameCount: gamesOf(rounds).length,
  byeCount: byesOf(rounds).length,
});
const letters = (entrants) => entrants.map((entrant) => String.fromCharCode(65 + entrant)).join('');
const seating = ({ games, byes }) =>
  `${letters(byes)} ${letters(games.map(([top]) => top))}/${letters(games.map(([, bottom]) => bottom))}`.trim();
const numbered = (rounds) =>
  rounds.map(({ games }) => games.map(([a, b]) => `${a + 1}-${b + 1}`).join(' ')).join(' | ');
const distinctPairs = (rounds) =>
  new Set(gamesOf(rounds).map(([a, b]) => Math.min(a, b) * 1000 + Math.max(a, b))).size;

function placesEverybodyOnce({ games, byes }, n) {
  const times = new Uint8Array(n);
  for (const [a, b] of games) [times[a], times[b]] = [times[a] + 1, times[b] + 1];
  for (const entrant of byes) times[entrant]++;
  return 2 * games.length + byes.length === n && times.every((each) => each === 1);
}

describe('round robins', () => {
  test.each([
    ['table', 10, ['ABCDE/FGHIJ', 'FABCD/GHIJE']],
    ['table', 7, ['A BCD/EFG', 'E ABC/FGD']],
    ['anchor', 8, ['ABCD/EFGH', 'AEBC/FGHD']],
  ] as const)('%s seats %i as in the diagram', (format, n, diagram) => {
    expect(roundRobin(format, n).slice(0, 2).map(seating)).toEqual(diagram);
  });

  test("berger gives the rows of Berger's tables", () => {
    expect(numbered(roundRobin('berger', 4))).toBe('1-4 2-3 | 4-3 1-2 | 2-4 3-1');
    expect(numbered(roundRobin('berger', 6))).toBe(
      '1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1',
    );
  });

  test('in an odd berger, whoever would meet the missing entrant rests', () => {
    const rounds = roundRobin('berger', 5);
    expect(numbered(rounds)).toBe('2-5 3-4 | 5-3 1-2 | 3-1 4-5 | 1-4 2-3 | 4-2 5-1');
    expect(letters(byesOf(rounds))).toBe('ADBEC');
  });

  test.each([
    ['anchor', FIELDS],
    ['berger', FIELDS],
    ['table', ODD],
  ] as const)(
    '%s pairs everybody with everybody exactly once',
    (format, fields) => {
      for (const n of fields) {
        const rounds = roundRobin(format, n);
        const counts = { roundCount: n - 1 + (n % 2), gameCount: (n * (n - 1)) / 2, byeCount: n * (n % 2) };
        expect(countsOf(rounds)).toEqual(counts);
        expect(distinctPairs(rounds)).toBe(counts.gameCount);
        expect(rounds.every((round) => placesEverybodyOnce(round, n))).toBe(true);
        expect(measureShape({ format, byes: 'random' }, n)).toMatchObject({ ...counts, neverMeetCount: 0 });
      }
    },
    30_000,
  );

  test('an odd anchor is a table', () => {
    for (const n of ODD) expect(numbered(roundRobin('anchor', n))).toBe(numbered(roundRobin('table', n)));
  }, 30_000);

  test('an even table has n²/4 games in n/2 rounds, all between unlike colours', () => {
    for (const n of EVEN) {
      const rounds = roundRobin('table', n);
      const dark = new Set(tableColours(n)[0]);
      expect(countsOf(rounds)).toEqual({ roundCount: n / 2, gameCount: (n * n) / 4, byeCount: 0 });
      expect(distinctPairs(rounds)).toBe((n * n) / 4);
      expect(gamesOf(rounds).every(([a, b]) => dark.has(a) !== dark.has(b))).toBe(true);
      const unmet = neverMeet(rounds, n);
      expect(unmet.length).toBe((n * (n - 2)) / 4);
      expect(unmet.every(([a, b]) => dark.has(a) === dark.has(b))).toBe(true);
    }
  }, 30_000);

  test('berger repeats a side n − 2 times for even n, never for odd n, and evens out first moves', () => {
    for (const n of FIELDS) {
      const expected =
        n % 2 === 0 ? { sideRepeats: n - 2, firstMoveGap: 1 } : { sideRepeats: 0, firstMoveGap: 0 };
      expect(measureBalance(roundRobin('berger', n), n)).toEqual(expected);
    }
  });

  test('the anchored entrant always moves first', () => {
    expect(measureShape({ format: 'anchor', byes: 'random' }, 8).firstMoveGap).toBe(7);
  });
});

describe('knockout', () => {
  function played(count, rule, seed) {
    const random = Random.stream(seed, count);
    return runKnockout(
      { field: { starters: everybody(count), newcomers: [] }, rule, drawn: [], drawFor: () => random },
      (first) => first,
    ).rounds;
  }

  test.each(['random', 'spread'] as const)(
    'with %s byes, its rounds, games and byes follow from n',
    (rule) => {
      for (const n of FIELDS) {
        const roundCount = Math.ceil(Math.log2(n));
        const byeCount = (2 ** roundCount - n).toString(2).replaceAll('0', '').length;
        const rounds = played(n, rule, 1);
        expect(countsOf(rounds)).toEqual({ roundCount, gameCount: n - 1, byeCount });
        expect(measureShape({ format: 'knockout', byes: rule }, n)).toMatchObject(countsOf(rounds));
        expect(placesEverybodyOnce(rounds[0], n)).toBe(true);
        rounds.slice(1).forEach(({ games, byes }, before) => {
          const through = [...rounds[before].games.map(([first]) => first), ...rounds[before].byes];
          expect([...games.flat(), ...byes].sort()).toEqual(through.sort());
        });
      }
    },
  );

  test('spread gives each bye to someone who has had the fewest', () => {
    for (const n of FIELDS) {
      const had = new Array(n).fill(0);
      for (const { games, byes } of played(n, 'spread', 2)) {
        for (const bye of byes)
          expect(had[bye]++).toBeLessThanOrEqual(Math.min(...games.flat().map((each) => had[each])));
      }
    }
  });

  test.each([
    [9, 'random', 3],
    [9, 'spread', 1],
    // The last three can all have had a bye already.
    [17, 'spread', 2],
  ] as const)('among %i with %s byes, one entrant can get %i', (n, rule, most) => {
    const seen = everybody(500).map((seed) => {
      const byes = byesOf(played(n, rule, seed));
      return Math.max(...byes.map((bye) => byes.filter((each) => each === bye).length));
    });
    expect([measureShape({ format: 'knockout', byes: rule }, n).mostByes, Math.max(...seen)]).toEqual([
      most,
      most,
    ]);
  });
});

describe('bracket', () => {
  const rated = (ratings) => seedBracket(ratings.map((rating) => ({ name: '', rating })));
  function played(n, decide) {
    const bracket = rated(new Array(n).fill(1500));
    return bracketPairings(bracket, runBracket(bracket, decide));
  }

  test('eight seeds meet as 1-8, 4-5, 2-7, 3-6, and the higher seed moves first', () => {
    expect(numbered(played(8, Math.max))).toBe('1-8 4-5 2-7 3-6 | 5-8 6-7 | 7-8');
  });

  test('seeds go by rating, then by order of entry', () => {
    expect(rated([1500, 1900, 1500, 1700])).toMatchObject({
      seeds: [1, 3, 0, 2],
      seedByEntrant: [2, 0, 3, 1],
    });
  });

  test('every bye falls in round 1 to a top seed, and none meets another', () => {
    for (const n of FIELDS) {
      const roundCount = Math.ceil(Math.log2(n));
      const rounds = played(n, Math.min);
      expect(countsOf(rounds)).toEqual({ roundCount, gameCount: n - 1, byeCount: 2 ** roundCount - n });
      expect(measureShape({ format: 'bracket', byes: 'random' }, n)).toMatchObject(countsOf(rounds));
      expect(rounds[0].byes.toSorted((a, b) => a - b)).toEqual(everybody(2 ** roundCount - n));
      expect(placesEverybodyOnce(rounds[0], n)).toBe(true);
    }
  });

  test('the best 2^k seeds cannot meet until only 2^k are left', () => {
    for (const n of FIELDS) {
      for (const { games } of played(n, (a, b) => Math.min(a, b)).slice(1)) {
        expect(games.flat().sort((a, b) => a - b)).toEqual(everybody(2 * games.length));
      }
    }
  });

  test('a game is listed once both its players are known', () => {
    expect(numbered(played(5, () => undefined))).toBe('4-5 | 2-3');
  });
});
