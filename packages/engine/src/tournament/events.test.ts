// The keys of a real evening, from the file to the result.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyze, convert } from '../analyze.ts';
import { TournamentResult } from './schema.ts';

const toBytes = (file) => Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));
const run = (file) => analyze(toBytes(file), { key: 'cup.yaml', flags: { games: 200 } });
const readCase = (name) => readFileSync(new URL(`../../test/cases/${name}`, import.meta.url), 'utf8');
const won = (winner, loser, more) => ({ winner, loser, ...more });
const places = ({ standings }) => standings.map(({ name, place, points }) => `${place} ${name} ${points}`);
const games = ({ rounds }) => rounds.map((round) => round.games.map((game) => game.join('')).join(' '));

const EVENING = `format: berger
legs: 2
points: { win: 3, draw: 1 }
tieBreaks: [headToHead, sonnebornBerger]
entrants: [Aino, Eero, Mia, Tom, Priya, { name: Noor, joins: 2 }]
withdrawn: [Priya]
results:
  - { winner: Eero, loser: Priya, score: 3-1 }
  - { winner: Mia, loser: Tom, forfeit: true }
  - { forfeit: [Aino, Eero], round: 2 }
`;

test('a file with every key is read, fits the schema, and converts without loss', () => {
  const result = run(EVENING);
  const { rounds, standings, gameCount, playedCount, forecast } = TournamentResult.parse(result).tournament;
  expect([result.diagnostics, gameCount, playedCount]).toEqual([[], 30, 12]);
  expect(rounds[0]).toMatchObject({
    outcomes: ['first', 'first'],
    forfeits: [null, 'entered'],
    scores: [[3, 1], null],
  });
  expect(rounds[1]).toMatchObject({
    outcomes: ['second', 'neither', null],
    forfeits: ['withdrawal', 'entered', null],
  });
  expect(standings.find(({ name }) => name === 'Eero')).toMatchObject({
    wins: 2,
    losses: 1,
    points: 6,
    scoreFor: 3,
    scoreAgainst: 1,
  });
  expect(forecast[4]).toMatchObject({ name: 'Priya', titleRateInterval: [0, 0] });
  for (const form of ['yaml', 'json'])
    expect(run(convert(toBytes(EVENING), form).text).tournament).toEqual(result.tournament);
});

describe('a late entrant', () => {
  const late = (format, entrants, joins, more) =>
    run({ format, entrants: [...entrants, { name: 'N', joins }], ...more });

  test('to a round robin meets whoever rests, and then the others in extra rounds', () => {
    expect(games(late('berger', 'ABC', 2).tournament)).toEqual(['BC', 'AB CN', 'CA NB', 'AN']);
  });

  test('earns nobody points for resting in those rounds', () => {
    const results = [won('A', 'B'), won('N', 'A'), won('N', 'B')];
    expect(places(late('berger', 'AB', 1, { points: { bye: 1 }, results }).tournament)).toEqual([
      '1 N 2',
      '2 A 1',
      '3 B 0',
    ]);
  });

  test.each(['knockout', 'swiss'])('to a %s meets the bye, or else has one', (format) => {
    const [resting] = run({ format, entrants: 3 }).tournament.rounds[0].byes;
    expect(late(format, 'ABC', 1).tournament.rounds[0].games[1].toSorted()).toEqual([resting, 'N']);
    expect(late(format, 'ABCD', 1).tournament.rounds[0].byes).toEqual(['N']);
  });

  test("to a bracket takes the lowest seed's bye, on a new board", () => {
    expect(games(late('bracket', 'ABCDEF', 1).tournament)).toEqual(['DE CF BN']);
  });

  test.each([
    ['bracket', 'ABCD', 1, 'the bracket has none'],
    ['berger', 'ABCD', 9, 'use 4 at most'],
    ['knockout', 'ABCD', 9, 'use 3 at most'],
    ['swiss', 'ABCD', 3, 'or raise rounds'],
    ['berger', 'A', 1, 'needs two of them'],
  ])('to a %s of %s in round %i is refused', (format, entrants, joins, words) => {
    expect(late(format, entrants, joins).diagnostics).toMatchObject([
      { code: 'late-entry', message: expect.stringContaining(words) },
    ]);
  });

  test('who was simply added draws a warning that says what to write', () => {
    expect(run(readCase('late-entry.yaml')).diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/skip rounds 1.*\{ name: "Sanna", joins: 2 \}/) },
    ]);
  });

  test('who was simply added to a knockout is named in the error', () => {
    const results = run({ format: 'knockout', entrants: 11 })
      .tournament.rounds[0].games.slice(0, 3)
      .map((game) => won(...game));
    expect(run({ format: 'knockout', entrants: 12, results }).diagnostics[0].message).toContain(
      '{ name: "L", joins: 1 }',
    );
  });
});

describe('forfeits', () => {
  test('by both leave the next opponent a walkover, and by both finalists no champion', () => {
    const { tournament } = run({
      format: 'bracket',
      entrants: 4,
      results: [{ forfeit: ['A', 'D'] }, won('C', 'B')],
    });
    expect(tournament).toMatchObject({ champions: ['C'], gameCount: 2, playedCount: 2 });
    expect(
      run({ format: 'knockout', entrants: 2, results: [{ forfeit: ['A', 'B'] }] }).tournament.champions,
    ).toEqual([]);
  });

  test('keep the title from one who has withdrawn, whatever their points', () => {
    const { tournament } = run({
      entrants: 3,
      withdrawn: 'a',
      results: [won('A', 'B'), won('A', 'C'), won('C', 'B')],
    });
    expect([tournament.champions, places(tournament)]).toEqual([['C'], ['1 C 1', '2 A 2', '3 B 0']]);
  });
});

describe('tie-breaks', () => {
  test('only order those who share a place, unless the file names them', () => {
    const [plain, named] = ['', 'tieBreaks: [headToHead]'].map(
      (key) => run(readCase('tie.yaml') + key).tournament,
    );
    expect([places(plain).slice(0, 2), plain.champions]).toEqual([
      ['1 Otso 2', '1 Ilse 2'],
      ['Ilse', 'Otso'],
    ]);
    expect([places(named).slice(0, 2), named.champions]).toEqual([['1 Otso 2', '2 Ilse 2'], ['Otso']]);
  });

  test.each([
    [['scoreDifference'], ['B']],
    [['scoreFor'], ['C']],
    [
      ['wins', 'buchholz', 'sonnebornBerger', 'headToHead'],
      ['A', 'B', 'C'],
    ],
  ])('%j settle a circle of three', (tieBreaks, champions) => {
    const results = [
      won('A', 'B', { score: '1-0' }),
      won('B', 'C', { score: '5:1' }),
      won('C', 'A', { score: [7, 6] }),
    ];
    expect(run({ entrants: 3, tieBreaks, results }).tournament.champions).toEqual(champions);
  });

  test('settle simulated titles too', () => {
    const results = readCase('tie.yaml').replace(/.*Pia, loser: Ravi.*\n/, '');
    const { forecast } = run(`${results}tieBreaks: [headToHead]`).tournament;
    // If Ravi wins, three are level for good. If not, Otso has beaten Ilse.
    expect(forecast[0].titleRate).toBeCloseTo(forecast[3].titleRate, 9);
    expect(forecast[1].titleRate + 2 * forecast[0].titleRate).toBeCloseTo(1, 4);
  });
});

test('legs change sides, and results without a round count in order', () => {
  const { tournament } = run({
    entrants: 2,
    legs: 3,
    results: [won('B', 'A'), { draw: ['A', 'B'], round: 1 }],
  });
  expect([games(tournament), tournament.rounds.map(({ outcomes }) => outcomes[0])]).toEqual([
    ['AB', 'BA', 'AB'],
    ['draw', 'first', null],
  ]);
});

test('the losing semi-finalists meet on board 2, for third place', () => {
  const results = [won('A', 'D'), won('B', 'C'), won('D', 'C'), won('A', 'B')];
  const { tournament } = run({ format: 'bracket', thirdPlace: true, entrants: 4, results });
  expect([games(tournament), places(tournament)]).toEqual([
    ['AD BC', 'AB CD'],
    ['1 A 2', '2 B 1', '3 D 1', '4 C 0'],
  ]);
});

test("a bracket's game has its board number before those above it are known", () => {
  const { text } = convert(
    toBytes({ format: 'bracket', entrants: 8, results: [won('B', 'G'), won('C', 'F')] }),
    'csv',
  );
  expect(text).toContain('\n2,2,B,C,,\n');
});

test('the schedule has forfeits and scores, and a byte-order mark where Excel needs one', () => {
  const { text } = convert(toBytes(EVENING.replaceAll('Mia', 'Mía')), 'csv');
  expect(text.split('\n').slice(0, 3)).toEqual([
    '\ufeffround,game,first,second,result,winner,first score,second score',
    '1,1,Eero,Priya,win,Eero,3,1',
    '1,2,Mía,Tom,forfeit,Mía,,',
  ]);
});

test('the warning about byes goes once play has begun', () => {
  const before = run({ format: 'knockout', entrants: 5 });
  const after = run({
    format: 'knockout',
    entrants: 5,
    results: [won(...before.tournament.rounds[0].games[0])],
  });
  expect([before, after].map(({ diagnostics }) => diagnostics.map(({ code }) => code))).toEqual([
    ['several-byes'],
    [],
  ]);
});

test.each([
  [{ results: [won('A', 'B', { score: '1-3' })] }, "winner's score comes first"],
  [{ results: [won('A', 'B', { score: '3-Jan' })] }, 'two numbers'],
  [{ results: [{ draw: ['A', 'B'], score: '2-1' }] }, 'was drawn, but'],
  [{ results: [{ draw: ['A', 'B'], forfeit: true }] }, 'or two who forfeit'],
  [{ results: [won('A', 'B', { forfeit: 'B' })] }, 'true, beside a winner'],
  [{ results: [won('A', 'B', { round: 1 })] }, 'meet in round 2, not in round 1'],
  [{ legs: 2, results: [won('A', 'B'), won('A', 'B'), won('A', 'B')] }, 'they meet only 2 times'],
  [{ withdrawn: ['Zed'] }, 'is not an entrant'],
  [{ points: { draw: 2 } }, 'a draw must lie between'],
  [{ tieBreaks: ['bucholz'] }, 'did you mean buchholz'],
  [{ entrants: 129, legs: 4 }, 'with 4 legs takes at most 128'],
  [{ format: 'swiss', rounds: 4 }, 'nobody meets twice'],
  [{ format: 'knockout', legs: 2 }, 'legs is for a round robin'],
])('%j gets advice', (keys, words) => {
  expect(run({ entrants: 4, ...keys }).diagnostics).toMatchObject([
    { message: expect.stringContaining(words) },
  ]);
});
