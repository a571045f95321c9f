import { formatInterval, type Estimate, type Unit } from '@boardwright/engine';

/** The classes that base.css styles, for figures that a script draws. */
export function estimateClass(estimate: Estimate | null): string {
  return estimate?.interval ? 'estimate sampled' : 'estimate';
}

/** What stands beneath a figure: `22.8 to 24.1`, `exact`, or `sampled` if its interval is too narrow to show. */
export function formatBasis(estimate: Estimate, unit?: Unit): string {
  return formatInterval(estimate, unit) ?? (estimate.interval ? 'sampled' : 'exact');
}
