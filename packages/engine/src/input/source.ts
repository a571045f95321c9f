import type { Diagnostics } from '../diagnostics.ts';
import { decode } from './decode.ts';
import { parseJson } from './json.ts';
import { SyntaxFault, type Node } from './tree.ts';
import { parseYaml } from './yaml.ts';

/** A file, read as far as it can be without knowing what kind of game it holds. */
export type Source = { form: 'json' | 'yaml'; tree: Node } | { form: 'lines'; lines: readonly string[] };

/** The content decides the form, whatever the file is called. */
export function readSource(bytes: Uint8Array, diagnostics: Diagnostics): Source | undefined {
  const text = decode(bytes, diagnostics);
  if (text === undefined) return undefined;
  const lines = text.split('\n');
  diagnostics.lines = lines;

  const opening = lines.map((line) => line.trim()).find((line) => line !== '' && !line.startsWith('#'));
  if (opening === undefined) {
    return diagnostics.error('empty-file', 'the file is empty; a board can be as short as "squares: 30"');
  }
  try {
    if (/^([{[]|\/[/*])/.test(opening)) return parseBracketed(text);
    if (/^(---|%YAML|[^:#]+:(\s|$))/.test(opening)) return { form: 'yaml', tree: parseYaml(text) };
    return { form: 'lines', lines };
  } catch (error) {
    if (error instanceof SyntaxFault) return diagnostics.error('syntax', error.message, error.line);
    throw error;
  }
}

/** A quoted first key marks JSON, so that JSON with a slip gets JSON's message and is not read as loose YAML. */
function parseBracketed(text: string): Source {
  const isFlowYaml = /^\s*(#|\{\s*[\w$'])/.test(text.slice(0, 1000));
  return isFlowYaml ? { form: 'yaml', tree: parseYaml(text) } : { form: 'json', tree: parseJson(text) };
}
