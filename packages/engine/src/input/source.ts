import type { Diagnostics } from '../diagnostics.ts';
import { MAX_FILE_BYTES, reportOversize } from '../file-size.ts';
import { linesOf, patternFormOf } from '../life/read/form.ts';
import { decode } from './decode.ts';
import { parseJson } from './json.ts';
import { MOST_TITLE_LINES, sheetOf, type Line, type Sheet } from './sheet.ts';
import { SyntaxFault, type Node } from './tree.ts';
import { parseYaml } from './yaml.ts';

/** A file, read as far as it can be without knowing what kind of game it holds. A Life pattern's tree is its whole text. */
export type Source =
  | { form: 'json' | 'yaml' | 'pattern'; tree: Node }
  | { form: 'lines'; lines: readonly string[]; sheet: Sheet };

/** Comes along when a file is copied out of Markdown. */
const CODE_FENCE = /^```\w* *$/gm;
const YAML_KEY = /^[^:#]+:(\s|$)/;

/** The content decides the form, whatever the file is called. */
export function readSource(bytes: Uint8Array, diagnostics: Diagnostics): Source | undefined {
  const text = decode(bytes, diagnostics)?.replace(CODE_FENCE, '');
  if (text === undefined) return undefined;
  if (patternFormOf(text)) {
    diagnostics.lines = { at: (index) => lineOf(text, index + 1) };
    return { form: 'pattern', tree: { type: 'scalar', text, line: 1 } };
  }
  if (bytes.length > MAX_FILE_BYTES) return reportOversize(bytes.length, diagnostics);
  const lines = text.split('\n');
  diagnostics.lines = lines;

  const sheet = sheetOf(lines);
  const opening = sheet.content[0]?.text.trim();
  if (opening === undefined) {
    return diagnostics.error('empty-file', 'the file is empty; a board can be as short as "squares: 30"');
  }
  try {
    if (opening.startsWith('{') || !isTitledTable(sheet.content)) {
      if (/^([{[]|\/[/*])/.test(opening)) return parseBracketed(text, lines, sheet);
      if (/^(---|%YAML)/.test(opening) || YAML_KEY.test(opening))
        return { form: 'yaml', tree: parseYaml(text) };
    }
    return { form: 'lines', lines, sheet };
  } catch (error) {
    if (error instanceof SyntaxFault) return diagnostics.error('syntax', error.message, error.line);
    throw error;
  }
}

function lineOf(text: string, wanted: number): string | undefined {
  for (const [content, line] of linesOf(text)) if (line === wanted) return content;
  return undefined;
}

/** A title such as `Draft 2: winter` or `[old]` opens as a document does. The rows below it tell them apart. */
function isTitledTable(content: readonly Line[]): boolean {
  const lines = content.slice(0, 3 * MOST_TITLE_LINES).map(({ text }) => text.slice(0, 200));
  const isRow = (text: string): boolean =>
    /^[\s,;"]*\d+[\s,;"][\d\s,;."]*(#|$)/.test(text) || /^[\w",;][^:]*[,;\t|]/.test(text);
  const first = lines.findIndex(isRow);
  if (first < 0) return false;
  const opensValue = (text: string): boolean => /[[{][^\]}]*$|: +[|>][+-]?\s*$|^\s*\/\*/.test(text);
  if (lines.slice(0, first).some(opensValue)) return false;
  const rest = lines.slice(first);
  return rest.filter(isRow).length > 1 + rest.filter((text) => !isRow(text) && YAML_KEY.test(text)).length;
}

/** A quoted first key marks JSON, so that JSON with a slip gets JSON's message and is not read as loose YAML. */
function parseBracketed(text: string, lines: readonly string[], { comments }: Sheet): Source {
  const isFlowYaml = /^\s*\{\s*[\w$']/.test(text.slice(0, 1000));
  const hasYamlComments = comments.some(({ line }) => lines[line - 1].trimStart().startsWith('#'));
  return isFlowYaml || hasYamlComments
    ? { form: 'yaml', tree: parseYaml(text) }
    : { form: 'json', tree: parseJson(text) };
}
