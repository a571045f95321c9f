import { describe, expect, it } from 'vitest';
import { designOf, listTasteFaults, resultOf } from '../../../test/boards.ts';
import { writeBoard } from '../files/write/write.ts';
import { placeJump } from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';
import { span } from './edits.ts';
import { generate } from './generate.ts';
import { Looks } from './looks.ts';

const BRIEF = {
  squares: 42,
  players: '1-2',
  rules: { preset: 'classic', finish: 'overshoot' },
  targets: { meanRounds: { min: 12, max: 22 }, seatAdvantage: { max: 0.08 } },
  layout: { ladders: '3-4', slides: '3-4', agains: 1, longestJump: 15 },
};

describe('generate', () => {
  it('draws different boards that pass an analysis, keep to the layout and are spread over the track', () => {
    const [design, heard, shares] = [designOf(BRIEF), [], []];
    const listeners = { onBoard: (found) => heard.push(found), onProgress: (share) => shares.push(share) };
    const { boards, obstacles } = generate(design, { count: 2, ...listeners });
    expect([boards.length, obstacles, heard, shares]).toEqual([2, [], boards, [0.5, 1]]);

    for (const { board, targets } of boards) {
      const result = resultOf(writeBoard({ ...design, board }, 'yaml'));
      expect(result.targets).toMatchObject(targets.map(({ value }) => ({ value, verdict: 'pass' })));
      expect([result.findings, result.diagnostics, listTasteFaults(board)]).toEqual([[], [], []]);

      const placements = listPlacements(board);
      const count = (kind) => placements.filter(({ type }) => type === kind).length;
      expect([count('ladder'), count('slide')]).toEqual([expect.toBeOneOf([3, 4]), expect.toBeOneOf([3, 4])]);
      expect([count('again'), placements.length]).toEqual([1, count('ladder') + count('slide') + 1]);
      expect(Math.max(...placements.map(span))).toBeLessThanOrEqual(15);
      expect(new Set(Object.keys(board.jumps).map((square) => Math.ceil(square / 14))).size).toBe(3);
      expect(new Looks(board).countCrossings(placements)).toBeLessThanOrEqual(1);
    }
    const [first, second] = boards.map(({ board }) => board.jumps);
    expect(Object.keys(first).filter((square) => first[square] === second[square]).length).toBeLessThan(3);
  });

  it('stops when a small track has no more boards that differ', () => {
    const { boards, obstacles } = generate(
      designOf({ squares: 7, players: 1, layout: { ladders: 2, slides: 1 } }),
    );
    expect([boards.length < 10, obstacles.map(({ type }) => type)]).toEqual([true, ['layout']]);
  });

  it.each([
    [{ ladders: 1, slides: 1 }, 'fewer than 3 ladders and slides'],
    [{ draws: 2 }, 'No card square can be added, because it needs a deck'],
    [{ longestJump: 2 }, 'a new one spans at least 3 squares'],
    [{ ladders: 12, slides: 12 }, 'no room'],
  ])('says why no board can have the layout %j', (layout, words) => {
    const { boards, obstacles } = generate(designOf({ squares: 20, players: 1, layout }));
    expect([boards, obstacles.map(({ message }) => message)]).toEqual([[], [expect.stringContaining(words)]]);
  });

  it('refuses a count that is no count', () => {
    expect(() => generate(designOf(BRIEF), { count: 0 })).toThrow(/whole number from 1/);
  });
});

describe('looks', () => {
  const looks = new Looks({ squares: 100 });
  const measure = (...jumps) => looks.measureBoard(jumps.map(([from, to]) => placeJump(from, to)));

  it('counts crossings on the board’s own columns', () => {
    const jumps = [placeJump(2, 22), placeJump(25, 5), placeJump(3, 34)];
    const count = (columns) => new Looks({ squares: 100, columns }).countCrossings(jumps);
    expect([count(10), count(5)]).toEqual([1, 0]);
  });

  it('prefers jumps that are spread out to the same jumps in a bunch', () => {
    expect(measure([3, 23], [48, 68], [92, 72])).toBeLessThan(measure([3, 23], [5, 25], [27, 7]));
  });
});
