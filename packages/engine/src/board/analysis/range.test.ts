// A board judged against its brief: at each count of players, and beside its variants.
import { describe, expect, test } from 'vitest';
import { resultOf } from '../../../test/boards.ts';
import { overview } from '../../kinds.ts';

const BOARD = { squares: 24, jumps: { 3: 11, 14: 5, 20: 9 }, traps: { 8: 6 }, rules: { preset: 'classic' } };
const QUICK = { quick: true };
const atCount = (result, players) => result.playerCounts.find((each) => each.players === players);
const listVerdicts = ({ targets }, name) =>
  targets.filter(({ metric }) => metric === name).map(({ players, verdict }) => [players, verdict]);

describe('a range of players', () => {
  const targets = { meanMinutes: { min: 5 }, longWaitRate: { max: '90%' }, comebackRate: { max: 0.9 } };
  const result = resultOf({ ...BOARD, players: '1-3', secondsPerTurn: 12, longWait: 4, targets });

  test('has the board, sample and figures of its highest count', () => {
    const three = resultOf({ ...BOARD, players: 3, secondsPerTurn: 12, longWait: 4 });
    for (const part of ['board', 'simulation', 'exact', 'figures']) expect(result[part]).toEqual(three[part]);
    expect(result.brief).toEqual({ minPlayers: 1, secondsPerTurn: 12, longWait: 4 });
  });

  test('gives each count what the board gets when it is for that count alone', () => {
    const two = resultOf({ ...BOARD, players: 2, secondsPerTurn: 12, longWait: 4 });
    expect(atCount(result, 2)).toEqual(two.figures);
  });

  test('has minutes and an advantage that follow from the rounds and the edge', () => {
    for (const { players, ...figures } of result.playerCounts) {
      for (const name of ['mean', 'p90', 'p99'])
        expect(figures[`${name}Minutes`].value).toBeCloseTo(
          (figures[`${name}Rounds`].value * players) / 5,
          6,
        );
      expect(figures.seatAdvantage.value).toBeCloseTo(figures.seatEdge.value * players, 6);
    }
  });

  test('is judged at every count, but for a comeback by a lone player', () => {
    expect([2, 3].map((players) => atCount(result, players).meanMinutes.value > 5)).toEqual([false, true]);
    expect(listVerdicts(result, 'meanMinutes')).toEqual([
      [1, 'fail'],
      [2, 'fail'],
      [3, 'pass'],
    ]);
    expect(listVerdicts(result, 'comebackRate').map(([players]) => players)).toEqual([2, 3]);
    expect(listVerdicts(result, 'unfinishedRate')).toHaveLength(3);
  });

  test('is a table in the summary', () => {
    const [head, minutes] = overview(result).players;
    expect(head.trim().split(/ +/)).toEqual(['1', '2', '3']);
    expect(minutes).toContain(atCount(result, 2).meanMinutes.value.toFixed(1));
  });
});

test('the rate of long waits has its closed form', () => {
  // A lone piece that needs a 6 to start is held for 4 turns or more with odds of (5/6)⁴.
  const board = { squares: 10, players: 1, longWait: 4, traps: { 1: 6 }, rules: { finish: 'overshoot' } };
  const [low, high] = resultOf(board).figures.longWaitRate.interval;
  expect(low).toBeLessThan((5 / 6) ** 4);
  expect(high).toBeGreaterThan((5 / 6) ** 4);
  expect(high - low).toBeLessThan(0.03);
  expect(resultOf(board).figures.standardWaitRate).toEqual(
    resultOf({ ...board, longWait: 6 }).figures.longWaitRate,
  );
});

test('a deadlock that only the smallest table meets is found, and fails there', () => {
  const result = resultOf({
    squares: 14,
    players: '2-3',
    effects: { '5, 9': 'wait' },
    rules: { capture: 'none' },
  });
  expect(result.findings[0]).toMatchObject({ code: 'deadlock', players: [2] });
  expect(result.findings[0].message).toMatch(/^With 2 players/);
  expect(listVerdicts(result, 'unfinishedRate')).toEqual([
    [2, 'fail'],
    [3, 'pass'],
  ]);
});

test('a quick analysis follows games move by move only for a target that needs it', () => {
  expect(resultOf(BOARD, QUICK).figures.longWaitRate).toBeNull();
  const judged = resultOf({ ...BOARD, players: '2-3', targets: { longWaitRate: { max: '1%' } } }, QUICK);
  expect(listVerdicts(judged, 'longWaitRate')).toEqual([
    [2, 'fail'],
    [3, 'fail'],
  ]);
});

describe('a variant', () => {
  const file = { ...BOARD, players: '2-3', targets: { longWaitRate: { max: '1%' } } };
  const change = { traps: { 8: null }, rules: { finish: 'overshoot' } };
  const result = resultOf({ ...file, variants: { Gentle: change } });

  test('has the figures and verdicts of the board that it stands for', () => {
    const alone = resultOf({ ...file, traps: {}, rules: { preset: 'classic', finish: 'overshoot' } });
    const [gentle] = result.variants;
    expect(gentle).toMatchObject({ name: 'Gentle', board: alone.board, figures: alone.figures });
    expect(gentle.playerCounts).toEqual([atCount(alone, 2), atCount(alone, 3)]);
    expect(listVerdicts(gentle, 'longWaitRate')).toEqual(listVerdicts(alone, 'longWaitRate'));
  });

  test('leaves the rest of the result as it is', () => {
    const { figures, targets, findings } = resultOf(file);
    expect(result).toMatchObject({ figures, targets, findings });
  });

  test('is a column in the summary, under the rule that differs', () => {
    const lines = overview(result).variants;
    expect(lines[0]).toMatch(/^Gentle: .*last square wins.*Removed the trap/);
    expect(lines.find((line) => line.includes('Targets'))).toMatch(/1 of 1 missed ✗ +all met$/);
  });
});

test('twelve variants with long names fit a terminal', () => {
  const variants = Array.from({ length: 12 }, (_, index) => [
    `A rather long name for variant ${index + 1}`,
    { squares: 25 + index },
  ]);
  const lines = overview(resultOf({ ...BOARD, variants: Object.fromEntries(variants) }, QUICK)).variants;
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(120);
  for (const [name] of variants) expect(lines.slice(12).join('\n')).toContain(name);
});

test('the summary says when pieces capture each other', () => {
  const describeBoard = (file) => overview(resultOf({ squares: 20, ...file }, QUICK)).board.join(' ');
  expect(describeBoard({})).toContain('capture each other');
  for (const file of [{ players: 1 }, { rules: { capture: 'none' } }])
    expect(describeBoard(file)).not.toContain('capture');
});
