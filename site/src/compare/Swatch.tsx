import type { JSX } from 'preact';

/** The colour and dash of a board's line. */
export const seriesClass = (index: number): string => `contender-${index + 1}`;

export function Swatch({ index }: { index: number }): JSX.Element {
  return (
    <svg class="contender-swatch" width="34" height="10" aria-hidden="true">
      <path class={`contender-line ${seriesClass(index)}`} d="M0 5H34" />
    </svg>
  );
}
