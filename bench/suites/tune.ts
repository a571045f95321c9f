// The tuner, called in this process: a 100-square board is brought to a mean a third shorter, and a third longer.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { readBoard, tune } from '../../packages/engine/src/index.ts';
import type { Scorecard } from '../scorecard.ts';

const FILES = ['bench/board.txt', 'examples/classic.yaml'];

function measureOne(card: Scorecard, file: string, players: number): void {
  const { design } = readBoard(readFileSync(new URL(`../../${file}`, import.meta.url)), { players });
  assert(design);
  const mean = tune(design, { maxChanges: 0 }).before.meanRounds?.value;
  assert(mean);
  for (const wanted of [(2 / 3) * mean, (4 / 3) * mean]) {
    const began = performance.now();
    const { after, steps } = tune({
      ...design,
      targets: [{ metric: 'meanRounds', min: wanted - 0.5, max: wanted + 0.5 }],
    });
    const seconds = (performance.now() - began) / 1000;
    card.seconds(`${file} for ${players}: ${mean.toFixed(1)} to ${wanted.toFixed(1)} rounds`, seconds, 10);
    card.atMost(
      '  the mean is off the target by',
      Math.abs((after.meanRounds?.value ?? Infinity) - wanted),
      'rounds',
      0.5,
    );
    card.atMost('  with', steps.length, 'changes', 4);
  }
}

export function measure(card: Scorecard): void {
  for (const file of FILES) for (const players of [1, 4]) measureOne(card, file, players);
}
