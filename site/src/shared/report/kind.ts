import type { Diagnostic, Kind, OkResult, Result } from '@boardwright/engine';

/** What the report of every kind is given. */
export interface ReportProps<Own extends OkResult = OkResult> {
  result: Own;
  /** Missing if there is no site to fetch the result from. */
  resultHref?: string;
  /** The number of this version, if it stands under the errors of a later one. */
  earlierVersion?: number;
  /** The page has a `history` section for the contents to link to. */
  hasHistory?: boolean;
}

export interface KindPage<Own extends OkResult = OkResult> {
  Report(props: ReportProps<Own>): unknown;
  scripts: string[];
  styles: string[];
  /** The Compare page takes this kind. */
  comparable?: boolean;
  /** The editor takes this kind. */
  editable?: boolean;
}

export type KindPages = { [Name in Kind]: KindPage<Extract<OkResult, { kind: Name }>> };

/** The diagnostics that a page shows. A quiet one is only for programs. */
export const listNotes = ({ diagnostics }: Result): Diagnostic[] => diagnostics.filter(({ quiet }) => !quiet);
