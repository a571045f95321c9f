import type { HistoryEntry } from '../contract.ts';

/** A file that was too large to read has no hash to be found by. */
export function canRestore({ sha256 }: HistoryEntry, current: Pick<HistoryEntry, 'sha256'>): boolean {
  return sha256 !== null && sha256 !== current.sha256;
}
