import type { Estimate } from '@boardwright/engine';

/** The classes that base.css styles, for figures that a script draws. */
export function estimateClass(estimate: Estimate | null): string {
  return estimate?.interval ? 'estimate sampled' : 'estimate';
}
