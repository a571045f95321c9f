import { formatInteger, pluralize } from '../core/prose.ts';
import type { Fate, Life } from './schema.ts';

type Outcome = Pick<Life, 'fate' | 'generations'>;

/** The fate in a sentence. */
export function describeFate(life: Outcome): string {
  return `It ${fateWords(life)}.`;
}

/** `dies out at generation 130`. */
export function fateWords({ fate, generations }: Outcome): string {
  const start = `generation ${formatInteger(fate.generation ?? 0)}`;
  const since = fate.generation === 0 ? 'from the start' : `from ${start}`;
  const period = fate.period ?? 1;
  switch (fate.type) {
    case 'dies':
      return fate.generation === 0 ? 'has no live cell' : `dies out at ${start}`;
    case 'still':
      return `is still ${since}`;
    case 'oscillates':
      return `oscillates with period ${formatInteger(period)} ${since}`;
    case 'moves':
      return `moves ${shiftWords(fate.shift)} every ${pluralize(period, 'generation')} ${since}`;
    case 'open':
      return `does not repeat within ${pluralize(generations, 'generation')}`;
  }
}

function shiftWords(shift: Fate['shift']): string {
  const [rows, columns] = shift ?? [0, 0];
  return [
    rows && `${pluralize(Math.abs(rows), 'cell')} ${rows < 0 ? 'up' : 'down'}`,
    columns && `${pluralize(Math.abs(columns), 'cell')} ${columns < 0 ? 'left' : 'right'}`,
  ]
    .filter(Boolean)
    .join(' and ');
}
