import type { Words } from '../files/common-fields.ts';
import type { JsonSchema } from '../files/fields.ts';
import type { FlagSet } from '../files/flags.ts';
import type { Source } from '../files/source.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { Envelope } from './schema.ts';
import type { Difference } from './statistics/estimate.ts';

/** What a file says of itself. An invalid file still has this. */
export interface About {
  name?: string;
  description?: string;
  author?: string;
}

export interface Analyzed<Result> {
  about: About;
  /** The result, less the fields that are filled in alike for every kind. Missing if the file has errors. */
  body?: Result extends unknown ? Omit<Result, Exclude<keyof Envelope, 'targets'>> : never;
  /** If the file has errors, the fields that its `invalid` result has all the same. */
  salvaged?: object;
}

/** Lines of text for a terminal, under their labels. */
export type Overview = Record<string, string[]>;

/**
 * The chosen form cannot hold something that the file says.
 * @example
 * try { convert('pattern: glider', 'csv'); } catch (error) { console.log(error instanceof FormError); }
 */
export class FormError extends Error {
  override name = 'FormError';
}

export interface DiffOptions {
  /** The most changes that a long list keeps. */
  maxChanges: number;
  /** How many pairs of results are compared together. The more there are, the larger a difference must be to count. */
  pairs?: number;
}

/** The ways in which a file can be worse than its earlier self, the gravest first. */
export const REGRESSION_TYPES = [
  'broken',
  'new-problem',
  'worse-verdict',
  'removed-file',
  'removed-target',
  'loosened-target',
] as const;

/** What the changes to a file did to its game. */
export interface Impact {
  /** To follow "Since the baseline:". */
  effect: string;
  /** The figures that show it, the gravest first. */
  figures?: Difference[];
  /** How bad the gravest of them is, for setting files in order. */
  harm?: number;
}

/** One kind of game. `kinds.ts` lists them. A `Summary` and a `Diff` are stored, so their fields are permanent. */
export interface GameKind<Result extends { kind: string }, Flags, Summary, Diff> {
  name: Result['kind'];
  /** What a sentence calls a game of this kind. */
  noun: string;
  /** The JSON Schema of its document. */
  schema: JsonSchema;
  /** What `convert` can write. */
  forms: readonly string[];
  /** `file` flags override the file, and are listed under `heading`. `analysis` flags only steer the analysis. */
  flags: { heading: string; file: FlagSet; analysis?: FlagSet };
  /** What its targets can name. */
  metrics: readonly string[];
  metricWords?: Words;
  /** The key of its document that `written` stands for, if any. */
  findKey(written: string): string | undefined;
  recognises(source: Source, isOtherKindsKey: (key: string) => boolean): boolean;
  analyze(source: Source, flags: Flags, diagnostics: Diagnostics): Analyzed<Result>;
  /** `form` is one of `forms`. Gives undefined if the file has errors, and may throw a `FormError`. */
  convert(source: Source, form: string, flags: Flags, diagnostics: Diagnostics): string | undefined;
  /** A stored result with the fields that it lacks, as far as they follow from those that it has. */
  upgrade?(result: Result): Result;
  headline(result: Result): string;
  overview(result: Result): Overview;
  /** Its catalog entry, which is stored under the kind's name. */
  summarize(result: Result): Summary;
  diff(before: Result, after: Result, options: DiffOptions): Diff;
  /** For history entries that were stored without a diff. */
  diffSummaries?(before: Summary, after: Summary): Diff;
  /** A sentence for each change. */
  describeDiff(diff: Diff): string[];
  /** What a history says if there is no change. */
  unchanged: string;
  describeImpact(before: Result, after: Result, diff: Diff): Impact;
}
