import type { Executor } from '../board/simulate/executor.ts';
import type { JsonSchema } from '../files/fields.ts';
import type { Source } from '../files/source.ts';
import type { FlagValues } from '../flags.ts';
import type { BrokenResult, Kind, Result } from '../schema.ts';
import type { Summary } from '../summary.ts';
import type { Diagnostics } from './diagnostics.ts';

/** What a file says of itself. An invalid file still has this. */
export interface About {
  name?: string;
  description?: string;
  author?: string;
}

type Shared = 'schemaVersion' | 'engineVersion' | 'source' | 'diagnostics' | keyof About;
type Without<Union, Keys extends string> = Union extends unknown ? Omit<Union, Keys> : never;

/** A result, less the fields that are filled in alike for every kind. */
export type Body = Without<Result, Shared>;

export interface Analyzed {
  about: About;
  /** There is none if the file has errors. */
  body?: Body;
}

export type OkResult = Exclude<Result, BrokenResult>;

/** Lines of text for a terminal, under their labels. */
export type Overview = Record<string, string[]>;

/** The chosen form has no way to say something that the file does. */
export class FormError extends Error {
  override name = 'FormError';
}

/** One kind of game. `kinds.ts` lists them. */
export interface GameKind<Own extends OkResult = OkResult> {
  name: Kind;
  /** The JSON Schema of its document. */
  schema: JsonSchema;
  /** What `convert` can write. */
  forms: readonly string[];
  recognises(source: Source): boolean;
  analyze(source: Source, flags: FlagValues, diagnostics: Diagnostics): Analyzed;
  /** Gives what `analyze` gives. Only a kind whose games can be played on other threads has it. */
  analyzeWithExecutor?(
    source: Source,
    flags: FlagValues,
    diagnostics: Diagnostics,
    share: Executor,
  ): Promise<Analyzed>;
  /** `form` is one of `forms`. Gives undefined if the file has errors, and may throw a `FormError`. */
  convert(source: Source, form: string, flags: FlagValues, diagnostics: Diagnostics): string | undefined;
  headline(result: Own): string;
  overview(result: Own): Overview;
  /** What the catalog keeps, under the kind's own name. */
  summarize(result: Own): Partial<Summary>;
}
