import { analyze, summarize } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { describeRevision, formatDate } from './wording.ts';

const entry = (revision, file, changes?) => ({
  ...summarize(analyze(Buffer.from(file), { key: 'a.yaml' })),
  ...{ revision, sha256: file, changes },
});

test('a Life version that was stored without changes shows them', () => {
  const { changes } = describeRevision(entry(2, 'rle: 3o!\nworld: 20x20'), entry(1, 'rle: 3o!'));
  expect(changes).toEqual(['The world is now 20x20 (before: plane).']);
});

test("a tournament's stored changes are read past its empty board lists", () => {
  const describe = (tournament) =>
    describeRevision(
      entry(2, 'entrants: 3 ', { since: 1, board: [], boardCount: 0, figures: [], tournament }),
      entry(1, 'entrants: 3'),
    );
  expect(describe([{ type: 'order' }]).changes).toEqual(['The entrants are in another order.']);
  expect(describe([]).remarks).toEqual(['The entrants, format and results are unchanged.']);
});

test('a change of kind is named', () => {
  const { remarks } = describeRevision(entry(2, 'entrants: 3'), entry(1, 'rle: 3o!'));
  expect(remarks).toEqual(['This file held a Life pattern before.']);
});

test('a date is in UTC, with three letters for its month', () => {
  expect(formatDate('2026-09-30T23:59:00.000Z')).toBe('30 Sep 2026, 23:59 UTC');
});

test('a stored change of rounds and edge is told in minutes and advantage, each at its own count', () => {
  const figure = (metric, before, after) => ({
    metric,
    before: { value: before, interval: null },
    after: { value: after, interval: null },
  });
  const changes = {
    since: 1,
    board: [{ type: 'players', before: 2, after: 4 }],
    boardCount: 1,
    figures: [figure('meanRounds', 30, 24), figure('seatEdge', 0.01, 0.01)],
  };
  const { figures } = describeRevision(entry(2, 'squares: 8\nplayers: 4', changes), undefined);
  expect(figures).toMatchObject([
    { ...figure('meanMinutes', 10, 16), verdict: 'real' },
    { ...figure('seatAdvantage', 0.02, 0.04), verdict: 'real' },
  ]);
});

test('a change of pace or range is told, since it moves the figures of an unchanged board', () => {
  const first = entry(1, 'squares: 8\nplayers: 3');
  const same = { since: 1, board: [], boardCount: 0, figures: [] };
  const second = entry(2, 'squares: 8\nplayers: 2-3\nsecondsPerTurn: 15', same);
  expect(describeRevision(second, first, first)).toMatchObject({
    remarks: [],
    changes: ['The fewest players are now 2, not 3.', 'A turn now takes 15 seconds, not 10.'],
  });
});
