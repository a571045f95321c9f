// Values as YAML and JSON. Written by hand, so that a page that offers a download need not load a YAML library.
import type { Value, Values } from './settings.ts';

const WIDTH = 80;
const PLAIN_TEXT = /^\p{L}[\p{L}\p{N} .'!?()-]*$/u;
const YAML_WORD = /^(null|true|false|yes|no|on|off|y|n)$/i;

export function isMap(value: Value): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A list of anything but numbers. People add to these, so each item gets a line. */
function isRoster(value: Value): value is readonly Value[] {
  return Array.isArray(value) && value.some((item) => typeof item !== 'number');
}

function oneLine(value: Value, write: (text: string) => string, writeKey: (key: string) => string): string {
  if (typeof value === 'string') return write(value);
  if (typeof value === 'number' || value === null) return String(value);
  if (!isMap(value)) return `[${value.map((item) => oneLine(item, write, writeKey)).join(', ')}]`;
  const entries = Object.entries(value).map(
    ([key, each]) => `${writeKey(key)}: ${oneLine(each, write, writeKey)}`,
  );
  return `{ ${entries.join(', ')} }`;
}

function yamlText(text: string): string {
  const isPlain = (PLAIN_TEXT.test(text) && !YAML_WORD.test(text)) || /^\d+d\d+$/.test(text);
  return isPlain ? text : JSON.stringify(text);
}

/**
 * Text for a comment that a spreadsheet will split at commas or semicolons. A separator is escaped unless a word
 * follows it, and so is every inner quote, so that no cell can begin as a formula does.
 */
function cellSafeText(text: string): string {
  return yamlText(text).replace(/\\.|[,;](?! ?[\p{L}\p{N}])/gu, (found) => {
    if (found[0] === '\\' && found !== '\\"') return found;
    return `\\x${found.charCodeAt(found.length - 1).toString(16)}`;
  });
}

export function yamlValue(value: Value): string {
  return oneLine(value, yamlText, String);
}

export function jsonValue(value: Value): string {
  return oneLine(value, JSON.stringify, JSON.stringify);
}

export function commentOf(key: string, value: Value): string {
  return `# ${key}: ${oneLine(value, cellSafeText, String)}`;
}

export function yamlLines(document: Values): string[] {
  const flow = (key: string, value: Value): string => `${key}: ${yamlValue(value)}`;
  return Object.entries(document).flatMap(([key, value]) => {
    const line = flow(key, value);
    if (isRoster(value)) return [`${key}:`, ...value.map((item) => `  - ${yamlValue(item)}`)];
    if (line.length <= WIDTH || !isMap(value)) return line;
    return [`${key}:`, ...Object.entries(value).map((entry) => `  ${flow(...entry)}`)];
  });
}

export function jsonLines(document: Values): string[] {
  const flow = (key: string, value: Value): string => `"${key}": ${jsonValue(value)}`;
  const members = Object.entries(document).map(([key, value]) => {
    if (isRoster(value)) {
      const items = value.map((item) => `    ${jsonValue(item)}`);
      return `  "${key}": [\n${items.join(',\n')}\n  ]`;
    }
    const line = `  ${flow(key, value)}`;
    if (line.length <= WIDTH || !isMap(value)) return line;
    const inner = Object.entries(value).map((entry) => `    ${flow(...entry)}`);
    return `  "${key}": {\n${inner.join(',\n')}\n  }`;
  });
  return ['{', members.join(',\n'), '}'];
}
