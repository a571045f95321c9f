import { exactly } from '../../core/statistics/estimate.ts';
import { judge, judgeWord } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import type { Target } from '../../core/targets/target.ts';
import type { Fate, Life } from '../schema.ts';

/** What a Life file's targets can name. */
export const LIFE_METRICS = [
  'fate',
  'period',
  'settlingGeneration',
  'initialPopulation',
  'finalPopulation',
] as const;
export type LifeMetric = (typeof LIFE_METRICS)[number];

/** The metrics that are words, with their choices. */
export const LIFE_WORDS: { fate: Fate['type'][] } = {
  fate: ['dies', 'still', 'oscillates', 'moves', 'open'],
};

export function judgeLife(targets: readonly Target<LifeMetric>[], life: Life): Verdict[] {
  const figures = { ...life, period: life.fate.period, settlingGeneration: life.fate.generation };
  return targets.map((target) => {
    if (target.metric === 'fate') return judgeWord(target, life.fate.type);
    const figure = figures[target.metric];
    return judge(target, figure === null ? null : exactly(figure), null);
  });
}
