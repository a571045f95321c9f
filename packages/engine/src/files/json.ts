import { printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_DEPTH, SyntaxFault, type List, type Mapping, type Node } from './tree.ts';

const PROBLEMS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  ColonExpected: 'a colon is missing after a key',
  CommaExpected: 'a comma is missing between two values',
  ValueExpected: 'a value is missing',
  PropertyNameExpected: 'a key in double quotes is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the closing bracket; keep one document in a file',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a closing */ is missing',
  InvalidSymbol: 'text must stand in straight double quotes',
  InvalidNumberFormat: 'a number is malformed',
  UnexpectedEndOfNumber: 'a number is malformed',
};

/** Reads JSON, allowing comments and trailing commas. Throws a `SyntaxFault`. */
export function parseJson(text: string): Node {
  const root: List = { type: 'list', items: [] };
  const open: (List | Mapping)[] = [root];
  let key = { key: '', line: 1 };

  const add = (value: Node): void => {
    const parent = open[open.length - 1];
    if (parent.type === 'list') parent.items.push(value);
    else parent.entries.push({ ...key, value });
  };
  const begin = (node: (List | Mapping) & { line: number }): void => {
    if (open.length > MAX_DEPTH) throw SyntaxFault.tooDeep(node.line);
    add(node);
    open.push(node);
  };

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, row) => begin({ type: 'mapping', entries: [], line: row + 1 }),
      onArrayBegin: (_offset, _length, row) => begin({ type: 'list', items: [], line: row + 1 }),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (name, _offset, _length, row) => (key = { key: name, line: row + 1 }),
      onLiteralValue: (value: unknown, offset, length, row) => {
        const written =
          typeof value === 'string' || value === null ? value : text.slice(offset, offset + length);
        add({ type: 'scalar', text: written, line: row + 1 });
      },
      onError: (code, _offset, _length, row, column) => {
        const problem =
          PROBLEMS[printParseErrorCode(code)] ?? 'a quoted text has a character that must be escaped';
        throw new SyntaxFault(`this is not valid JSON at column ${column + 1}: ${problem}`, row + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return root.items[0];
}
