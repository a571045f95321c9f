// Values as YAML and JSON, laid out as people write them.
import { Document, isPair, isScalar, Scalar, visit, YAMLMap } from 'yaml';

export type Value = string | number | boolean | null | readonly Value[] | Values;
export interface Values {
  readonly [key: string]: Value;
}

const WIDTH = 80;
const PLAIN = /^\p{L}[\p{L}\p{N} .'!?()-]*$|^\d+[d-]\d+$/u;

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
    ['number', 'boolean'].includes(typeof entry[1]) || Object.keys(entry[1] ?? '').length > 0;
  return Object.fromEntries(Object.entries(values).filter(isFilled));
}

/** Such as `7`, `5, 9` or `20-24`. */
const NUMBERS = /^\d[\d, -]*$/;

/** `isBlock` picks the lists and maps whose items get a line each. `keys` lead to one from the value itself. */
function toYaml(value: Value, isBlock: (part: Value, keys: string[]) => boolean): string {
  // Other programs may read YAML 1.1, in which an unquoted `no` is false.
  const document = new Document(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  visit(document, {
    Collection(key, node, path) {
      const keys = path.filter(isPair).map((pair) => String(pair.key));
      node.flow = typeof key === 'number' || !isBlock(node.toJSON(), keys);
      // An object lists `7` before `5, 9`, in whatever order they were put in.
      if (node instanceof YAMLMap && node.items.every((pair) => NUMBERS.test(String(pair.key))))
        node.items.sort((a, b) => parseInt(String(a.key)) - parseInt(String(b.key)));
    },
    Pair(_key, { key }) {
      if (isScalar(key) && /^\d+$/.test(String(key.value))) key.value = Number(key.value);
    },
    Scalar(key, node) {
      const plain = key === 'key' ? /^[\p{L}\d][\p{L}\p{N} ,+.'!?()-]*$/u : PLAIN;
      if (typeof node.value === 'string' && !plain.test(node.value)) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: isMap(value) });
}

/** On one line. */
export function yamlValue(value: Value): string {
  return toYaml(value, () => false).trimEnd();
}

/** `styles` overrules the layout of some of the document's keys. In a block, any long map gets a line for each entry too. */
export function writeYaml(document: Values, styles: Partial<Record<string, 'block' | 'flow'>> = {}): string {
  return toYaml(document, (part, keys) => {
    const isLong = JSON.stringify(part).length > WIDTH;
    const style = styles[keys[0]];
    if (keys.length !== 1) return keys.length === 0 || (style === 'block' && isMap(part) && isLong);
    if (style) return style === 'block';
    // People add to a list of names or results, so each item gets a line.
    return Array.isArray(part) ? part.some((item) => typeof item !== 'number') : isLong;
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
  const unsafe = typeof value === 'string' ? /\\.|[,;|](?! ?[\p{L}\p{N}])/gu : /\\.|[,;|]/g;
  const written = yamlValue(value).replace(
    /(: "|")((?:\\.|[^"\\])*)"/g,
    (_all, opening: string, text: string) =>
      // A key or an item of a list may begin a cell, where a spreadsheet would take its double quotes off.
      opening === '"' && typeof value !== 'string' && !/[\\,;|]/.test(text)
        ? `'${text.replaceAll("'", "''")}'`
        : `${opening}${text.replace(unsafe, escape)}"`,
  );
  return `# ${key}: ${written}`;
}
