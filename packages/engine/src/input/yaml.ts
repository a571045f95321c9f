import {
  Composer,
  isAlias,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type ErrorCode,
  type Node as YamlNode,
  type Pair,
} from 'yaml';
import { shortened } from '../prose.ts';
import { MAX_DEPTH, SyntaxFault, type Entry, type Node } from './tree.ts';

const PROBLEMS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'a tab indents this line, but spaces indent others; indent with spaces',
  BLOCK_AS_IMPLICIT_KEY:
    'a value holds ": " or the next line is indented too far; quote the value or line the keys up',
};

/** The parser spends about a kilobyte on a token. The largest board, written the longest way, stays within this. */
const MOST_TOKENS = 150_000;
/** Aliases can make a small file stand for a huge one. */
const MOST_ALIASES = 100;
const MOST_VALUES = 200_000;

type LineAt = (offset: number) => number;

/** Reads YAML that begins on `firstLine` of its file. Throws a `SyntaxFault`. */
export function parseYaml(written: string, firstLine = 1): Node {
  const text = withoutStrayTabs(written);
  const lineCounter = new LineCounter();
  lineCounter.addNewLine(0);
  const end = text.trimEnd().length;
  const lineAt: LineAt = (offset) => lineCounter.linePos(Math.min(offset, end)).line + firstLine - 1;
  const tokens = boundedTokens(text, new Parser(lineCounter.addNewLine), lineAt);
  const [document, second] = new Composer({ uniqueKeys: false }).compose(tokens, true, text.length);

  const [error] = document.errors;
  if (error) {
    const problem =
      PROBLEMS[error.code] ?? shortened(error.message, 120).replace(/^./, (c) => c.toLowerCase());
    throw new SyntaxFault(`this is not valid YAML: ${problem}`, lineAt(error.pos[0]));
  }
  if (second && text.slice(second.range[0]).trim() !== '---') {
    throw new SyntaxFault('a second document starts here; keep one in a file', lineAt(second.range[0]));
  }
  return treeFrom(document.contents, lineAt, firstLine);
}

/** YAML forbids indenting with tabs, but where nothing is indented with spaces they can mean only one thing. */
function withoutStrayTabs(text: string): string {
  const lines = text.split('\n').map((line) => (line.trim() ? line : ''));
  const usesSpaces = lines.some((line) => /^\t* \s*[^\s#]/.test(line));
  return lines
    .map((line) => (usesSpaces ? line : line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length))))
    .join('\n');
}

/** Stops the parser as soon as a file proves too deep or too long, before it has cost much. */
function* boundedTokens(text: string, parser: Parser, lineAt: LineAt): Generator<CST.Token> {
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    count += costOf(lexeme);
    if (count > MOST_TOKENS) throw tooLarge(lineAt(parser.offset));
    if (parser.stack.length > 2 * MAX_DEPTH) throw SyntaxFault.tooDeep(lineAt(parser.offset));
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
  }
  yield* parser.end();
}

/** Spaces and the lexer's marker before a scalar cost next to nothing. Each escape may cost an error object. */
function costOf(lexeme: string): number {
  if (lexeme === '\x1f' || lexeme[0] === ' ') return 0;
  return lexeme[0] === '"' ? 1 + 10 * (lexeme.split('\\').length - 1) : 1;
}

function tooLarge(line: number): SyntaxFault {
  return new SyntaxFault(
    'this YAML is too long to read; check that it is the right file, or write it as JSON, which holds more',
    line,
  );
}

function treeFrom(contents: unknown, lineAt: LineAt, firstLine: number): Node {
  const anchors = new Map<string, { node: Node; size: number }>();
  let values = 0;
  let aliases = 0;

  function convert(source: unknown, depth: number, parentLine: number): Node {
    if (!isNode(source)) return { type: 'scalar', text: null, line: parentLine };
    const line = source.range ? lineAt(source.range[0]) : parentLine;
    if (depth > MAX_DEPTH) throw SyntaxFault.tooDeep(line);
    const before = values++;
    const node = nodeOf(source, depth, line);
    if (values > MOST_VALUES) throw tooLarge(line);
    if (source.anchor) anchors.set(source.anchor, { node, size: values - before });
    return node;
  }

  function nodeOf(source: YamlNode, depth: number, line: number): Node {
    if (isAlias(source)) return follow(source.source, line);
    if (isScalar(source)) {
      const text = source.source ?? '';
      if (source.value !== null) return { type: 'scalar', text, line };
      return { type: 'scalar', text: null, ...(/^null$/i.test(text) && { nullWord: text }), line };
    }
    if (isSeq(source))
      return { type: 'list', items: source.items.map((item) => convert(item, depth + 1, line)), line };
    return { type: 'mapping', entries: source.items.map((pair) => entryOf(pair, depth + 1, line)), line };
  }

  function entryOf(pair: Pair, depth: number, parentLine: number): Entry {
    const key = convert(pair.key, depth, parentLine);
    const line = key.line ?? parentLine;
    if (key.type !== 'scalar')
      throw new SyntaxFault('a list or map stands as a key; use a word or number', line);
    // To YAML, `{4:14}` is one key with no value. To whoever typed it, it is not.
    const tight = pair.value === null && /^(\w+):([\w.%]+)$/.exec(key.text ?? '');
    if (tight) return { key: tight[1], value: { type: 'scalar', text: tight[2], line }, line };
    return { key: key.text ?? '', value: convert(pair.value, depth, line), line };
  }

  function follow(name: string, line: number): Node {
    const anchored = anchors.get(name);
    if (!anchored) {
      throw new SyntaxFault(
        'this * alias has no & anchor above it; put text that starts with * in quotes',
        line,
      );
    }
    if (++aliases > MOST_ALIASES) {
      throw new SyntaxFault(`there are more than ${MOST_ALIASES} aliases; write the values out`, line);
    }
    values += anchored.size;
    return anchored.node;
  }

  return convert(contents, 0, firstLine);
}
