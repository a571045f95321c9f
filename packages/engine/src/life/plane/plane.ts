import type { Pattern, Rule } from '../plan.ts';
import type { Universe } from '../universe.ts';
import { LIMITS, type Limits } from './budget.ts';
import { toPattern, visitBlocks } from './cells.ts';
import { Moment } from './moment.ts';
import { Space } from './space.ts';

export function firstMoment(pattern: Pattern, rule: Rule, limits: Limits): Moment {
  const space = new Space(rule, limits);
  return new Moment(space, space.plant(pattern));
}

/** Each `advance` has the whole budget of work, so a reader may watch for as long as they like. */
export function asUniverse(moment: Moment): Universe {
  const { nodes, limits } = moment.space;
  return {
    get generation() {
      return moment.generation;
    },
    population: () => moment.population(),
    advance(generations) {
      nodes.budget.left = limits.work;
      moment.advance(generations);
    },
    bounds: () => moment.bounds(),
    forEachBlock(area, zoom, visit) {
      visitBlocks(nodes, moment.tree, area, zoom, visit);
    },
    pattern: (maxRuns) => toPattern(nodes, moment.tree, maxRuns),
  };
}

export function planeUniverse(pattern: Pattern, rule: Rule, limits: Limits = LIMITS): Universe {
  return asUniverse(firstMoment(pattern, rule, limits));
}
