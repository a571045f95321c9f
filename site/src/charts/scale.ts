/** An SVG length, as a percentage of the chart's width. */
export const across = (percentage: number): string => `${Number(percentage.toFixed(2))}%`;
