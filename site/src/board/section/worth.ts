import type { Board, Worth } from '@boardwright/engine';
import { formatEstimate, formatNumber } from '../../shared/format.ts';

export interface WorthScale {
  /** Where a bar between two values lies, across a chart with zero in its middle. */
  span(a: number, b: number): { x: string; width: string };
}

export function worthScale(worth: Worth[]): WorthScale {
  const ends = worth.flatMap(({ rounds }) => (rounds ? (rounds.interval ?? [rounds.value]) : []));
  const reach = Math.max(0, ...ends.map(Math.abs)) || 1;
  const share = (rounds: number): string => `${((50 * rounds) / reach).toFixed(1)}%`;
  return { span: (a, b) => ({ x: share(reach + Math.min(a, b)), width: share(Math.abs(b - a)) }) };
}

export function nameFeature({ type, square }: Worth, { jumps }: Board): string {
  const name = type[0].toUpperCase() + type.slice(1);
  return type === 'trap' || type === 'skip' ? `${name} on ${square}` : `${name} ${square} → ${jumps[square]}`;
}

export function describeWorth({ effect, rounds }: Worth): string {
  if (!rounds) return 'no game ends without it';
  if (effect === 'unclear') return 'too small to tell';
  if (effect === 'none') return 'no effect';
  const { value, interval } = rounds;
  const [verb, size] = [value > 0 ? 'adds' : 'saves', Math.abs(value)];
  if (!interval) return `${verb} ${size < 0.01 ? '<0.01' : formatNumber(size, size < 1 ? 2 : 1)}`;
  return `${verb} ${formatEstimate(rounds).replace('−', '')}`;
}
