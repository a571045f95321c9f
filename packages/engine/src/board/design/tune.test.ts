import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { boardOf, designOf, diagnosticsOf, listTasteFaults, resultOf } from '../../../test/boards.ts';
import { Random } from '../../core/random.ts';
import { writeBoard } from '../files/write/write.ts';
import { listPlacements } from '../model/placements.ts';
import { applyEdits, editCost, farEnd, span } from './edits.ts';
import { NO_LAYOUT } from './layout-faults.ts';
import { Proposals } from './proposals.ts';
import { Taste } from './taste.ts';
import { describeSideEffects, tune } from './tune.ts';

const SMALL = { squares: 24, players: 1, jumps: { 3: 11, 14: 6, 20: 9 }, skips: [16] };
const aiming = (target, file = SMALL) => designOf(file, { target });
const written = (board) => writeBoard({ board }, 'json');
const passes = (board, target) =>
  resultOf(written(board), { target }).targets.every(({ verdict }) => verdict === 'pass');
const exactMean = (board) => tune({ ...aiming([]), board }, { maxChanges: 0 }).before.meanRounds.value;

describe('tune', () => {
  it('gives back a board that already passes', () => {
    const design = aiming(['meanRounds=..100']);
    const { met, board, steps, before, after, targets } = tune(design);
    expect({ met, board, steps, after }).toEqual({
      met: true,
      board: design.board,
      steps: [],
      after: before,
    });
    expect(targets.map(({ metric }) => metric)).toEqual(['meanRounds', 'unfinishedRate']);
  });

  it('moves one end by one square when that is enough', () => {
    const mean = exactMean(boardOf({ ...SMALL, jumps: { ...SMALL.jumps, 20: 10 } }));
    const { met, steps } = tune(aiming([`meanRounds=${mean - 0.01}..${mean + 0.01}`]));
    expect(met).toBe(true);
    expect(steps.map(({ change }) => editCost(change))).toEqual([1]);
  });

  it('meets several targets with sensible changes, each of which is needed and reported', () => {
    const target = ['meanRounds=22..24', 'medianRounds=..19', 'p90Rounds=..50'];
    const design = aiming(target, { ...SMALL, rules: { preset: 'basic' } });
    const { met, board, steps } = tune(design);
    const changes = steps.map(({ change }) => change);
    expect([met, passes(board, target)]).toEqual([true, true]);
    expect(changes.length).toBeGreaterThan(1);
    expect(diagnosticsOf(written(board))).toEqual([]);
    expect(board.traps).toEqual({});
    changes.forEach((change, index) => {
      const { before, after = before } = change;
      expect(after.type).toBe((before ?? after).type);
      expect(span(after)).toBeOneOf([0, expect.toSatisfy((length) => length >= 3)]);
      expect(Math.min(after.square, farEnd(after))).toBeGreaterThan(1);
      expect(Math.max(after.square, farEnd(after))).toBeLessThan(24);
      expect(steps[index].figures.meanRounds.value).toBe(
        exactMean(applyEdits(design.board, changes.slice(0, index + 1))),
      );
      const others = applyEdits(design.board, changes.toSpliced(index, 1));
      expect(tune({ ...design, board: others }, { maxChanges: 0 }).met).toBe(false);
    });
  });

  it('leaves locked squares alone, whichever end of a jump they hold', () => {
    const locked = [3, 6, 9, 16, 17, 18, 19, 21, 22];
    const { steps } = tune(aiming(['meanRounds=..1']), { locked, maxChanges: 2 });
    const touched = steps.flatMap(({ change }) => [change.before, change.after]).filter(Boolean);
    expect(touched).not.toEqual([]);
    expect(
      touched.flatMap((each) => [each.square, farEnd(each)]).filter((at) => locked.includes(at)),
    ).toEqual([]);
  });

  it('gives its nearest board within the cap, the same every time, when nothing meets the targets', () => {
    const shares = [];
    const design = aiming(['meanRounds=..1']);
    const tuning = tune(design, { maxChanges: 1, onProgress: (share) => shares.push(share) });
    expect([tuning.met, tuning.steps.length, tuning.targets[0].verdict]).toEqual([false, 1, 'fail']);
    expect(tuning.after.meanRounds.value).toBeLessThan(tuning.before.meanRounds.value);
    expect(tune(design, { maxChanges: 1 })).toEqual(tuning);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares.length > 2, shares.at(-1)]).toEqual([true, 1]);
  });

  it('opens a way out of a pit', () => {
    const pit = readFileSync(new URL('../../../../../examples/the-pit.yaml', import.meta.url), 'utf8');
    const { met, board, steps } = tune(designOf(pit));
    expect([met, steps.length]).toEqual([true, 1]);
    expect(diagnosticsOf(written(board)).map(({ code }) => code)).not.toContain('dead-end-squares');
  });

  it('tunes a board that is too large to solve, so that a later analysis passes it', () => {
    const target = ['meanRounds=8..8.5'];
    const { met, board, after } = tune(aiming(target, { ...SMALL, players: 6 }), { maxChanges: 2 });
    expect([met, after.games]).toEqual([true, 200_000]);
    expect(passes(board, target)).toBe(true);
  });

  it('refuses a cap that is no count', () => {
    expect(() => tune(aiming([]), { maxChanges: 1.5 })).toThrow(/whole number/);
  });
});

describe('taste', () => {
  const propose = (file, layout = NO_LAYOUT) => {
    const board = boardOf(file);
    const edits = new Proposals(board, layout, new Taste(board, layout), Random.stream(1, 'test')).after([]);
    expect(edits.length).toBeGreaterThan(20);
    return {
      board,
      edits,
      added: new Set(edits.flatMap((edit) => (edit.type === 'added' ? edit.after.type : []))),
    };
  };

  it('keeps every new or moved jump apart from the others, even on a board that does not', () => {
    const { board, edits } = propose({ squares: 40, jumps: { 4: 14, 5: 14, 20: 22, 30: 9, 38: 25 } });
    for (const edit of edits) expect(listTasteFaults(applyEdits(board, [edit]), board)).toEqual([]);
  });

  it('adds only the kinds that the board has or the layout names', () => {
    expect(propose({ squares: 40 }).added).toEqual(new Set(['ladder', 'slide']));
    const layout = { counts: { again: { min: 0, max: 2 }, slide: { min: 0, max: 0 } } };
    expect(propose({ squares: 40, effects: { 9: 'repeat' } }, layout).added).toEqual(
      new Set(['ladder', 'repeat', 'again']),
    );
  });

  it('gives a blank track a ladder as well as slides, and room beyond a lone limit', () => {
    const { met, board, after } = tune(
      aiming(['meanRounds=12..'], { squares: 30, players: 1, rules: { finish: 'overshoot' } }),
    );
    expect([met, listTasteFaults(board)]).toEqual([true, []]);
    expect(new Set(listPlacements(board).map(({ type }) => type))).toEqual(new Set(['ladder', 'slide']));
    expect(after.meanRounds.value).toBeGreaterThanOrEqual(12.6);
    expect(Math.min(...listPlacements(board).map(span))).toBeGreaterThan(3);
  });

  it('tells of a change in length that no target asked for', () => {
    const tuning = tune(aiming(['meanRounds=25..']), { maxChanges: 2 });
    expect(describeSideEffects(tuning)).toEqual([]);
    expect(describeSideEffects({ ...tuning, targets: [] })).toEqual([
      expect.stringMatching(/^The mean time goes from/),
    ]);
  });

  it('aims at the middle half of a range', () => {
    const least = exactMean(boardOf(SMALL)) + 0.1;
    const { steps, after } = tune(aiming([`meanRounds=${least}..${least + 6}`]));
    expect(steps).toHaveLength(1);
    expect(Math.abs(after.meanRounds.value - (least + 3))).toBeLessThanOrEqual(1.5);
  });

  it('would sooner miss a target than bring a finding, and says so', () => {
    const file = { squares: 14, players: 1, longWait: 3, traps: { 2: 6 }, rules: { finish: 'overshoot' } };
    const findings = (board) => resultOf(written(board), { longWait: 3 }).findings.map(({ code }) => code);
    const design = aiming(['longWaitRate=0.22..0.3'], file);
    const { met, board, obstacles } = tune(design, { maxChanges: 2 });
    expect([met, findings(design.board), findings(board)]).toEqual([false, [], []]);
    expect(obstacles.at(-1).message).toContain('made players wait too long');
  });
});

describe('a layout', () => {
  const FILE = { ...SMALL, squares: 30, traps: { 8: 6 }, jumps: { 3: 11, 28: 6 } };

  it('is kept to, even by a board that meets its targets and needs more than the usual changes', () => {
    const layout = { ladders: 4, slides: '3-4', traps: 0, skips: 0, longestJump: 10 };
    const { met, board, steps } = tune(aiming(['meanRounds=..30'], { ...FILE, layout }));
    const count = (kind) => listPlacements(board).filter(({ type }) => type === kind).length;
    expect([met, steps.length, ...['ladder', 'slide', 'trap', 'skip'].map(count)]).toEqual([
      true,
      8,
      4,
      3,
      0,
      0,
    ]);
    expect(Math.max(...listPlacements(board).map(span))).toBeLessThanOrEqual(10);
    expect(listTasteFaults(board, boardOf(FILE))).toEqual([]);
  });

  it('that a lock stands in the way of is not met, whatever the verdicts', () => {
    const { met, targets, obstacles } = tune(
      aiming([], { ...FILE, layout: { traps: 0, safes: 0, longestJump: 10 } }),
      { locked: [8, 28], maxChanges: 1 },
    );
    expect([met, targets[0].verdict]).toEqual([false, 'pass']);
    expect(obstacles.map(({ message }) => message)).toEqual([
      'The board has 1 trap, and the layout asks for none.',
      "The jump from 28 spans more than the layout's 10 squares.",
    ]);
  });
});

describe('a brief that cannot be met', () => {
  const explain = (target, file) =>
    tune(aiming(target, file), { maxChanges: 1 }).obstacles.map(({ type, limits }) => [
      type,
      ...limits.map(({ metric, side, players }) => `${metric} ${side} ${players}`).sort(),
    ]);

  it('names a range of minutes that is too narrow for its range of players', () => {
    expect(explain(['meanMinutes=3..3.5'], { ...SMALL, players: '2-4', rules: { capture: 'none' } })).toEqual(
      [['conflict', 'meanMinutes max 4', 'meanMinutes min 2']],
    );
  });

  it('names two targets that pull against each other, and not a third that is easy', () => {
    expect(explain(['meanRounds=18..', 'p90Rounds=..22', 'p99Rounds=..500'])).toEqual([
      ['conflict', 'meanRounds min 1', 'p90Rounds max 1'],
    ]);
  });

  it('names a target that is out of reach by itself', () => {
    expect(explain(['meanRounds=..1', 'p99Rounds=..500'])).toEqual([['out-of-reach', 'meanRounds max 1']]);
  });
});

describe('on a board with other effects', () => {
  it('moves those without a label, keeps clear of named squares, and adds no trap where turns draw cards', () => {
    const board = boardOf({
      squares: 30,
      effects: { 4: 'to 12', 8: 'repeat', 15: 'miss 2', 21: 'skip', 25: 'to 10' },
      labels: { 4: 'Bridge', 6: 'Meadow', 21: 'Inn' },
      decks: { turn: ['forward 1', 'forward 2', 'to 13'] },
      rules: { deck: 'turn' },
    });
    const layout = { counts: { trap: { min: 0, max: 3 } } };
    const edits = new Proposals(board, layout, new Taste(board, layout), Random.stream(1, 'test')).after([]);
    expect(new Set(edits.map(({ before }) => before?.type))).toEqual(
      new Set([undefined, 'ladder', 'slide', 'repeat', 'miss', 'skip']),
    );
    for (const edit of edits) {
      const edited = applyEdits(board, [edit]);
      const taken = listPlacements(edited).map(({ square }) => square);
      expect([edited.traps, [4, 6, 13, 21].filter((square) => taken.includes(square))]).toEqual([
        {},
        [4, 21],
      ]);
      expect(Object.values(edited.jumps).filter((to) => taken.includes(to))).toEqual([]);
    }
  });

  it('ends a deadlock, which no ladder or slide can', () => {
    const file = { squares: 16, effects: { '5, 11': 'wait' }, labels: { 5: 'Well', 11: 'Prison' } };
    const { met, before, after, board } = tune(aiming([], file), { maxChanges: 1 });
    expect(before.unfinishedRate.value).toBeGreaterThan(0.01);
    expect([met, after.unfinishedRate.value, board.labels]).toEqual([true, 0, file.labels]);
  });

  it('goes on removing waiting squares, though the first hardly helps', () => {
    const { met, steps } = tune(
      aiming([], { squares: 12, players: 1, effects: { '2-6': 'wait', 10: 'to 7' } }),
    );
    expect([met, steps.length]).toEqual([true, 5]);
  });

  it('leaves alone the squares that a variant changes', () => {
    const file = { ...SMALL, variants: { Gentle: { jumps: { 20: null } } } };
    const tuneOnce = (each) =>
      tune(aiming(['meanRounds=..1'], each), { maxChanges: 1, locked: [3, 14] }).board.jumps[20];
    expect([tuneOnce(SMALL) === 9, tuneOnce(file)]).toEqual([false, 9]);
  });

  it('never tries a board that goes round for ever', () => {
    const file = { squares: 12, players: 1, effects: { '3, 5': 'again' } };
    const { board } = tune(
      aiming(['meanRounds=50..'], { ...file, rules: { dice: [2], finish: 'overshoot' } }),
      { maxChanges: 1 },
    );
    expect(boardOf(written(board))).toEqual(board);
  });
});

it('lets a remark become a problem only as a last resort, and says so', () => {
  const file = {
    squares: 14,
    players: 1,
    longWait: 5,
    traps: { 1: 6, 4: 6 },
    rules: { finish: 'overshoot' },
  };
  const aim = (target) => tune(aiming([target], file), { locked: [1, 4], maxChanges: 2 });
  expect(aim('meanRounds=10.5..')).toMatchObject({ met: true, newProblems: [] });
  const forced = aim('meanRounds=13..');
  expect(forced).toMatchObject({ met: true, newProblems: [{ code: 'long-wait', severity: 'problem' }] });
  expect(describeSideEffects(forced)[0]).toMatch(/letting a remark become a problem\. Someone is stuck/);
});
