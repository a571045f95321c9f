// Holds the solver, the searches and the samples to each other on boards with every effect.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generatedEffectBoards } from '../../../test/generated-boards.ts';
import { findShortestGame } from '../analysis/shortest.ts';
import { compile } from '../play/compile.ts';
import { play } from '../play/game.ts';
import { findReach } from '../play/reach.ts';
import { pickReplays } from '../simulate/replays.ts';
import { playSample } from '../simulate/sample.ts';
import { solve, WORK } from './solve.ts';

const RUNS = { seed: 1, numRuns: 150 };
const PLAN = { games: 4000, seed: 1, maxRounds: 12 };

test('a sample agrees with the exact answer, and the shortest game with its fewest rounds', async () => {
  const agree = (board) => {
    const compiled = compile(board);
    const answer = solve(compiled, { maxRounds: PLAN.maxRounds, maxWork: WORK.auto / 10 });
    fc.pre('exact' in answer);
    const { winProbability, distribution } = answer.exact.withinCap ?? answer.exact;
    const { wins, lengths } = playSample(compiled, PLAN, 'simulation');
    const expectNear = (count, share) =>
      expect(Math.abs(count - share * PLAN.games)).toBeLessThan(
        3 + 5 * Math.sqrt(PLAN.games * share * (1 - share)),
      );
    wins.forEach((won, seat) => expectNear(won, winProbability[seat]));
    for (const [round, share] of distribution) expectNear(lengths.get(round) ?? 0, share);
    const shortest = findShortestGame(compiled);
    if (shortest?.proved !== false) expect(shortest?.rounds ?? null).toBe(answer.exact.minRounds);
  };
  await fc.assert(fc.property(generatedEffectBoards(), agree), RUNS);
});

test('stored games replay, and stay within reach, with real decks and cancelled turns too', async () => {
  const replay = (board) => {
    const compiled = compile(board);
    const { unreachable } = findReach(compiled);
    const { shortest, typical, longest } = pickReplays(compiled, { ...PLAN, games: 30 }) ?? {};
    const best = findShortestGame(compiled);
    for (const { rolls, rounds, winner } of [shortest, typical, longest, best].filter(Boolean)) {
      const onMove = ({ to }) => expect(unreachable).not.toContain(to);
      expect(play(board, { rolls, onMove })).toMatchObject({ rounds, winner });
    }
    if (best?.proved && shortest) expect(best.rounds).toBeLessThanOrEqual(shortest.rounds);
  };
  await fc.assert(fc.property(generatedEffectBoards({ memory: true }), replay), RUNS);
});
