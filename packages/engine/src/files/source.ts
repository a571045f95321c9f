import type { Diagnostics } from '../core/diagnostics.ts';
import { parseJson } from './json.ts';
import { normalizeWord } from './nearest.ts';
import { MOST_TITLE_LINES, toSheet, type Line, type Sheet } from './sheet.ts';
import { SyntaxFault, type Node } from './tree.ts';
import { parseYaml } from './yaml.ts';

/** A file, read as far as it can be without knowing what kind of game it holds. A Life pattern's tree is its whole text. */
export type Source =
  | { form: 'json' | 'yaml' | 'code' | 'pattern'; tree: Node }
  /** `fault` is what is wrong with the lines as a document, if they open like one. */
  | { form: 'lines'; lines: readonly string[]; sheet: Sheet; fault?: SyntaxFault };

/** The lines that a chat or a forum puts round code, which get copied with it. */
export const CODE_FENCE = /^(?:```\w*| *code: select all) *$/gim;
const YAML_KEY = /^[^:#]+:(\s|$)/;
const ASSIGNMENT = /^ *(?:export )?(?:(?:const|let|var) )?([a-z_]\w*) *(?::[^=]{1,60})?=(?!=) */i;

/** The content decides the form, whatever the file is called. */
export function parseSource(text: string, diagnostics: Diagnostics): Source | undefined {
  const lines = text.split('\n');
  diagnostics.lines = lines;
  const sheet = toSheet(lines);
  const opening = sheet.content[0]?.text.trim();
  if (opening === undefined) {
    const found = sheet.comments.length > 0 ? 'has only comments, which start with #' : 'is empty';
    const message = `the file ${found}; a board can be as short as "squares: 30"`;
    return diagnostics.error('empty-file', message, sheet.comments[0]?.line);
  }
  const asLines = { form: 'lines', lines, sheet } as const;
  if (!opening.startsWith('{') && isTitledTable(sheet.content)) return asLines;
  try {
    if (isCode(sheet.content)) return { form: 'code', tree: parseAssignments(lines) };
    if (/^([{[]|\/[/*])/.test(opening)) return parseBracketed(text, sheet);
    if (/^(---|%YAML)/.test(opening) || YAML_KEY.test(opening))
      return { form: 'yaml', tree: parseYaml(text) };
    return asLines;
  } catch (fault) {
    if (!(fault instanceof SyntaxFault)) throw fault;
    // `Entrants:` above a list of names is a heading, and no broken YAML.
    const plain = sheet.content.filter((each) => /^[\p{L}\p{N}][^:=]*$/u.test(each.text));
    if (2 * plain.length >= sheet.content.length) return { ...asLines, fault };
    return diagnostics.error('syntax', fault.message, fault.line);
  }
}

/** The value of a document's `kind`, if it has one. */
export function declaredKind(source: Source): Node | undefined {
  if (source.form === 'lines' || source.tree.type !== 'mapping') return undefined;
  return source.tree.entries.find(({ key }) => normalizeWord(key) === 'kind')?.value;
}

/** A title such as `Draft 2: winter` or `[old]` opens as a document does. The rows below it tell them apart. */
function isTitledTable(content: readonly Line[]): boolean {
  const lines = content.slice(0, 3 * MOST_TITLE_LINES).map(({ text }) => text.slice(0, 200));
  const isRow = (text: string): boolean =>
    /^[\s,;"]*\d+[\s,;"][\d\s,;."]*(#|$)/.test(text) || /^[\w",;][^:]*[,;\t|]/.test(text);
  const first = lines.findIndex((text) => isRow(text) && !/= *[[({]/.test(text));
  if (first < 0) return false;
  const opensValue = (text: string): boolean => /[[{][^\]}]*$|: +[|>][+-]?\s*$|^\s*\/\*/.test(text);
  if (lines.slice(0, first).some(opensValue)) return false;
  const rest = lines.slice(first);
  return rest.filter(isRow).length > 1 + rest.filter((text) => !isRow(text) && YAML_KEY.test(text)).length;
}

/** A quoted first key marks JSON, so that JSON with a slip gets JSON's message and is not read as loose YAML. */
function parseBracketed(text: string, { comments }: Sheet): Source {
  const isYaml =
    /^\s*\{\s*[\w$']/.test(text.slice(0, 1000)) || comments.some((each) => /^\s*#/.test(each.text));
  return isYaml ? { form: 'yaml', tree: parseYaml(text) } : { form: 'json', tree: parseJson(text) };
}

/** A title such as `Version = 2` has rows below it, and no more assignments. */
function isCode(content: readonly Line[]): boolean {
  const [first = '', second] = content.map(({ text }) => text).filter((text) => !/^\s*\/[/*]/.test(text));
  const goesOn = second === undefined || /= *[[({]/.test(first) || ASSIGNMENT.test(second);
  return ASSIGNMENT.test(first) && !/^\w+:\s/.test(first) && goesOn;
}

/** Reads `snakes = {17: 7}`, from Python or JavaScript, as the YAML that it nearly is. Nothing is evaluated. */
function parseAssignments(lines: readonly string[]): Node {
  const yaml = lines.map((line) => {
    const plain = line.replace(
      /"[^"]*"|'[^']*'|\/\/.*|\/\*.{0,200}?\*\/|;(?=\s{0,99}(#|\/\/|$))|[()]/g,
      (found) => (/^["']/.test(found) ? found : ({ '(': '[', ')': ']' }[found] ?? '')),
    );
    return ASSIGNMENT.test(plain) ? plain.replace(ASSIGNMENT, '$1: ') : ` ${plain.trim()}`;
  });
  try {
    return parseYaml(yaml.join('\n'));
  } catch (fault) {
    if (!(fault instanceof SyntaxFault)) throw fault;
    const message =
      'this is program code, which is never run; keep only plain values, as in "snakes = {17: 7}"';
    throw new SyntaxFault(message, fault.line);
  }
}
