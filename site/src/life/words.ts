import { formatFate, formatTorus, type Life } from '@boardwright/engine';

export const worldWords = (world: string): string =>
  world === 'plane' ? 'the unbounded plane' : formatTorus(world).replace('x', ' × ');

/** What the headline leaves unsaid of a pattern that does not repeat. */
export function explainOutcome(life: Life): string {
  const { fate, census, growth } = life;
  if (fate.type !== 'open') return '';
  const whole = `As a whole, it ${formatFate(life)}.`;
  if (growth?.proved === false) return `${whole} The rise was seen at the end of the run, and may not last.`;
  if (growth ?? census) return whole;
  // An older result has no census because none was taken.
  if (census === undefined) return '';
  return `It was not shown to settle${life.world === 'plane' ? ' or to grow steadily' : ''}. A longer run may tell: set “generations” in a YAML file, which can hold any pattern.`;
}
