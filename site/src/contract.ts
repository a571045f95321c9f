import type { Result, Summary } from '@boardwright/engine';

/** One line of `catalog.json`. */
export interface CatalogEntry extends Summary {
  id: string;
  key: string;
}

export interface Catalog {
  reports: CatalogEntry[];
}

/** What `reports/ID/index.html` is made from. */
export interface Report {
  id: string;
  result: Result;
  /** The page will be one file on its own, so it must link to nothing else in the site. */
  standalone?: boolean;
}

/** The built site, as the pipeline sees it: data in, HTML out. Rendering throws if a page fails. */
export interface Renderer {
  /** A hash of the build. It changes whenever a page or an asset could. */
  readonly version: string;
  /** Addresses, from the root, of what a local server adds to each page. */
  readonly local: { script: string; stylesheet: string };
  report(report: Report): Promise<string>;
  index(catalog: Catalog): Promise<string>;
}
