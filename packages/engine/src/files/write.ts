// Values as YAML and JSON, laid out as people write them.
import { Document, isScalar, Scalar, visit } from 'yaml';

export type Value = string | number | null | readonly Value[] | Values;
export interface Values {
  readonly [key: string]: Value;
}

const WIDTH = 80;

export function isMap(value: Value): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The values that differ from their defaults. */
export function changed(values: Values, defaults: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== defaults[key]));
}

/** The values that are neither missing nor empty. */
export function filled(values: Record<string, Value | undefined>): Values {
  const isFilled = (entry: [string, Value | undefined]): entry is [string, Value] =>
    typeof entry[1] === 'number' || Object.keys(entry[1] ?? '').length > 0;
  return Object.fromEntries(Object.entries(values).filter(isFilled));
}

/** `isBlock` picks the lists and maps whose items get a line each. `depth` is 0 for the value itself. */
function toYaml(value: Value, isBlock: (part: Value, depth: number) => boolean): string {
  // Other programs may read YAML 1.1, in which an unquoted `no` is false.
  const document = new Document(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  visit(document, {
    Collection(_key, node, path) {
      node.flow = !isBlock(node.toJSON(), path.length >> 1);
    },
    Pair(_key, { key }) {
      if (isScalar(key) && /^\d+$/.test(String(key.value))) key.value = Number(key.value);
    },
    Scalar(_key, node) {
      if (typeof node.value === 'string' && !/^\p{L}[\p{L}\p{N} .'!?()-]*$|^\d+d\d+$/u.test(node.value))
        node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: isMap(value) });
}

/** On one line. */
export function yamlValue(value: Value): string {
  return toYaml(value, () => false).trimEnd();
}

export function writeYaml(document: Values): string {
  return toYaml(document, (part, depth) => {
    if (depth !== 1) return depth === 0;
    // People add to a list of names or results, so each item gets a line.
    if (Array.isArray(part)) return part.some((item) => typeof item !== 'number');
    return JSON.stringify(part).length > WIDTH;
  });
}

export function writeJson(document: Values): string {
  return `${JSON.stringify(document, null, 2)}\n`;
}

/**
 * A setting in a file that a spreadsheet will split at commas or semicolons. In text, a separator is escaped unless
 * a word follows it, and so is every inner quote, so that no cell can begin as a formula does.
 */
export function writeComment(key: string, value: Value): string {
  const escape = (found: string): string =>
    found[0] === '\\' && found !== '\\"' ? found : `\\x${found.charCodeAt(found.length - 1).toString(16)}`;
  const written = yamlValue(value);
  return `# ${key}: ${typeof value === 'string' ? written.replace(/\\.|[,;](?! ?[\p{L}\p{N}])/gu, escape) : written}`;
}
