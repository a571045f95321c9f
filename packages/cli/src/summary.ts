import { headline, overview, type OkResult } from '@boardwright/engine';

/** A result for a person to read: its headline, and then labelled lines. */
export function summaryOf(result: OkResult): string[] {
  const body = Object.entries(overview(result)).flatMap(([label, lines]) =>
    lines.map((line, index) => `  ${(index === 0 ? label : '').padEnd(10)}${line}`),
  );
  return [`${result.name}: ${headline(result)}`, ...body];
}
