import { describe, expect, test } from 'vitest';
import { boardOf, resultOf } from '../../../test/boards.ts';
import { analysed, reported } from '../../../test/tournament-plans.ts';
import { FORMATS } from '../model.ts';
import { Tournament } from '../schema.ts';
import { judgeTournament } from './analyze.ts';

const games = 20_000;
const beats = (a, b) => 1 / (1 + 10 ** ((b - a) / 400));
const figuresOf = ({ formats }, format) => formats.find((each) => each.format === format).figures;

/** Within four standard errors. */
function expectRate(rate, truth) {
  expect(Math.abs(rate - truth)).toBeLessThan(4 * Math.sqrt((truth * (1 - truth)) / games));
}

describe('forecast', () => {
  test.each(FORMATS)('%s: between two, 400 points of rating win ten times in eleven', (format) => {
    const { forecast, favouriteTitleRate } = analysed(format, [1500, 1900], { games });
    expectRate(forecast[1].titleRate, 10 / 11);
    expectRate(favouriteTitleRate, 10 / 11);
  });

  test.each(FORMATS)('%s fits the schema, and its chances add up to one within their intervals', (format) => {
    const tournament = analysed(format, [1400, 1900, 1500, 1500, 1750, 1600]);
    expect(Tournament.parse(tournament)).toEqual(tournament);
    expect(tournament.forecast.reduce((sum, { titleRate }) => sum + titleRate, 0)).toBeCloseTo(1, 9);
    for (const {
      titleRate,
      titleRateInterval: [low, high],
    } of tournament.forecast) {
      expect([low, titleRate, high].toSorted((a, b) => a - b)).toEqual([low, titleRate, high]);
    }
  });

  test('a bracket of four matches its closed form', () => {
    const [a, b, c, d] = [1800, 1700, 1550, 1400];
    const truth = beats(a, d) * (beats(b, c) * beats(a, b) + beats(c, b) * beats(a, c));
    expectRate(analysed('bracket', [a, b, c, d], { games }).forecast[0].titleRate, truth);
  });

  test('a round robin of three splits the title when the wins go round', () => {
    const [a, b, c] = [1700, 1600, 1450];
    const cycle = beats(a, b) * beats(b, c) * beats(c, a) + beats(b, a) * beats(c, b) * beats(a, c);
    expectRate(
      analysed('berger', [a, b, c], { games }).forecast[0].titleRate,
      beats(a, b) * beats(a, c) + cycle / 3,
    );
  });

  test('results so far count, draws as half a win', () => {
    // A has finished on 1½. B passes nobody, but ties by beating C.
    const { forecast } = analysed('berger', 3, { games, results: ['A=B', 'A>C'] });
    expectRate(forecast[1].titleRate, 1 / 4);
    expect(forecast[2]).toEqual({ name: 'C', titleRate: 0, titleRateInterval: [0, 0] });
  });

  test('a knockout keeps the round that is shown, and draws the later ones afresh', () => {
    const { rounds, forecast } = analysed('knockout', 5, { games });
    // Whoever reaches the last three equals has one chance in three.
    for (const { name, titleRate } of forecast)
      expectRate(titleRate, rounds[0].byes.includes(name) ? 1 / 3 : 1 / 6);
  });

  test('one seed gives one answer, and another seed another', () => {
    const forecast = (seed) => analysed('knockout', 9, { seed }).forecast;
    expect(forecast(1)).toEqual(forecast(1));
    expect(forecast(2)).not.toEqual(forecast(1));
  });
});

describe('a board', () => {
  test("gives the first mover seat 1's exact share of two-player games, whatever the ratings", () => {
    const file = { squares: 8, jumps: { 2: 5 } };
    const { firstMoverShare, forecast } = analysed('bracket', [1000, 1000, 1000, 2000], {
      games,
      board: boardOf({ ...file, players: 4 }),
    });
    expect(resultOf({ ...file, players: 2 })).toMatchObject({
      figures: { seatShares: [firstMoverShare, {}] },
    });
    expect(firstMoverShare.interval).toBeNull();
    expectRate(forecast[3].titleRate, firstMoverShare.value ** 2);
    expectRate(forecast[2].titleRate, (1 - firstMoverShare.value) ** 2);
  });

  test('favours the anchored entrant, who always moves first', () => {
    const board = boardOf({ squares: 6, rules: { finish: 'overshoot' } });
    const { firstMoverShare, forecast } = analysed('anchor', 4, { games, board });
    expect(firstMoverShare.value).toBeGreaterThan(0.6);
    expect(forecast[0].titleRate).toBeGreaterThan(0.4);
  });

  test('that nobody can finish is an error', () => {
    const board = boardOf({ squares: 20, jumps: { 10: 2, 11: 2, 12: 2, 13: 2, 14: 2, 15: 2 } });
    expect(reported('berger', 4, { board, lines: { board: 7 } })).toMatchObject([
      { code: 'board-never-finishes', line: 7 },
    ]);
  });
});

describe('which format', () => {
  test('the figures are of a fresh tournament, whatever the format chosen, its draw and its results', () => {
    const ratings = [1800, 1500, 1500];
    const { formats, favouriteTitleRate } = analysed('knockout', ratings, { games, drawSeed: 5 });
    const p = beats(1800, 1500);
    expectRate(favouriteTitleRate, p / 3 + (2 / 3) * p * p);
    expect(analysed('berger', ratings, { games, results: ['B>A'] }).formats).toEqual(formats);
  });

  test('formats that hold the same games get the same rate', () => {
    const tournament = analysed('berger', [1500, 1600, 1700, 1550, 1650, 1400]);
    expect(figuresOf(tournament, 'anchor').favouriteTitleRate).toEqual(
      figuresOf(tournament, 'berger').favouriteTitleRate,
    );
  });

  test('equal favourites give the mean of their rates', () => {
    expect(figuresOf(analysed('table', 10), 'table').favouriteTitleRate).toEqual({
      value: 0.1,
      interval: null,
    });
    const { favourites, favouriteTitleRate, forecast } = analysed('berger', [1700, 1400, 1700]);
    expect(favourites).toEqual(['A', 'C']);
    expect(favouriteTitleRate).toBeCloseTo((forecast[0].titleRate + forecast[2].titleRate) / 2, 9);
  });

  test('one of five gets two byes one time in three, unless they are spread', () => {
    expectRate(figuresOf(analysed('knockout', 5, { games }), 'knockout').severalByesRate.value, 1 / 3);
    expect(reported('knockout', 5)).toMatchObject([
      { code: 'several-byes', message: expect.stringContaining('byes: spread') },
    ]);
    expect(reported('knockout', 5, { byes: 'spread' })).toEqual([]);
    expect(reported('knockout', 7)).toEqual([]);
  });

  test('an even table above two warns, lists who never meets, and points to anchor', () => {
    expect(reported('table', 4)).toMatchObject([
      { code: 'pairs-never-meet', message: expect.stringContaining('anchor') },
    ]);
    expect(analysed('table', 4)).toMatchObject({
      neverMeet: [
        ['A', 'D'],
        ['B', 'C'],
      ],
      colours: [
        ['A', 'D'],
        ['B', 'C'],
      ],
    });
    expect([...reported('table', 2), ...reported('table', 5)]).toEqual([]);
  });

  test('a field too large for a round robin has no figures for one', () => {
    const { formats } = analysed('bracket', 257, { games: 1 });
    expect(formats.filter(({ figures }) => figures).map(({ format }) => format)).toEqual([
      'knockout',
      'bracket',
      'swiss',
    ]);
  });

  test("targets judge the chosen format's figures", () => {
    const targets = [
      { metric: 'roundCount', max: 3 },
      { metric: 'favouriteTitleRate', min: 0.5 },
    ] as const;
    const verdicts = (format) =>
      judgeTournament(targets, analysed(format, [2000, 1500, 1500, 1500, 1500])).map(
        ({ verdict }) => verdict,
      );
    expect([verdicts('bracket'), verdicts('berger')]).toEqual([
      ['pass', 'pass'],
      ['fail', 'pass'],
    ]);
  });

  test('too large a sample is refused before it is played', () => {
    expect(reported('berger', 256, { games: 1e9, lines: { games: 3 } })).toMatchObject([
      { code: 'tournament-budget', line: 3, message: expect.stringContaining('about 3,600 would fit') },
    ]);
  });
});
