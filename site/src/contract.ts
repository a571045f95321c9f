import type { Diff, OkResult, Result, Summary } from '@boardwright/engine';

/** One line of `catalog.json`. */
export interface CatalogEntry extends Summary {
  id: string;
  key: string;
}

export interface Catalog {
  reports: CatalogEntry[];
}

/** How a result differs from the last good one before it. */
export interface Changes extends Diff {
  /** That result's revision. */
  since: number;
}

export interface HistoryEntry extends Summary {
  /** Counts the key's results from 1. */
  revision: number;
  date: string;
  sha256: string | null;
  /** The whole result, beside the list. */
  file: string;
  /** Absent if this result is broken, or there was no good one to compare it with. */
  changes?: Changes;
}

export interface ReportHistory {
  /** From the site's root to the entries' files, ending in a slash. */
  folder: string;
  /** Newest first, beginning with the report's own result. */
  entries: HistoryEntry[];
}

/** The newest version of a file that could be analysed. */
export interface LastGood {
  entry: HistoryEntry;
  result: OkResult;
}

/** What `reports/ID/index.html` is made from. */
export interface Report {
  id: string;
  result: Result;
  history?: ReportHistory;
  /** Shown under the errors of a broken `result`. */
  lastGood?: LastGood;
  /** The page will be one file on its own, so it must link to nothing else in the site. */
  standalone?: boolean;
}

/** The built site, as the pipeline sees it: data in, HTML out. Rendering throws if a page fails. */
export interface Renderer {
  /** A hash of the build. It changes whenever a page or an asset could. */
  readonly version: string;
  /** The address, from the root, of the script that a local server adds to each page. */
  readonly local: { script: string };
  report(report: Report): Promise<string>;
  /** `catalogHash` is the SHA-256 of `catalog.json`, by which a page can tell that the index has caught up. */
  index(catalog: Catalog, catalogHash?: string): Promise<string>;
}
