import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { boardOf, designOf, diagnosticsOf, resultOf } from '../../../test/boards.ts';
import { Random } from '../../core/random.ts';
import { writeBoard } from '../files/write/write.ts';
import { applyEdits, editCost, farEnd, span } from './edits.ts';
import { Proposals } from './proposals.ts';
import { tune } from './tune.ts';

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

describe('on a board with other effects', () => {
  it('leaves them, their squares and every label alone, and adds no trap where turns draw cards', () => {
    const board = boardOf({
      squares: 30,
      effects: { 4: 'to 12', 8: 'repeat', 15: 'miss 2', 18: 'wait', 21: 'skip', 25: 'to 10' },
      labels: { 4: 'Bridge', 6: 'Meadow', 21: 'Inn' },
      decks: { turn: ['forward 1', 'forward 2', 'to 13'] },
      rules: { deck: 'turn' },
    });
    const edits = new Proposals(board, [], Random.stream(1, 'test')).after([]);
    expect(edits.length).toBeGreaterThan(50);
    for (const edit of edits) {
      const { effects, jumps, traps, skips } = applyEdits(board, [edit]);
      expect({ effects, traps }).toEqual({ effects: board.effects, traps: {} });
      const taken = [...Object.keys(jumps).map(Number), ...skips];
      expect([4, 6, 8, 13, 15, 18, 21].filter((square) => taken.includes(square))).toEqual([4, 21]);
      expect(Object.values(jumps).filter((to) => [8, 15, 18].includes(to))).toEqual([]);
    }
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
