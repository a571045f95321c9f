// A result of any kind, in brief.
import type { BoardSummary } from './board/describe.ts';
import type { OkResult, Overview } from './core/kind.ts';
import { kindNamed } from './kinds.ts';
import type { LifeSummary } from './life/describe.ts';
import type { Kind, Result } from './schema.ts';
import type { TournamentSummary } from './tournament/describe.ts';

/** The few figures by which a list shows and sorts a result. The catalog and every history store them. */
export interface Summary {
  name: string;
  kind: Kind | null;
  status: Result['status'];
  /** The first error of a file that was not analysed. */
  reason?: string;
  board?: BoardSummary;
  tournament?: TournamentSummary;
  life?: LifeSummary;
}

export function summarize(result: Result): Summary {
  const { name, kind, status } = result;
  if (result.status === 'ok') return { name, kind, status, ...kindNamed(result.kind).summarize(result) };
  const reason = result.diagnostics.find(({ severity }) => severity === 'error')?.message;
  return { name, kind, status, reason };
}

/** A result in one line: its main figures, or the first thing wrong with the file. */
export function headline(result: Result): string {
  if (result.status === 'ok') return kindNamed(result.kind).headline(result);
  const [{ line, message }] = result.diagnostics;
  return `${result.status}: ${line ? `line ${line}: ` : ''}${message}`;
}

/** What a terminal shows below the headline. */
export function overview(result: OkResult): Overview {
  return kindNamed(result.kind).overview(result);
}
