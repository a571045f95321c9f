import type { Diagnostics } from './core/diagnostics.ts';
import { MAX_FILE_BYTES, MAX_PATTERN_BYTES, reportOversize } from './core/limits.ts';
import { formatList, quote } from './core/prose.ts';
import { decode, RETYPE } from './files/decode.ts';
import { oneOf } from './files/fields.ts';
import { gunzip, isGzip } from './files/gzip.ts';
import { filledCells, type Sheet } from './files/sheet.ts';
import { CODE_FENCE, declaredKind, parseSource, type Source } from './files/source.ts';
import { TIGHT_KEY, type Node } from './files/tree.ts';
import { KINDS, type AnyKind } from './kinds.ts';
import { detectPatternForm } from './life/files/pattern-form.ts';
import { scanLines } from './life/files/remarks.ts';
import { JUMP_IN_WORDS, PAIRING } from './tournament/files/name-list.ts';

/** Which kind of game a file holds. Gives undefined after reporting that it holds none. */
export function recognise(
  bytes: Uint8Array,
  diagnostics: Diagnostics,
): { kind: AnyKind; source: Source } | undefined {
  const source = readSource(bytes, diagnostics);
  if (!source) return undefined;
  const declared = declaredKind(source);
  const kinds = Object.values(KINDS).reverse();
  const name = declared && oneOf(kinds.map((each) => each.name)).read(declared, 'kind', diagnostics);
  if (declared && !name) return undefined;
  const recognises = (kind: AnyKind): boolean =>
    kind.recognises(source, (key) => kinds.some((other) => other !== kind && other.findKey(key)));
  const kind = name ? KINDS[name] : kinds.find(recognises);
  if (kind) return { kind, source };
  if (source.form !== 'lines')
    return diagnostics.error('unknown-form', describeTree(source.tree), source.tree.line);
  const { fault, sheet } = source;
  if (fault) return diagnostics.error('syntax', fault.message, fault.line);
  return diagnostics.error('unknown-form', describeLines(sheet), sheet.content[0].line);
}

function readSource(bytes: Uint8Array, diagnostics: Diagnostics): Source | undefined {
  if (bytes.length > MAX_PATTERN_BYTES) return reportOversize(bytes.length, diagnostics);
  const contents = isGzip(bytes) ? gunzip(bytes, diagnostics) : bytes;
  const text = contents && decode(contents, diagnostics)?.replace(CODE_FENCE, '');
  if (text === undefined) return undefined;
  const other = OTHER_FORMATS.find(([opening]) => opening.test(text.slice(0, 4000)));
  if (other) return diagnostics.error(other[1], other[2]);
  if (detectPatternForm(text)) {
    diagnostics.lines = { at: (index) => findLine(text, index + 1) };
    return { form: 'pattern', tree: { type: 'scalar', text, line: 1 } };
  }
  if (/^\s*https?:\/\/\S+\s*$/.test(text)) return diagnostics.error('unknown-form', ONLY_AN_ADDRESS, 1);
  // Boards and tournaments are edited in place, so they stay plain text.
  if (isGzip(bytes)) return diagnostics.error('not-text', ONLY_PATTERNS_PACKED);
  if (bytes.length > MAX_FILE_BYTES) return reportOversize(bytes.length, diagnostics);
  return parseSource(text, diagnostics);
}

function findLine(text: string, wanted: number): string | undefined {
  for (const [content, line] of scanLines(text)) if (line === wanted) return content;
  return undefined;
}

// What a file that holds no game looks like, and the shortest way to make it one.

const ONLY_PATTERNS_PACKED =
  'this is an archive, and only a Life pattern is read from gzip; unpack it and use the file inside';
const ONLY_AN_ADDRESS =
  'this is only a web address, and nothing is fetched; download the file itself, or for a Life pattern, copy its RLE or its apgcode';
const ENTER_RESULTS =
  'list the players as in "entrants: [Aino, Eero]", and the games as in "results: [{ winner: Aino, loser: Eero }]"';
const AMBIGUOUS_GRID =
  'which is ambiguous: its squares could count from 0 or 1, and its rows could run up, down or back and forth; ' +
  'list the jumps instead, as in { "squares": 100, "jumps": { "4": 14, "17": 7 } }';

const PROGRAM_CODE = /^\s*(import |from \w+ import |def |class \w+[:( ]|function |#include|public )/;

/** Formats that are text, and that could otherwise pass for a broken game. */
const OTHER_FORMATS: [opening: RegExp, code: string, message: string][] = [
  [/^%PDF-/, 'not-text', `this is a PDF; ${RETYPE}`],
  [/^\{\\rtf/, 'not-text', 'this is a rich text (RTF) document; save it as plain text and use that'],
  [/^\s*<(\?xml[^]{0,500}<)?svg\b/, 'not-text', `this is an SVG picture; ${RETYPE}`],
  [
    /^\s*<(!doctype html|html|\?xml)/i,
    'not-text',
    'this is a web page or XML; download the raw file, or save it as CSV',
  ],
  [
    /^\[(White|Black|Result) ".*"\] *$/m,
    'unknown-form',
    `this is PGN, a record of chess games, which is not read; ${ENTER_RESULTS}`,
  ],
  [
    /^001 [ \d]{3}\d [ \w].{4}\p{L}.{30}|^012 \S.*\n(0[2-9]2|1[0-3]2|001|XXR) /mu,
    'unknown-form',
    `this is TRF, FIDE's tournament report file, which is not read; ${ENTER_RESULTS}`,
  ],
];

function describeTree(tree: Node): string {
  if (tree.type !== 'list' || tree.items.length === 0)
    return 'this document has no keys; a board can be as short as "squares: 30"';
  const { items } = tree;
  const isNumber = (node: Node): boolean => node.type === 'scalar' && /^-?\d*$/.test(node.text ?? '');
  const isNumbers = (node: Node): boolean => node.type === 'list' && node.items.every(isNumber);
  const hasKey = (node: Node, pattern: RegExp): boolean =>
    node.type === 'mapping' && node.entries.some(({ key }) => pattern.test(key));
  const isJump = (node: Node): boolean =>
    (node.type === 'list' && node.items.length === 2 && isNumbers(node)) ||
    hasKey(node, /^(from|start|head|bottom)$/i);

  if (items.every(isJump))
    return 'this looks like a list of jumps; put it under a key, as in { "squares": 100, "jumps": [ … ] }, or under "cells" if it is a Life pattern';
  if (items.every(isNumber) || items.every(isNumbers))
    return `this looks like an array of squares, ${AMBIGUOUS_GRID}`;
  if (items.some((item) => hasKey(item, /^(squares|size|jumps|ladders|snakes|entrants)$/i)))
    return 'this is a list of games; put each in a file of its own, without the list around it';
  if (items.every((item) => item.type === 'scalar' || hasKey(item, /^name$/i)))
    return 'this looks like a list of entrants; put it under a key, as in { "entrants": [ … ] }';
  return 'this is a list, but a game is a map of keys, as in { "squares": 30 }';
}

function describeLines({ content }: Sheet): string {
  const lines = content.slice(0, 50).map(({ text }) => text.slice(0, 500));
  const most = (pattern: RegExp): boolean =>
    2 * lines.filter((text) => pattern.test(text)).length > lines.length;
  const [first] = lines;
  const columns = filledCells(first);

  if (most(/^[ .#*OoXx@█]{2,}$/) || most(/^([01][ ,;\t]*){3,}$/))
    return 'this looks like a Life pattern; draw it with O for a live cell and . for a dead one, and nothing between them';
  if (TIGHT_KEY.test(first))
    return `this looks like YAML with no space after the colon; put one there, as in ${quote(first.trim().replace(':', ': '))}`;
  if (lines.some((text) => PROGRAM_CODE.test(text)))
    return 'this looks like program code, which is never run; keep only its plain values, as in "snakes = {17: 7}"';
  if (most(/^[\s,;"|]*(-?\d+[\s,;"|]+){3,}-?\d/))
    return `this looks like a grid of squares, ${AMBIGUOUS_GRID}`;
  if (lines.length === 1 && /^\s*\d+\s*$/.test(first))
    return `this is only a number; for a board of that size, write "squares: ${first.trim().slice(0, 9)}"`;
  if (most(/^[\s,;"]*\d+[\s,;"]*$/))
    return 'this looks like a column of numbers; for a board, give each jump a row with both its squares, under the header "square,to"';
  if (most(/^[\s,;"]*\d+[\s,;"]+\d+[\s,;"]+\S/))
    return 'this looks like a table of squares with no header that is known; name its columns in the top row, as in "square,to,mark"';
  if (most(JUMP_IN_WORDS))
    return 'this looks like jumps in words; give each line only its two squares, as in "4 14", or if these are entrants, put the header "name" above them';
  if (columns.filter((name) => /^(white|black|winner|loser|result|home|away)$/i.test(name)).length > 1)
    return `this looks like a table of results, which is not read; ${ENTER_RESULTS}`;
  if (most(PAIRING)) return `this looks like a list of games, which is not read; ${ENTER_RESULTS}`;
  if (most(/^\s*[a-z]+ +\S+ *$/i) && /^\s*(squares|size|players) /i.test(first))
    return 'this looks like settings without colons; write them as in "squares: 30"';
  if (columns.length > 1 && columns.every((name) => name.split(' ').length <= 3)) {
    if (lines.length === 1)
      return 'this looks like a list on one line; for a tournament, give each entrant a line';
    const found = formatList(columns.slice(0, 5).map(quote), 'and');
    return `this looks like a table that starts ${found}, and no column is known; for a board, head two columns "square" and "to"; for a tournament, head one "name"`;
  }
  if (lines.length > 1 && most(/^\s*\S+( \S+){0,3}\s*$/) && !most(/[.!?]$/))
    return 'this may be a list of names; for a tournament, put the header "name" above them, and any settings above that';
  return 'this looks like prose, and holds no game; a board can be as short as "squares: 30", a tournament as "entrants: [Aino, Eero]", and Life as "pattern: glider"';
}
