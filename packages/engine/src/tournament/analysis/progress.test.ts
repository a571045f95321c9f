import { describe, expect, test } from 'vitest';
import { analysed, openGamesWon, reported, scheduled } from '../../../test/tournament-plans.ts';

const errors = (...given: Parameters<typeof reported>) =>
  reported(...given).filter(({ severity }) => severity === 'error');

describe('entering results', () => {
  test.each(['knockout', 'bracket'])(
    'never changes what a %s has shown, in whatever order they are listed',
    (format) => {
      const shown = ({ rounds }) =>
        rounds.flatMap(({ games, byes }, round) => [...games, ...byes].map((each) => `${round} ${each}`));
      for (const n of [2, 5, 11, 16, 23]) {
        const results: string[] = [];
        let before = scheduled(format, n);
        while (openGamesWon(before).length > 0) {
          results.unshift(openGamesWon(before).at(-1));
          const after = scheduled(format, n, { results, seed: results.length });
          expect(shown(after)).toEqual(expect.arrayContaining(shown(before)));
          before = after;
        }
        const { champions, standings, playedCount } = analysed(format, n, { results, games: 1 });
        expect(playedCount).toBe(n - 1);
        expect(champions).toEqual([before.rounds.at(-1).games[0][0]]);
        expect(standings[0]).toMatchObject({ name: champions[0], place: 1, shared: false, losses: 0 });
      }
    },
  );

  test('a knockout is drawn by drawSeed, one round at a time', () => {
    const { rounds } = scheduled('knockout', 16);
    expect(rounds).toHaveLength(1);
    expect(scheduled('knockout', 16, { drawSeed: 2 }).rounds).not.toEqual(rounds);
    expect(scheduled('knockout', 16, { results: openGamesWon({ rounds }).slice(1) }).rounds).toHaveLength(1);
  });

  test('a draw is the same in every version, or a running tournament would lose its results', () => {
    const results = openGamesWon(scheduled('knockout', 7));
    const { rounds } = scheduled('knockout', 7, { results });
    expect(rounds.map(({ games, byes }) => [...games, ...byes].join(' '))).toMatchInlineSnapshot(`
      [
        "G,E F,D C,A B",
        "G,C F,B",
      ]
    `);
  });

  test('outcomes say which of the pair won', () => {
    const { rounds } = scheduled('berger', 4, { results: ['D>A', 'B>C', 'C=D'] });
    expect(rounds.map(({ outcomes }) => outcomes)).toEqual([
      ['second', 'first'],
      ['draw', null],
      [null, null],
    ]);
  });

  test('a bracket has slots for games whose players are not yet known', () => {
    expect(scheduled('bracket', 3).bracket.slots).toEqual([
      [
        { players: ['A', null], bye: true, winner: 'A' },
        { players: ['B', 'C'], bye: false, winner: null },
      ],
      [{ players: ['A', null], bye: false, winner: null }],
    ]);
  });

  test.each([
    ['berger', 4, ['A>B', 'B=A'], 'duplicate-result', 'on line 1'],
    ['table', 4, ['A>C', 'A>D'], 'result-not-scheduled', 'format: berger or anchor'],
    ['bracket', 4, ['A>D', 'B=C'], 'draw-in-knockout', 'needs a winner'],
    ['bracket', 4, ['A>D', 'B>D'], 'result-not-scheduled', '"D" went out in round 1'],
    ['bracket', 4, ['A>D', 'A>B'], 'result-not-scheduled', '"B" against "C" in round 1 has no result'],
    ['bracket', 6, ['C>F', 'A>B'], 'result-not-scheduled', '"B" against "C" in round 2 has no result'],
  ])('a %s of %i refuses %j on its line', (format, n, results, code, words) => {
    expect(errors(format, n, { results })).toMatchObject([
      { code, line: 2, message: expect.stringContaining(words) },
    ]);
  });

  test('a knockout refuses a result for a round that is not yet drawn', () => {
    const [[a, b], [c, d], [e, f]] = scheduled('knockout', 6).rounds[0].games;
    expect(errors('knockout', 6, { results: [`${a}>${b}`, `${c}>${d}`, `${a}>${c}`] })).toMatchObject([
      { code: 'result-not-scheduled', line: 3, message: expect.stringContaining(`"${e}" against "${f}"`) },
    ]);
  });
});

describe('standings', () => {
  test('equal points share a place, listed by the tie-breaks that stand beside them', () => {
    const { standings, champions, forecast } = analysed('berger', 4, {
      results: ['B>A', 'A>C', 'A>D', 'B=C', 'B=D', 'D>C'],
    });
    expect(
      standings.map((each) => [
        each.name,
        each.place,
        each.shared,
        each.points,
        each.headToHead,
        each.sonnebornBerger,
      ]),
    ).toEqual([
      ['B', 1, true, 2, 1, 3],
      ['A', 1, true, 2, 0, 2],
      ['D', 3, false, 1.5, null, 1.5],
      ['C', 4, false, 0.5, null, 1],
    ]);
    expect(champions).toEqual(['A', 'B']);
    expect(forecast[1]).toEqual({ name: 'B', titleRate: 0.5, titleRateInterval: [0.5, 0.5] });
  });

  test('a bye is not a win, and a champion heads the list', () => {
    const { standings } = analysed('bracket', 5, { results: ['E>D', 'E>A', 'B>C', 'B>E'] });
    expect(standings.map(({ name, place, wins }) => `${place} ${name} ${wins}`)).toEqual([
      '1 B 2',
      '2 E 2',
      '3 A 0',
      '3 C 0',
      '5 D 0',
    ]);
  });

  test('a round robin is decided once nobody can catch the leader', () => {
    const results = ['A>B', 'A>C'];
    expect(analysed('berger', 4, { results }).champions).toEqual([]);
    expect(analysed('berger', 4, { results: [...results, 'A>D'] }).champions).toEqual(['A']);
  });
});
