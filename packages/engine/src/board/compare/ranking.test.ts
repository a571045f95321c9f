import { expect, test } from 'vitest';
import { analyze } from '../../analyze.ts';
import { summarize } from '../../kinds.ts';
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
    return scoreBoard(summarize(analyze(Buffer.from(file), { key: 'race.json' })).board, only('comebacks'))
      .total.value;
  });
  expect(Math.max(...marks) - Math.min(...marks)).toBeLessThan(6);
});
