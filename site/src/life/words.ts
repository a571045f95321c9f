import { formatFate, formatTorus, type Life } from '@boardwright/engine';

export const worldWords = (world: string): string =>
  world === 'plane' ? 'the unbounded plane' : formatTorus(world).replace('x', ' × ');

/** Whether a longer run could say more. An older result has no census because none was taken. */
export const isUndecided = ({ fate, census, growth }: Life): boolean =>
  fate.type === 'open' && census === null && !growth;

/** What the headline leaves unsaid of a pattern that does not repeat. */
export function explainOutcome(life: Life): string {
  const { fate, census, growth } = life;
  if (fate.type !== 'open') return '';
  const whole = `As a whole, it ${formatFate(life)}.`;
  if (growth?.proved === false) return `${whole} The rise was seen at the end of the run, and may not last.`;
  if (growth ?? census) return whole;
  if (!isUndecided(life)) return '';
  return `It was not shown to settle${life.world === 'plane' ? ' or to grow steadily' : ''}.`;
}
