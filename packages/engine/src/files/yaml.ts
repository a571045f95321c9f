import {
  isAlias,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type ErrorCode,
  type Pair,
} from 'yaml';
import { truncate } from '../core/prose.ts';
import { MAX_DEPTH, SyntaxFault, TIGHT_KEY, type Entry, type Node } from './tree.ts';

const PROBLEMS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'a tab indents this line, but spaces indent others; indent with spaces',
  BLOCK_AS_IMPLICIT_KEY:
    'a value holds ": " or the next line is indented too far; quote the value or line the keys up',
  MULTIPLE_DOCS: 'a second document starts here; keep one in a file',
  RESOURCE_EXHAUSTION: 'lists and maps are nested too deep; flatten them',
};

/** The library has no limit on size, and would spend a gigabyte on 1 MiB of these. */
const INDICATORS = /[-?:,[\]{}&*!|>'"%@`\\\n]/;
const MOST_INDICATORS = 200_000;
const MOST_ALIASES = 100;

/** Reads YAML that begins on `firstLine` of its file. Throws a `SyntaxFault`. */
export function parseYaml(written: string, firstLine = 1): Node {
  if (written.split(INDICATORS, MOST_INDICATORS).length === MOST_INDICATORS) {
    const advice = 'check that it is the right file, or write it as JSON, which holds more';
    throw new SyntaxFault(`this YAML is too long to read; ${advice}`, firstLine);
  }
  const lines = withoutStrayTabs(
    written
      .trimEnd()
      .replace(/\n---$/, '')
      .split('\n'),
  );
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + firstLine - 1;
  const document = parseDocument(lines.join('\n'), { lineCounter, uniqueKeys: false, prettyErrors: false });

  const [error] = document.errors;
  if (error) {
    const line = lineAt(error.pos[0]);
    const problem = TIGHT_KEY.test(lines[line - firstLine] ?? '')
      ? 'put a space after the colon'
      : (PROBLEMS[error.code] ?? truncate(error.message, 120).replace(/^./, (c) => c.toLowerCase()));
    throw new SyntaxFault(`this is not valid YAML: ${problem}`, line);
  }

  const converted = new Map<unknown, Node>();
  let aliases = 0;

  function convert(source: unknown, depth: number, parentLine: number): Node {
    if (!isNode(source)) return { type: 'scalar', text: null, line: parentLine };
    const line = source.range ? lineAt(source.range[0]) : parentLine;
    if (depth > MAX_DEPTH) throw SyntaxFault.tooDeep(line);
    let node: Node | undefined;
    if (isAlias(source)) {
      if (++aliases > MOST_ALIASES)
        throw new SyntaxFault(`there are more than ${MOST_ALIASES} aliases; write the values out`, line);
      node = converted.get(source.resolve(document));
      if (!node)
        throw new SyntaxFault('this * alias has no & anchor above it; put such text in quotes', line);
    } else if (isScalar(source)) {
      const text = source.source ?? '';
      const isNull = source.value === null;
      node = { type: 'scalar', text: isNull ? null : text, line };
      if (isNull && /^null$/i.test(text)) node.nullWord = text;
    } else if (isSeq(source)) {
      node = { type: 'list', items: source.items.map((item) => convert(item, depth + 1, line)), line };
    } else {
      node = { type: 'mapping', entries: source.items.map((pair) => toEntry(pair, depth + 1, line)), line };
    }
    if (source.anchor) converted.set(source, node);
    return node;
  }

  function toEntry(pair: Pair, depth: number, parentLine: number): Entry {
    const key = convert(pair.key, depth, parentLine);
    const line = key.line ?? parentLine;
    if (key.type !== 'scalar') {
      const advice = /\{\s*\{\s*-?\d+\s*,/.test(written)
        ? 'put typed cells in quotes, as in cells: "{{1,1},{2,1}}"'
        : 'use a word or number';
      throw new SyntaxFault(`a list or map stands as a key; ${advice}`, line);
    }
    // YAML reads `{4:14}` as one key with no value, but a key and a value were meant.
    const tight = pair.value === null && /^(\w+):([\w.%+-]+)$/.exec(key.text ?? '');
    if (tight) return { key: tight[1], value: { type: 'scalar', text: tight[2], line }, line };
    return { key: key.text ?? '', value: convert(pair.value, depth, line), line };
  }

  return convert(document.contents, 0, firstLine);
}

/** YAML forbids indenting with tabs, but where nothing is indented with spaces they can mean only one thing. */
function withoutStrayTabs(lines: string[]): string[] {
  const usesSpaces = lines.some((line) => /^\t* \s*[^\s#]/.test(line));
  const indent = (tabs: string): string => (usesSpaces ? tabs : '  '.repeat(tabs.length));
  return lines.map((line) => (line.trim() ? line.replace(/^\t+/, indent) : ''));
}
