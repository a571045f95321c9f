// Edits to YAML or JSON that leave every other character where it was, which printing a parsed document would not.
import { isNode, isPair, type Node, type YAMLMap, type YAMLSeq } from 'yaml';

export type Collection = YAMLMap | YAMLSeq;
type Span = [start: number, end: number];

/** Where a value or a `key: value` stands, less any comment and line end after it. */
export function findSpan(item: unknown): Span {
  if (isPair(item)) return [findSpan(item.key)[0], findSpan(item.value ?? item.key)[1]];
  const { range, flow, items } = (isNode(item) ? item : {}) as Partial<Collection>;
  const [start = 0, end = 0] = range ?? [];
  return [start, items?.length && !flow ? findSpan(items.at(-1))[1] : end];
}

export function spliced(text: string, [start, end]: Span, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}

export function lineAround(text: string, [start, end]: Span): Span {
  const next = text.indexOf('\n', end);
  return [text.slice(0, start).lastIndexOf('\n') + 1, next < 0 ? text.length : next];
}

export function replace(text: string, node: Node, written: string): string {
  const [start, end] = findSpan(node);
  if (start < end) return spliced(text, [start, end], written);
  // A value that was left out has no room of its own between its colon and any comment.
  const colon = text.lastIndexOf(':', start) + 1;
  return spliced(text, [colon, colon], ` ${written}`);
}

export function remove(text: string, collection: Collection, item: unknown): string {
  const [start, end] = findSpan(item);
  const [lineStart, lineEnd] = lineAround(text, [start, end]);
  const comma = /^ *, */.exec(text.slice(end))?.[0] ?? '';
  const isAlone = /^[\s-]*$/.test(text.slice(lineStart, start)) && endsLine(text.slice(end, lineEnd));
  const cut = spliced(text, isAlone ? [lineStart, lineEnd + 1] : [start, end + comma.length], '');
  const previous: unknown = collection.items.at(-2);
  if (!collection.flow || comma || !previous) return cut;
  // The last item has gone, and JSON allows no comma after the one before it.
  const [, previousEnd] = findSpan(previous);
  return cut.slice(0, previousEnd) + cut.slice(previousEnd).replace(isAlone ? /^ *,/ : /^ *, */, '');
}

/** Adds an item after `neighbour`, on a line of its own if that has one. */
export function add(
  text: string,
  collection: Collection,
  written: string,
  neighbour: unknown = collection.items.at(-1),
): string {
  if (!neighbour) {
    const inside = findSpan(collection)[0] + 1;
    return spliced(text, [inside, inside], written);
  }
  const [start, end] = findSpan(neighbour);
  const [lineStart, lineEnd] = lineAround(text, [start, end]);
  const [lead, rest] = [text.slice(lineStart, start), text.slice(end, lineEnd)];
  if (!collection.flow) return spliced(text, [lineEnd, lineEnd], `\n${lead}${written}`);
  if (lead.trim() || !endsLine(rest)) return spliced(text, [end, end], `, ${written}`);
  const lines = /^ *,/.test(rest) ? `${rest}\n${lead}${written},` : `,${rest}\n${lead}${written}`;
  return spliced(text, [end, lineEnd], lines);
}

/** Puts the whole of a document under one key. */
export function nest(text: string, root: Collection, key: string): string {
  const span = findSpan(root);
  if (root.flow) return spliced(text, span, `{ ${key}: ${text.slice(...span)} }`);
  const lines = lineAround(text, span);
  return spliced(text, lines, `${key}:\n${text.slice(...lines).replace(/^(?=.)/gm, '  ')}`);
}

function endsLine(rest: string): boolean {
  return /^ *,? *(#.*)?$/.test(rest);
}
