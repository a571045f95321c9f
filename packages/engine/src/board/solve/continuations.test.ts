import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FINISHED, OPENING } from './chain.ts';
import { Sweeper } from './sweep.ts';
import { WorkBudget } from './work-budget.ts';

const NODES = 8;
const ODDS = [0.1, 0.2, 0.3, 0.4];

test('any number of outcomes may continue a turn, round any loops', async () => {
  const other = fc.integer({ min: OPENING, max: OPENING + NODES - 1 });
  const edge = fc.oneof(
    other.map((node) => -node),
    other.map((node) => -node),
    other,
  );
  const rows = fc.array(fc.tuple(fc.constant(FINISHED), edge, edge, edge), {
    minLength: NODES,
    maxLength: NODES,
  });
  await fc.assert(
    fc.property(rows, (edges) => {
      const next = [...Array(OPENING * ODDS.length).fill(0), ...edges.flat()];
      const size = OPENING + NODES;
      const chain = {
        players: 1,
        size,
        odds: [Float64Array.from(ODDS)],
        chance: new Uint8Array(size),
        firstEdge: Int32Array.from({ length: size + 1 }, (_, node) => node * ODDS.length),
        next: Int32Array.from(next),
      };
      const later = Float64Array.from({ length: 2 * size }, (_, index) => (index < 2 ? 0 : index));
      const now = new Float64Array(2 * size);
      new Sweeper(chain, new WorkBudget(1e9)).sweep(later, now);

      for (let index = 2 * OPENING; index < 2 * size; index++) {
        const worth = (to) => (to < 0 ? now : later)[2 * Math.abs(to) + (index % 2)];
        const expected = edges[(index >> 1) - OPENING].reduce(
          (sum, to, outcome) => sum + ODDS[outcome] * worth(to),
          0,
        );
        expect(now[index]).toBeCloseTo(expected, 10);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
