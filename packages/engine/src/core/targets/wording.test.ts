import { expect, test } from 'vitest';
import { verdictLines } from './wording.ts';

const atCounts = (target, values) =>
  values.map((value, index) => ({
    ...target,
    value,
    interval: null,
    players: index + 2,
    verdict: value !== null && value <= target.max ? 'pass' : 'fail',
  }));

test('one count of players goes unnamed', () => {
  expect(verdictLines(atCounts({ metric: 'meanMinutes', max: 18 }, [1]))).toEqual([
    'pass  mean time: 1 minute, wanted at most 18 minutes',
  ]);
});

test('a range has a line for each verdict, with a figure for each count', () => {
  expect(
    verdictLines(atCounts({ metric: 'meanMinutes', max: 18, source: 'brief' }, [9.5, 14, 21.25, null])),
  ).toEqual([
    'pass  mean time with 2–3 players: 9.5 and 14 minutes, wanted at most 18 minutes by the brief',
    'fail  mean time with 4–5 players: 21.3 minutes and no game finished, wanted at most 18 minutes by the brief',
  ]);
});

test('a count is named even if it is the only one shown', () => {
  const targets = atCounts({ metric: 'unfinishedRate', max: 0.001 }, [0, 0.25]);
  expect(verdictLines(targets, ({ verdict }) => verdict === 'fail')).toEqual([
    'fail  unfinished games with 3 players: 25.0%, wanted at most 0.1%',
  ]);
});

test("a seat's edge is told as its advantage, whose limit grows with the table", () => {
  expect(verdictLines(atCounts({ metric: 'seatEdge', max: 0.02 }, [0.011, 0.012]))).toEqual([
    'pass  advantage of the best seat with 2–3 players: 2.2% and 3.6%, wanted at most 4% and 6%',
  ]);
});
