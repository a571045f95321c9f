// Makes one change in the text of a YAML or JSON tournament, and leaves every other character where it was.
import { isMap, isNode, isScalar, isSeq, Lexer, parseDocument } from 'yaml';
import type { Node, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import { CODE_FENCE } from '../../files/source.ts';
import { toOneLine } from '../../files/fields.ts';
import { normalizeWord } from '../../files/nearest.ts';
import { add, findSpan, lineAround, remove, replace, spliced } from '../../files/splice.ts';
import { yamlValue, type Value } from '../../files/write.ts';
import type { FileChange } from './edit-actions.ts';
import { nameKey } from './entrants.ts';
import { DOCUMENT } from './settings.ts';

const JSON_STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|\/\/.*|\/\*[^]*?\*\//g;

/** `items` is what the list is to hold, for where the text has a count or a lone name. Undefined if the text is beyond it. */
export function editDocument(
  text: string,
  isJson: boolean,
  change: FileChange,
  items: readonly Value[],
): string | undefined {
  const { contents: root, errors } = parseDocument(blankOutForeign(text, isJson));
  if (errors.length > 0 || !isMap(root)) return undefined;
  const write = (value: Value): string =>
    isJson ? JSON.stringify(value, null, 1).replace(/\n */g, ' ') : yamlValue(value);

  if (change.key === 'name') {
    const field = findPair(root, 'entrants')?.value;
    const nodes = ['entrants', 'withdrawn', 'results']
      .flatMap((key) => listNames(findPair(root, key)?.value))
      .filter(({ source = '' }) => nameKey(toOneLine(source)) === nameKey(change.old));
    const edits = nodes.map((node): [Node, Value] => [node, change.value]);
    if (isScalar(field)) edits.push([field, items]);
    // From the end, so that each offset still holds.
    return edits
      .sort(([a], [b]) => findSpan(b)[0] - findSpan(a)[0])
      .reduce((edited, [node, value]) => replace(edited, node, write(value)), text);
  }

  const pair = findPair(root, change.key);
  if (!pair) {
    // The results come last, where the list can grow.
    const neighbour = change.key === 'results' ? root.items.at(-1) : findPair(root, 'entrants');
    const withKey = add(
      text,
      root,
      `${write(change.key)}: ${change.key === 'drawSeed' ? 0 : '[]'}`,
      neighbour,
    );
    return editDocument(withKey, isJson, change, items);
  }
  const { value: node } = pair;
  if (!isNode(node)) return undefined;
  if (change.key === 'drawSeed') return replace(text, node, write(change.value));

  const { key, index, value } = change;
  if (value !== undefined && items.length === 1 && key === 'results') {
    const begun = beginList(text, root, pair, node, write(value));
    if (begun) return begun;
  }
  if (!isSeq(node)) return replace(text, node, write(items));
  if (index === undefined) return value === undefined ? text : append(text, node, write(value));
  const item = node.items[index];
  if (!isNode(item)) return undefined;
  const edited = value === undefined ? remove(text, node, item) : replace(text, item, write(value));
  return keepComments(text, edited, lineAround(text, findSpan(item))[0], isJson);
}

/** Spaces in place of what the reader allows but YAML does not, so that every offset holds. */
function blankOutForeign(text: string, isJson: boolean): string {
  const blank = (found: string): string => found.replace(/[^\n]/g, ' ');
  const plain = text
    .replace(CODE_FENCE, blank)
    .replace(/^\t+/gm, blank)
    .replace(/\n---\s*$/, blank);
  return isJson
    ? plain.replace(JSON_STRING_OR_COMMENT, (found) => (found[0] === '"' ? found : blank(found)))
    : plain;
}

function findPair({ items }: YAMLMap, wanted: string): Pair | undefined {
  return items.find(({ key }) => isScalar(key) && DOCUMENT.keyFor(String(key.value)) === wanted);
}

/** A name may be `1` or `true`, so only its place tells it from a round or a forfeit. An alias follows its anchor. */
function listNames(node: unknown): Scalar[] {
  if (isScalar(node)) return [node];
  if (isSeq(node)) return node.items.flatMap(listNames);
  return (isMap(node) ? node.items : []).flatMap(({ key, value }) => {
    const keys = isSeq(value) ? ['draw', 'forfeit'] : ['name', 'winner', 'loser'];
    return keys.includes(normalizeWord(String(key))) ? listNames(value) : [];
  });
}

/** Gives the first item a line of its own, as the later ones will then have. Undefined if the list is best kept as it is. */
function beginList(text: string, root: YAMLMap, { key }: Pair, node: Node, item: string): string | undefined {
  const [keyStart] = findSpan(key);
  const indent = text.slice(lineAround(text, [keyStart, keyStart])[0], keyStart);
  const [start, end] = findSpan(node);
  if (!/^(\[\s*\]|null|~|)$/i.test(text.slice(start, end)) || indent.trim()) return undefined;
  if (root.flow) return replace(text, node, `[\n${indent}${indent || '  '}${item}\n${indent}]`);

  const emptied = start < end ? text.slice(0, start).replace(/ +$/, '') + text.slice(end) : text;
  const [, lineEnd] = lineAround(emptied, [keyStart, keyStart]);
  // Comments that are indented under the key say how to fill the list, so they stay at its head.
  const heading = new RegExp(`^(\\n${indent}[ \\t]+#.*)*`).exec(emptied.slice(lineEnd))?.[0] ?? '';
  const at = lineEnd + heading.length;
  return spliced(emptied, [at, at], `\n${indent}${indent.includes('\t') ? '\t' : '  '}- ${item}`);
}

function append(text: string, list: YAMLSeq, item: string): string {
  if (list.flow) return add(text, list, item);
  // The last item may begin on the line below its dash, so the list's own first dash gives the indent.
  const span = findSpan(list);
  const [lineStart, lineEnd] = lineAround(text, span);
  return spliced(text, [lineEnd, lineEnd], `\n${text.slice(lineStart, span[0])}- ${item}`);
}

function listComments(text: string, isJson: boolean): string[] {
  const tokens = isJson ? (text.match(JSON_STRING_OR_COMMENT) ?? []) : [...new Lexer().lex(text)];
  return tokens.filter((token) => (isJson ? token[0] === '/' : token[0] === '#'));
}

/** The comments that went with an item come back, each on a line, above the line at `lineStart`. */
function keepComments(text: string, edited: string, lineStart: number, isJson: boolean): string {
  const kept = listComments(edited, isJson);
  const lost = listComments(text, isJson).filter(
    (comment) => !(kept.includes(comment) && kept.splice(kept.indexOf(comment), 1)),
  );
  const indent = /^[ \t]*/.exec(text.slice(lineStart))?.[0] ?? '';
  // Taking out the last item of JSON takes a comma from the line above, too.
  const at = edited.lastIndexOf('\n', lineStart - 1) + 1;
  return spliced(edited, [at, at], lost.map((comment) => `${indent}${comment}\n`).join(''));
}
