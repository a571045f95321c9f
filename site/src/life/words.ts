export const worldWords = (world: string): string =>
  world === 'plane' ? 'the unbounded plane' : `a ${world.replace('x', ' × ')} torus`;
