import { Diagnostics } from '../diagnostics.ts';
import type { Field, Fields } from './fields.ts';
import { folded, nearest } from './nearest.ts';
import { isSection, type Section, type Values } from './section.ts';
import { unpadded, unquoted, type Line, type Sheet } from './sheet.ts';
import { SyntaxFault, type Entry, type Mapping, type Node } from './tree.ts';
import { parseYaml } from './yaml.ts';

interface Home {
  key: string;
  field: Field<unknown>;
  /** The section that holds the key, unless the document itself does. */
  parent?: string;
}

const ANY_PROSE: Node = { type: 'scalar', text: 'any words at all' };

/** Each of these costs a YAML parse. A file with more settings than this has repeated many. */
const MOST_EXAMINED = 500;
const MOST_CHARACTERS = 100_000;
const LONGEST_NEAR_MISS = 200;

/**
 * Reads comments such as `# players: 4`, above the table that starts on `tableLine`, as keys of a document. A key of
 * a section, such as `preset` of `rules`, may stand alone. Any other comment is prose, unless it is a near miss with a
 * value that would fit.
 */
export function readCommentSettings<F extends Fields>(
  sheet: Sheet,
  tableLine: number,
  document: Section<F>,
  diagnostics: Diagnostics,
): Values<F> {
  const homes = homesOf(document);
  const root: Mapping = { type: 'mapping', entries: [] };
  const settings: Candidate[] = [];
  const others: Candidate[] = [];
  for (const candidate of sheet.comments.flatMap(candidateIn)) {
    const isSetting = candidate.line < tableLine && homes.has(folded(candidate.written));
    (isSetting ? settings : others).push(candidate);
  }

  let characters = 0;
  for (const [index, { written, rest, line }] of settings.entries()) {
    characters += rest.length;
    if (index === MOST_EXAMINED || characters > MOST_CHARACTERS) {
      const message = 'there is too much in the settings; give each one once, and put long lists in the rows';
      diagnostics.error('beyond-limit', message, line);
      break;
    }
    const home = homes.get(folded(written));
    if (home) place(root, home, { key: home.key, value: parseValue(rest, line), line });
  }

  for (const candidate of others.slice(0, MOST_EXAMINED)) {
    const { written, line } = candidate;
    const home = homes.get(nearest(written, [...homes.keys()]) ?? '');
    if (!home || !suits(home, candidate)) continue;
    const message = `"${written}" is not a setting; did you mean ${home.key}? If this is only a remark, take out the colon`;
    if (line < tableLine) diagnostics.error('unknown-key', message, line);
    else diagnostics.warning('late-setting', 'this setting is ignored; move it above the numbers', line);
  }

  for (const { text, line } of sheet.content) {
    if (line >= tableLine) break;
    const [candidate] = candidateIn({ text: unpadded(unquoted(text)), line });
    const home = candidate && homes.get(folded(candidate.written));
    if (!home || !suits(home, candidate)) continue;
    const message = `this could be a title or the setting ${home.key}; put # before it to set it, or take out the colon`;
    diagnostics.error('setting-without-hash', message, line);
  }
  return document.read(root, 'the settings', diagnostics) ?? {};
}

/** A line of the form `written: rest`. */
interface Candidate {
  written: string;
  rest: string;
  line: number;
}

function candidateIn({ text, line }: Line): Candidate[] {
  const [, written, rest] = /^([a-z$][\w -]{0,30}):(.*)$/is.exec(text.trim()) ?? [];
  return written === undefined ? [] : [{ written, rest: rest.trim(), line }];
}

/** Whether the value is so right for the key that it cannot be prose. */
function suits({ field }: Home, { rest, line }: Candidate): boolean {
  if (rest === '' || rest.length > LONGEST_NEAR_MISS) return false;
  return !fits(field, ANY_PROSE) && fits(field, parseValue(rest, line));
}

function fits(field: Field<unknown>, value: Node): boolean {
  const scratch = new Diagnostics();
  field.read(value, '', scratch);
  return scratch.errorCount === 0;
}

function homesOf(document: Section<Fields>): Map<string, Home> {
  const homes = new Map<string, Home>();
  for (const [key, field] of Object.entries(document.fields)) {
    homes.set(folded(key), { key, field });
    if (!isSection(field)) continue;
    for (const [inner, innerField] of Object.entries(field.fields))
      homes.set(folded(inner), { key: inner, field: innerField, parent: key });
  }
  for (const [alias, key] of Object.entries(document.aliases))
    homes.set(folded(alias), { key, field: document.fields[key] });
  return homes;
}

/** What is not a YAML value, such as `Winter: the race`, is taken as text, and its field has the last word. */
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

/** Entries for one section are gathered, however many comments they came in. */
function place(root: Mapping, { field, parent }: Home, entry: Entry): void {
  const { value, line } = entry;
  const key = parent ?? entry.key;
  const inner = parent ? [entry] : isSection(field) && value.type === 'mapping' ? value.entries : undefined;
  const gathered = inner && root.entries.find((each) => each.key === key)?.value;
  if (!inner) root.entries.push(entry);
  else if (gathered?.type === 'mapping') inner.forEach((each) => gathered.entries.push(each));
  else root.entries.push({ key, value: { type: 'mapping', entries: inner, line }, line });
}
