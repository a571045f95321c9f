import type { FlagValues } from './board/read/settings.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { Source } from './input/source.ts';
import type { Kind, Result } from './schema.ts';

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

/** One kind of game. `analyze.ts` lists them. */
export interface GameKind {
  name: Kind;
  recognises(source: Source): boolean;
  /** There is no body if the file has errors. */
  analyze(source: Source, flags: FlagValues, diagnostics: Diagnostics): { about: About; body?: Body };
}
