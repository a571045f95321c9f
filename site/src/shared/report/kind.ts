import type { BrokenResult, Diagnostic, Kind, OkResult, Result } from '@boardwright/engine';
import type { HistoryEntry } from '../../contract.ts';

/** What the report of every kind is given. */
export interface ReportProps<Own extends OkResult = OkResult> {
  result: Own;
  /** Missing if there is no site to fetch the result from. */
  resultHref?: string;
  /** The number of this version, if it stands under the errors of a later one. */
  earlierVersion?: number;
  /** The page has a `history` section for the contents to link to. */
  hasHistory?: boolean;
  /** The file's history, newest first. */
  versions?: HistoryEntry[];
}

/** What a kind is given to explain a file's errors by its last sound version. */
export interface BrokenProps<Own extends OkResult = OkResult> {
  result: BrokenResult;
  lastGood: Own;
  versions: HistoryEntry[];
}

export interface KindPage<Own extends OkResult = OkResult> {
  Report(props: ReportProps<Own>): unknown;
  Broken?(props: BrokenProps<Own>): unknown;
  scripts: string[];
  styles: string[];
  /** The Compare page takes this kind. */
  comparable?: boolean;
  /** The editor takes this kind. */
  editable?: boolean;
}

export type KindPages = { [Name in Kind]: KindPage<Extract<OkResult, { kind: Name }>> };

/** A report opens with these in its own words, so they would show twice. */
const TOLD_BY_REPORT = ['several-byes', 'pairs-never-meet'];

/** The diagnostics that a page lists. A quiet one is only for programs. */
export const listNotes = ({ diagnostics }: Result): Diagnostic[] =>
  diagnostics.filter(({ quiet, code }) => !quiet && !TOLD_BY_REPORT.includes(code));
