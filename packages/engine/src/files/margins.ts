// The lines of a sheet that are not rows: settings, titles and remarks. Each is used, or else reported.
import { Diagnostics } from '../core/diagnostics.ts';
import { quote } from '../core/prose.ts';
import type { Field, Fields } from './fields.ts';
import { nearest, normalizeWord } from './nearest.ts';
import { isSection, type Section, type Values } from './section.ts';
import { filledCells, rejoinCells, type Sheet } from './sheet.ts';
import { SyntaxFault, type Entry, type Mapping, type Node } from './tree.ts';
import { parseYaml } from './yaml.ts';

/** A key that a setting may have. `parent` is the section that holds it, unless the document itself does. */
interface Key {
  key: string;
  field: Field<unknown>;
  parent?: string;
}

/** Each line that is examined may cost a YAML parse. */
const MOST_EXAMINED = 500;
export const MOST_CHARACTERS = 100_000;

/** `# players: 4`. With no `#` also `Players = 4`, and the same in two cells. */
const SETTING = /^#\s*([a-z$][\w -]{0,30}):(.*)$|^([a-z][\w -]{0,30})(?:[:=] *[,;\t]?|[,;\t])(.+)$/is;
const ANY_PROSE: Node = { type: 'scalar', text: 'any words at all' };

/**
 * Reads the settings above `top`, the first line of the table, as keys of a document. A key of a section, such as
 * `preset` of `rules`, may stand alone. `isRemark` picks out lines that only happen to begin with a key.
 */
export function readMargins<F extends Fields>(
  sheet: Sheet,
  top: number,
  document: Section<F>,
  diagnostics: Diagnostics,
  isRemark?: (key: string, value: Node, fits: boolean) => boolean,
): Values<F> {
  const keys = listKeys(document);
  const root: Mapping = { type: 'mapping', entries: [] };
  const given = new Map<string, string>();
  const remarks: number[] = [];
  let [settings, characters, examined] = [0, 0, 0];

  const titles = sheet.content.filter(({ line }) => line < top);
  for (const { text, line } of [...sheet.comments.filter((each) => each.line !== top), ...titles]) {
    const typed = rejoinCells(text);
    const [written = '', rest = ''] =
      SETTING.exec(typed)
        ?.slice(1)
        .flatMap((part) => part?.trim() ?? []) ?? [];
    const named = line < top ? keys.get(normalizeWord(written)) : undefined;
    if (named && (++settings > MOST_EXAMINED || (characters += rest.length) > MOST_CHARACTERS)) {
      const message = 'there is too much in the settings; give each one once, and put long lists in the rows';
      diagnostics.error('beyond-limit', message, line);
      break;
    }
    const value = named && parseValue(rest, line);
    const key = value && isRemark?.(named.key, value, !findProblem(named, value)) ? undefined : named;
    if (!typed.startsWith('#')) {
      const meant = key ?? findNearKey(written, keys);
      const problem = key
        ? findProblem(key, parseValue(rest, line))
        : meant && suits(meant, rest) && `"${written}" is not a setting; did you mean ${meant.key}?`;
      // A title may repeat a setting, or name the game in other words. One that contradicts it is a mistake.
      const isEcho = key && given.has(key.key) && (given.get(key.key) === rest || !suits(key, rest));
      if (problem && !/^[^:]*\p{L} \p{L}[^:]*$/u.test(typed.slice(written.length)))
        diagnostics.warning('ignored-setting', `this is taken for a title, since ${problem}`, line);
      else if (!key || problem || isEcho) noteTitle(typed, line, diagnostics);
      if (!key || problem || isEcho) continue;
    }
    if (key) {
      given.set(key.key, rest);
      place(root, key, parseValue(rest, line), line);
      continue;
    }
    const near = written && ++examined < MOST_EXAMINED && keys.get(nearest(written, [...keys.keys()]) ?? '');
    if (near && suits(near, rest)) {
      const message = `"${written}" is not a setting; did you mean ${near.key}? If this is only a remark, take out the colon`;
      if (line < top) diagnostics.error('unknown-key', message, line);
      else diagnostics.warning('late-setting', 'this setting is ignored; move it above the numbers', line);
    } else if (line > top && /^#([^\s#]|#+[,;\t]|\s*\d+\s*[,;\t])/.test(typed)) {
      reportSkippedRow(text, line, diagnostics);
    } else remarks.push(line);
  }
  diagnostics.remarks(remarks);
  return document.read(root, 'the settings', diagnostics) ?? {};
}

export function noteTitle(title: string, line: number, diagnostics: Diagnostics): void {
  diagnostics.note('title', `${quote(title)} is taken for a title, and not read`, line);
}

/** A formula that fails leaves `#REF!`, `#NV`, `#¡VALOR!` or the like, and a narrow column `####`. */
function reportSkippedRow(text: string, line: number, diagnostics: Diagnostics): void {
  const [first, ...others] = filledCells(text);
  const isRow = /[!?/]/.test(first) ? /[,;\t/]/.test(text) : others.some((cell) => /^[#\d+-]\S*$/.test(cell));
  if (isRow && /^#[^\s\d\p{Ll}][^\s\p{Ll}]*$/u.test(first))
    return reportFormulaError(first, line, diagnostics);
  diagnostics.warning('skipped-row', 'this row starts with #, so it is left out; drop the # to use it', line);
}

export function reportFormulaError(cell: string, line: number, diagnostics: Diagnostics): undefined {
  const message = `${quote(cell)} is a spreadsheet's error, not a value; mend the formula and save again`;
  return diagnostics.error('bad-value', message, line);
}

/** `finsh`, or `Number of players`. */
function findNearKey(written: string, keys: Map<string, Key>): Key | undefined {
  return keys.get(nearest(written.slice(written.lastIndexOf(' ') + 1), [...keys.keys()]) ?? '');
}

/** Whether the value fits the key too well to be prose. */
function suits(key: Key, rest: string): boolean {
  if (rest === '' || rest.length > 200) return false;
  return findProblem(key, ANY_PROSE) !== undefined && !findProblem(key, parseValue(rest, 1));
}

function findProblem({ key, field }: Key, value: Node): string | undefined {
  const scratch = new Diagnostics();
  field.read(value, key, scratch);
  return scratch.errorCount > 0 ? scratch.list()[0].message : undefined;
}

function listKeys({ fields, aliases }: Section<Fields>): Map<string, Key> {
  const keys = new Map<string, Key>();
  for (const [key, field] of Object.entries(fields)) {
    keys.set(normalizeWord(key), { key, field });
    for (const [inner, innerField] of Object.entries(isSection(field) ? field.fields : {}))
      keys.set(normalizeWord(inner), { key: inner, field: innerField, parent: key });
  }
  for (const [alias, key] of Object.entries(aliases))
    keys.set(normalizeWord(alias), { key, field: fields[key] });
  return keys;
}

/** What is not a YAML value, such as `Winter: the race`, is taken as text, and its field accepts or refuses it. */
function parseValue(text: string, line: number): Node {
  try {
    const isCollection = /^[[{]/.test(text);
    // A spreadsheet splits the line at its commas, and may save it with another separator in their place.
    const node = parseYaml(isCollection ? text.replace(/;|\t(?= )/g, ',') : text, line);
    if (node.type === 'scalar' || isCollection) return node;
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
  }
  return { type: 'scalar', text, line };
}

/** Entries for one section are gathered, however many lines they came in. */
function place(root: Mapping, { key: own, field, parent }: Key, value: Node, line: number): void {
  const entry: Entry = { key: own, value, line };
  const key = parent ?? own;
  const inner = parent ? [entry] : isSection(field) && value.type === 'mapping' ? value.entries : undefined;
  const gathered = inner && root.entries.find((each) => each.key === key)?.value;
  if (!inner) root.entries.push(entry);
  else if (gathered?.type === 'mapping') inner.forEach((each) => gathered.entries.push(each));
  else root.entries.push({ key, value: { type: 'mapping', entries: inner, line }, line });
}
