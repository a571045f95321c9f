import type { Pattern, Rule, World } from './plan.ts';
import { planeUniverse } from './plane/plane.ts';
import { torusUniverse } from './torus/torus.ts';
import type { Universe } from './universe.ts';

/** The pattern must already lie in its world. May throw a `LifeLimitError`. */
export function universeOf(pattern: Pattern, world: World, rule: Rule): Universe {
  return world === 'plane' ? planeUniverse(pattern, rule) : torusUniverse(pattern, world, rule);
}
