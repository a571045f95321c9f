import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resultOf } from '../../test/boards.ts';
import { upgradeResult } from '../kinds.ts';

const read = (path) =>
  readFileSync(new URL(`../../../../test/site/formats/1/${path}`, import.meta.url), 'utf8');

test('a result stored without a brief loses nothing, and gains the figures that a new analysis has', () => {
  const stored = JSON.parse(read('site/results/pond.yaml.json'));
  const upgraded = upgradeResult(stored);
  const fresh = resultOf(read('in/pond.yaml'));
  expect(stored).not.toHaveProperty('brief');
  expect(upgraded).toMatchObject(stored);
  expect(upgraded).toMatchObject({ brief: fresh.brief, variants: [] });
  for (const metric of ['meanMinutes', 'p90Minutes', 'seatAdvantage'])
    expect(upgraded.figures[metric].value).toBeCloseTo(fresh.figures[metric].value, 6);
  // How often a wait was long cannot be told from its mean.
  expect(upgraded.figures.longWaitRate).toBeNull();
  expect(upgradeResult(upgraded)).toBe(upgraded);
});
