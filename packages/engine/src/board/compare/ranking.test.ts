import { describe, expect, test } from 'vitest';
import { analyze } from '../../analyze.ts';
import { summarize } from '../../kinds.ts';
import { profileBoard } from './profile.ts';
import { DEFAULT_BRIEF, rankBoards, scoreBoard } from './ranking.ts';

const exact = (value) => ({ value, interval: null });
const about = (value, reach) => ({ value, interval: [value - reach, value + reach] });
const PERFECT = {
  players: 2,
  meanRounds: exact(20),
  seatEdge: exact(0),
  comebackRate: exact(0.5),
  longestWait: exact(0),
  unfinishedRate: exact(0),
};
const only = (criterion) => ({
  rounds: 20,
  length: 0,
  fairness: 0,
  comebacks: 0,
  waiting: 0,
  [criterion]: 1,
});
const totalOf = (changes, brief = DEFAULT_BRIEF) => scoreBoard({ ...PERFECT, ...changes }, brief).total;
const rank = (...boards) =>
  rankBoards(
    boards.map((changes, id) => ({ id, board: { ...PERFECT, ...changes } })),
    only('length'),
  );

test.each([
  ['length', { meanRounds: exact(10) }, 50],
  ['length', { meanRounds: exact(40) }, 50],
  ['fairness', { seatEdge: exact(0.05) }, 60],
  ['fairness', { players: 4, seatEdge: exact(0.025) }, 60],
  ['fairness', { seatEdge: exact(0.3) }, 0],
  ['fairness', { players: 1 }, 50],
  ['comebacks', { comebackRate: exact(0.25) }, 50],
  ['comebacks', { players: 4, comebackRate: exact(0.5 ** (3 ** 0.75) / 4) }, 50],
  ['comebacks', { comebackRate: exact(0.7) }, 100],
  ['waiting', { longestWait: exact(8) }, 50],
  ['waiting', { longestWait: exact(1), standardWaitRate: exact(0.25) }, 50],
  ['length', { eventsPerTurn: 0 }, 50],
  ['length', { eventsPerTurn: 1 / 100 }, 75],
  ['length', { eventsPerTurn: 1 / 50 }, 100],
  ['length', { unfinishedRate: exact(0.5) }, 12.5],
  ['waiting', { meanRounds: null, longestWait: null, unfinishedRate: exact(1) }, 0],
])('on %s alone, %j scores %d', (criterion, changes, score) => {
  expect(totalOf(changes, only(criterion))).toEqual({ value: expect.closeTo(score, 9), interval: null });
});

test('the weights share out 100 points, and unfinished games take some back', () => {
  const board = { ...PERFECT, meanRounds: exact(40), longestWait: exact(24), unfinishedRate: exact(0.1) };
  const { parts, total, lostToUnfinished } = scoreBoard(board, {
    rounds: 20,
    length: 2,
    fairness: 1,
    comebacks: 0,
    waiting: 2,
  });
  expect(parts.map(({ points, outOf }) => [points, outOf])).toEqual([
    [20, 40],
    [20, 20],
    [0, 0],
    [10, 40],
  ]);
  expect(total.value).toBeCloseTo(36.45, 9);
  expect(lostToUnfinished).toBeCloseTo(13.55, 9);
});

test('in rounds, a length or an advantage that is far off costs only its mark', () => {
  expect(totalOf({ meanRounds: exact(200), seatEdge: exact(0.4) }).value).toBeCloseTo(230 / 7, 9);
});

test('a brief with no weights counts the criteria alike', () => {
  expect(totalOf({ meanRounds: exact(40) }, { ...only('length'), length: 0 }).value).toBe(87.5);
});

test('independent uncertainties add in quadrature', () => {
  const changes = { meanRounds: about(10, 1.2), comebackRate: about(0.25, 0.04) };
  const { interval } = totalOf(changes, { ...only('length'), comebacks: 1 });
  expect(interval).toEqual([expect.closeTo(45, 9), expect.closeTo(55, 9)]);
});

test('an interval that straddles the wanted length keeps its uncertainty', () => {
  expect(totalOf({ meanRounds: { value: 20, interval: [16, 25] } }, only('length')).interval).toEqual([
    80, 100,
  ]);
});

test('a figure that was not measured could be anything', () => {
  expect(totalOf({ longestWait: null }, only('waiting'))).toEqual({ value: 50, interval: [0, 100] });
});

test('only boards within noise of the leader rival it', () => {
  const ranking = rank(
    { meanRounds: about(17.5, 1) },
    { meanRounds: exact(18) },
    { meanRounds: exact(17.9) },
    { meanRounds: about(12, 1) },
  );
  expect(ranking.map(({ entry, rivalsLeader }) => [entry.id, rivalsLeader])).toEqual([
    [1, false],
    [2, false],
    [0, true],
    [3, false],
  ]);
});

test('equal scores share a rank, and a new board changes no score', () => {
  const boards = [{ meanRounds: exact(10) }, { meanRounds: exact(40) }, { meanRounds: exact(5) }];
  const scores = (ranking) => ranking.map(({ score }) => score);
  expect(rank(...boards).map((board) => board.rank)).toEqual([1, 1, 3]);
  expect(scores(rank(...boards, {}).slice(1))).toEqual(scores(rank(...boards)));
});

test('a plain race earns much the same for comebacks, however many play', () => {
  const marks = [2, 4, 8].map((players) => {
    const file = JSON.stringify({ squares: 80, players, rules: { capture: 'none', finish: 'overshoot' } });
    const { board } = summarize(analyze(Buffer.from(file), { key: 'race.json' }));
    return scoreBoard(board, only('comebacks')).parts.find(({ outOf }) => outOf > 0).points;
  });
  expect(Math.max(...marks) - Math.min(...marks)).toBeLessThan(6);
});

describe('a brief in minutes', () => {
  const BRIEF = { ...DEFAULT_BRIEF, minutes: 15 };
  // At 10 seconds a turn, two players take 3 rounds a minute.
  const timed = (mean, p90) => ({ ...PERFECT, meanRounds: exact(3 * mean), p90Rounds: exact(3 * p90) });
  const markOf = (criterion, board, brief = {}) => {
    const { points, outOf } = scoreBoard(board, { ...BRIEF, ...brief }).parts.find(
      (part) => part.criterion === criterion,
    );
    return points / outOf;
  };
  const order = (boards, brief = {}) =>
    rankBoards(
      boards.map((board, id) => ({ id, board })),
      { ...BRIEF, ...brief },
    ).map(({ entry }) => entry.id);
  const SEATED = {
    ...timed(15, 20),
    standardWaitRate: exact(0.05),
    otherCounts: {
      players: [1, 3, 4],
      meanRounds: [50, 40, 45],
      p90Rounds: [70, 50, 50],
      seatAdvantage: [0, [0.125, 0.01], 0.05],
      unfinishedRate: [0, 0, 0],
      standardWaitRate: [0, 0.1, 0.25],
      comebackRate: [null, 0.3, 0.25],
    },
  };

  test.each([
    ['length', timed(15, 20), 1],
    ['length', timed(30, 40), 0.5],
    ['length', timed(5, 7), 0.2],
    ['longGames', timed(15, 20), 1],
    ['longGames', timed(15, 25), 0.5],
    ['longGames', timed(15, 31), 0],
  ])('marks %s (%#)', (criterion, board, mark) => {
    expect(markOf(criterion, board)).toBeCloseTo(mark, 9);
  });

  test('is not led by a board on which one game in ten runs past 29 minutes', () => {
    expect(order([timed(15, 29), { ...timed(11, 15), seatEdge: exact(0.03) }])).toEqual([1, 0]);
  });

  test.each([
    ['longGames', (times) => timed(15, 30 * times)],
    ['length', (times) => timed(5 / times, 20)],
    ['fairness', (times) => ({ ...timed(15, 20), seatEdge: exact(0.125 * times) })],
    ['waiting', (times) => ({ ...timed(15, 20), standardWaitRate: exact(0.5 * times) })],
  ])('goes on taking points past the end of the scale of %s, unless it has no weight', (criterion, make) => {
    const brief = { ...BRIEF, length: 1, longGames: 1, fairness: 1 };
    const [atEnd, past] = [1, 2].map((times) => scoreBoard(make(times), brief));
    const earned = past.parts.reduce((sum, { points }) => sum + points, 0);
    expect([atEnd.lostToMisses, atEnd.misses, past.misses]).toEqual([0, [], [criterion]]);
    expect([past.total.value, past.lostToMisses]).toEqual(Array(2).fill(expect.closeTo(earned / 2, 9)));
    expect(scoreBoard(make(2), { ...brief, [criterion]: 0 }).lostToMisses).toBe(0);
  });

  test('is unsure of a loss that comes from a sample', () => {
    const { total } = scoreBoard({ ...timed(15, 20), standardWaitRate: about(0.8, 0.1) }, BRIEF);
    const scoreAt = (rate) => totalOf({ ...timed(15, 20), standardWaitRate: exact(rate) }, BRIEF).value;
    expect(total.interval).toEqual([0.9, 0.7].map((rate) => expect.closeTo(scoreAt(rate), 9)));
  });

  test('takes the pace from the brief, or else from the board', () => {
    const slow = { ...timed(15, 20), secondsPerTurn: 20 };
    expect([markOf('length', slow), markOf('length', slow, { secondsPerTurn: 10 })]).toEqual([0.5, 1]);
  });

  test('judges each criterion at its worst count of players', () => {
    const marks = ['length', 'fairness', 'waiting'].map((criterion) =>
      markOf(criterion, SEATED, { playerCounts: [2, 3, 4] }),
    );
    expect(marks).toEqual(Array(3).fill(expect.closeTo(0.5, 9)));
  });

  test('judges a board at its own range unless it names another', () => {
    expect(profileBoard({ ...SEATED, minPlayers: 1 }, BRIEF).judged).toEqual([1, 2]);
  });

  test('leaves one player out of fairness', () => {
    expect(profileBoard(SEATED, { playerCounts: [1] }).seatAdvantage).toBeNull();
    expect([[1], [1, 2]].map((playerCounts) => markOf('fairness', SEATED, { playerCounts }))).toEqual([
      0.5, 1,
    ]);
  });

  test('gives nothing to a board that never finishes at one of the counts', () => {
    const otherCounts = { players: [3], unfinishedRate: [1] };
    expect(scoreBoard({ ...SEATED, otherCounts }, { ...BRIEF, playerCounts: [2, 3] }).total.value).toBe(0);
  });

  test('ranks a board that lacks a count after those that have it, but before one that never ends', () => {
    const endless = { ...PERFECT, players: 4, meanRounds: null, unfinishedRate: exact(1) };
    expect(order([endless, timed(15, 20), SEATED], { playerCounts: [4] })).toEqual([2, 1, 0]);
  });
});

test("an entry gives the result's own figures at every count, and tells an empty track", () => {
  const result = analyze(Buffer.from('squares: 30\nplayers: 3\nsecondsPerTurn: 12'), { key: 'a.yaml' });
  const { board } = summarize(result);
  expect(result.playerCounts).toHaveLength(6);
  for (const { players, meanMinutes, p90Minutes, seatAdvantage } of result.playerCounts.slice(1)) {
    const profile = profileBoard(board, { minutes: 15, playerCounts: [players] });
    expect(profile.longest.value).toBeCloseTo(meanMinutes.value, 0.8);
    expect(profile.p90.value).toBeCloseTo(p90Minutes.value, 6);
    expect(profile.seatAdvantage.value).toBeCloseTo(seatAdvantage.value, 2);
  }
  const { total, lostToDullness } = scoreBoard(board, DEFAULT_BRIEF);
  expect(lostToDullness).toBeCloseTo(total.value, 9);
});

const analyzeBoard = (board) => analyze(Buffer.from(JSON.stringify(board)), { key: 'a.json' });

test('a board cannot hide its waits by calling only very long ones long', () => {
  const [usual, lenient] = [6, 40].map(
    (longWait) => summarize(analyzeBoard({ squares: 12, traps: { 1: 6 }, longWait })).board,
  );
  expect(usual.standardWaitRate.value).toBeGreaterThan(0.3);
  expect(lenient).toEqual({ ...usual, problems: 0 });
});

test('a board loses points for dullness only if its result has the finding', () => {
  const outcomes = [100, 300].map((squares) => {
    const result = analyzeBoard({ squares, jumps: { 20: 22, 40: 42, 60: 62 }, rules: { capture: 'none' } });
    const { lostToDullness } = scoreBoard(summarize(result).board, DEFAULT_BRIEF);
    return [result.findings.some(({ code }) => code === 'nothing-happens'), lostToDullness > 0];
  });
  expect(outcomes).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('an entry tells a board that meets its targets from one that sets none', () => {
  const boards = [{}, { targets: { meanRounds: { max: 99 } } }].map(
    (more) => summarize(analyzeBoard({ squares: 12, ...more })).board,
  );
  expect(boards).toMatchObject([false, true].map((setsTargets) => ({ targets: 'pass', setsTargets })));
});
