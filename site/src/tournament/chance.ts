import type { Estimate, Tournament } from '@boardwright/engine';

/** An interval with no width means that the results leave no doubt. */
export function titleChance({
  titleRate,
  titleRateInterval: [low, high],
}: Tournament['forecast'][number]): Estimate {
  return { value: titleRate, interval: low === high ? null : [low, high] };
}
