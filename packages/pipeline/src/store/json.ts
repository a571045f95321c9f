import type { Stored } from './store.ts';

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

/** A damaged object counts as a missing one, so that the pipeline writes it afresh. */
export function parseJson<T>(stored: Stored | undefined): Partial<T> | undefined {
  if (!stored?.bytes) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(stored.bytes)) ?? undefined;
  } catch {
    return undefined;
  }
}
