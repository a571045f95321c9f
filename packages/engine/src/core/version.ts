/** Changes only when a stored result needs a migration to be read. Adding a field does not change it. */
export const SCHEMA_VERSION = 1;

/** The same file and options give the same result for as long as this stays the same. */
export const ENGINE_VERSION = '0.3.0';
