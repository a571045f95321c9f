/** A value from JSON, YAML or a flag, with the line that it stands on. Flags have none. */
export type Node = Scalar | List | Mapping;

export interface Scalar {
  type: 'scalar';
  /** As written, less any quotes; null where the value is left out. The field decides what it means. */
  text: string | null;
  /** The word, such as `Null`, that YAML took for no value. It may be somebody's name. */
  nullWord?: string;
  line?: number;
}

export interface List {
  type: 'list';
  items: Node[];
  line?: number;
}

/** Entries are a list, so that a repeated key can be reported and `__proto__` is a key like any other. */
export interface Mapping {
  type: 'mapping';
  entries: Entry[];
  line?: number;
}

export interface Entry {
  key: string;
  value: Node;
  line?: number;
}

/** No document needs more than a few levels. */
export const MAX_DEPTH = 20;

/** `squares:30`, which YAML takes for one word. */
export const TIGHT_KEY = /^\s*\w+:[^\s/]/;

/** A mistake that stops a document from being read any further. */
export class SyntaxFault extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }

  static tooDeep(line: number): SyntaxFault {
    return new SyntaxFault(`lists and maps are nested more than ${MAX_DEPTH} deep; flatten them`, line);
  }
}

/** The tree of a plain value. Keys whose value is `undefined` are left out. */
export function toTree(value: unknown): Node {
  if (Array.isArray(value)) return { type: 'list', items: value.map(toTree) };
  if (value === null || typeof value !== 'object') {
    return { type: 'scalar', text: value === null ? null : String(value) };
  }
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return { type: 'mapping', entries: given.map(([key, each]) => ({ key, value: toTree(each) })) };
}
