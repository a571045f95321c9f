import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { resultOf } from '../../../test/boards.ts';
import { describeVerdict } from '../../core/targets/wording.ts';
import { Result } from '../../schema.ts';

const CLASSIC = readFileSync(new URL('../../../../../examples/classic.yaml', import.meta.url), 'utf8');
const quickly = (board, flags) => resultOf(board, { quick: true, ...flags });

describe('a percentile that 100 games cannot bound', () => {
  const judged = (limits, flags?) =>
    quickly(CLASSIC, { games: 100, seed: 8, target: `p99Rounds=${limits}`, ...flags });

  test('leaves a maximum unclear, and says how many games would settle it', () => {
    const result = judged('..68');
    expect(result.targets[0]).toMatchObject({ verdict: 'unclear', openEnded: true, gamesToSettle: 770 });
    expect(describeVerdict(result.targets[0])).toMatch(
      /^p99Rounds is \d+ \(\d+ or more\), wanted at most 68/,
    );
    expect(Result.parse(result)).toEqual(result);
  });

  test('is settled by those games if the limit is far off', () => {
    const { gamesToSettle } = judged('..500').targets[0];
    expect(judged('..500', { games: gamesToSettle }).targets[0].verdict).toBe('pass');
  });

  test('is still judged on the side that is bounded', () => {
    expect(['30..', '..30'].map((limits) => judged(limits).targets[0].verdict)).toEqual(['pass', 'fail']);
  });
});

test('a sample in which no game finished fails a length only if none can', () => {
  const wall = { 10: 9, 11: 9, 12: 9, 13: 9, 14: 9, 15: 9 };
  const flags = { games: 20, maxRounds: 5, target: 'meanRounds=..9' };
  const verdicts = ({ targets }) => targets.map(({ verdict }) => verdict);
  expect(verdicts(resultOf({ squares: 30, players: 1 }, flags))).toEqual(['pass', 'fail']);
  expect(verdicts(quickly({ squares: 30, players: 1 }, flags))).toEqual(['unclear', 'fail']);
  expect(verdicts(quickly({ squares: 30, players: 1, jumps: wall }, flags))).toEqual(['fail', 'fail']);
});

describe('the default target, under --quick', () => {
  test.each([1, 100, 1000, 3999, 4000])(
    'passes a sound board from %i games, with its whole interval',
    (games) => {
      const { targets, simulation, figures } = quickly(CLASSIC, { games });
      expect(targets).toMatchObject([{ metric: 'unfinishedRate', max: 0.001, verdict: 'pass' }]);
      expect(targets[0].interval[1]).toBeLessThan(0.001);
      expect([simulation.games, figures.games]).toEqual([games, games]);
    },
  );

  test('does not pass a board that leaves 1 game in 500 unfinished, though the sample saw none', () => {
    // Each round is a toss of a coin.
    const coin = { squares: 6, players: 1, jumps: { 2: 1, 3: 6 }, rules: { dice: 'd2' } };
    const results = Array.from({ length: 30 }, (_, seed) =>
      quickly(coin, { games: 100, maxRounds: 9, seed }),
    );
    expect(results.filter(({ simulation }) => simulation.unfinished === 0).length).toBeGreaterThan(15);
    expect(results.filter(({ targets }) => targets[0].verdict === 'pass')).toEqual([]);
  });

  test("gives way to the board's own, which is judged on the games asked for", () => {
    expect(quickly(CLASSIC, { target: 'unfinishedRate=..0.1%' }).targets).toMatchObject([
      { verdict: 'unclear', gamesToSettle: 7700 },
    ]);
  });
});
