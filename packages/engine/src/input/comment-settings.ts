import { Diagnostics } from '../diagnostics.ts';
import type { Field, Fields } from './fields.ts';
import { findWord, nearest } from './nearest.ts';
import { isSection, type Section, type Values } from './section.ts';
import { SyntaxFault, type Entry, type Mapping, type Node } from './tree.ts';
import { parseYaml } from './yaml.ts';

export interface Comment {
  /** What follows the `#`. */
  text: string;
  line: number;
  /** Settings count only above the table. */
  above: boolean;
}

interface Home {
  field: Field<unknown>;
  /** The section that holds the key, unless the document itself does. */
  parent?: string;
}

const ANY_PROSE: Node = { type: 'scalar', text: 'any words at all' };

/**
 * Reads comments such as `# players: 4` as keys of a document. A key of a section, such as `preset` of `rules`, may
 * stand alone. Any other comment is prose, unless it is a near miss with a value that would fit.
 */
export function readCommentSettings<F extends Fields>(
  comments: readonly Comment[],
  document: Section<F>,
  diagnostics: Diagnostics,
): Values<F> {
  const homes = homesOf(document);
  const keys = [...homes.keys()];
  const root: Mapping = { type: 'mapping', entries: [] };

  for (const { text, line, above } of comments) {
    const [, written, rest] = /^([a-z$][\w -]{0,30}):(.*)$/i.exec(text.trim()) ?? [];
    if (written === undefined) continue;
    const exact = findWord(written, keys);
    const key = exact ?? nearest(written, keys);
    const home = key && homes.get(key);
    if (!home) continue;
    const value = parseValue(rest.trim(), line);

    if (exact && above) {
      place(root, home, { key, value, line });
    } else if (rest !== '' && fits(home.field, value) && !fits(home.field, ANY_PROSE)) {
      if (above)
        diagnostics.error(
          'unknown-key',
          `"${written}" is not a setting; did you mean ${key}? If this is only a remark, take out the colon`,
          line,
        );
      else diagnostics.warning('late-setting', 'this setting is ignored; move it above the numbers', line);
    }
  }
  return document.read(root, 'the settings', diagnostics) ?? {};
}

function fits(field: Field<unknown>, value: Node): boolean {
  const scratch = new Diagnostics();
  field.read(value, '', scratch);
  return scratch.errorCount === 0;
}

function homesOf(document: Section<Fields>): Map<string, Home> {
  const homes = new Map<string, Home>();
  for (const [key, field] of Object.entries(document.fields)) {
    homes.set(key, { field });
    if (!isSection(field)) continue;
    for (const [inner, innerField] of Object.entries(field.fields))
      homes.set(inner, { field: innerField, parent: key });
  }
  return homes;
}

/** What is not a YAML value, such as `Winter: the race`, is taken as text, and its field has the last word. */
function parseValue(text: string, line: number): Node {
  try {
    const node = parseYaml(text, line);
    if (node.type === 'scalar' || /^[[{]/.test(text)) return node;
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
