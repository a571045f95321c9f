import { isAlias, isNode, isScalar, isSeq, LineCounter, parseDocument, type ErrorCode } from 'yaml';
import { shortened } from '../prose.ts';
import { MAX_DEPTH, SyntaxFault, type Node } from './tree.ts';

const PROBLEMS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'a tab indents this line; indent with spaces',
  MULTIPLE_DOCS: 'a second document starts here; keep one in a file',
  BLOCK_AS_IMPLICIT_KEY:
    'a value holds ": " or the next line is indented too far; quote the value or line the keys up',
};

/** Aliases can make a small file stand for a huge one. */
const MOST_ALIASES = 100;

/** Reads YAML that begins on `firstLine` of its file. Throws a `SyntaxFault`. */
export function parseYaml(text: string, firstLine = 1): Node {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + firstLine - 1;
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const problem =
      PROBLEMS[error.code] ?? shortened(error.message, 120).replace(/^./, (c) => c.toLowerCase());
    throw new SyntaxFault(
      `this is not valid YAML: ${problem}`,
      lineAt(Math.min(error.pos[0], text.trimEnd().length)),
    );
  }

  let aliases = 0;
  function convert(node: unknown, depth: number, parentLine: number): Node {
    if (!isNode(node)) return { type: 'scalar', text: null, line: parentLine };
    const line = node.range ? lineAt(node.range[0]) : parentLine;
    if (depth > MAX_DEPTH) throw SyntaxFault.tooDeep(line);
    if (isScalar(node))
      return { type: 'scalar', text: node.value === null ? null : (node.source ?? ''), line };
    if (isSeq(node))
      return { type: 'list', items: node.items.map((item) => convert(item, depth + 1, line)), line };
    if (isAlias(node)) {
      if (++aliases > MOST_ALIASES)
        throw new SyntaxFault(`there are more than ${MOST_ALIASES} aliases; write the values out`, line);
      const anchored = node.resolve(document);
      if (!anchored)
        throw new SyntaxFault(
          'this * alias has no & anchor above it; put text that starts with * in quotes',
          line,
        );
      return convert(anchored, depth + 1, line);
    }
    const entries = node.items.map((pair) => {
      const key = convert(pair.key, depth + 1, line);
      const keyLine = key.line ?? line;
      if (key.type !== 'scalar')
        throw new SyntaxFault('a list or map stands as a key; use a word or number', keyLine);
      return { key: key.text ?? '', value: convert(pair.value, depth + 1, keyLine), line: keyLine };
    });
    return { type: 'mapping', entries, line };
  }
  return convert(document.contents, 0, firstLine);
}
