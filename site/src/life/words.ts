import { describeFate, type LifeSummary } from '@boardwright/engine';

export const worldWords = (world: string): string =>
  world === 'plane' ? 'the unbounded plane' : `a ${world.replace('x', ' × ')} torus`;

export const fateSentence = (life: LifeSummary): string =>
  (life.soup ? 'A soup, by its first start: ' : '') + describeFate(life);
