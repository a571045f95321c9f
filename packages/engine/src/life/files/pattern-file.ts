// The forms in which patterns are passed around. Every reader makes one pass, and throws a `LifeFault`.
import type { About } from '../../core/kind.ts';
import { pluralize, quote, truncate } from '../../core/prose.ts';
import type { Diagnostic } from '../../core/schema.ts';
import type { Located } from '../../files/fields.ts';
import { PatternBuilder } from '../model/pattern.ts';
import { LifeFault, LIMITS, type Pattern } from '../model/plan.ts';
import { decodeRuns, endOfLine, tooFar } from '../model/rle.ts';

/** What its comments and header say goes into `remarks`. */
export function readPattern(form: PatternForm, text: string, remarks: Remarks): Pattern {
  switch (form) {
    case 'rle':
      return readRle(text, remarks);
    case 'plaintext':
    case 'life-1.05':
      return readPicture(text, remarks, form === 'life-1.05');
    case 'life-1.06':
      return readCoordinates(text, remarks);
    case 'cells':
      return readTypedCells(text, remarks);
    case 'macrocell':
    case 'mcell': {
      const what = form === 'mcell' ? 'an MCell' : 'a macrocell';
      const message = `this is ${what} file, which is not supported; open it in Golly and save it as RLE`;
      throw new LifeFault('unsupported-rule', message, 1);
    }
  }
}

/** A pattern that is a value in a document. Its lines need not be the file's, so every fault is reported on the value's `line`. */
export function readEmbedded(form: PatternForm, text: string, remarks: Remarks, line?: number): Pattern {
  try {
    return readPattern(form, text, remarks);
  } catch (error) {
    if (!(error instanceof LifeFault)) throw error;
    const where = text.trim().includes('\n') ? `on line ${error.line} of the pattern, ` : '';
    throw new LifeFault(error.code, where + error.message, line);
  } finally {
    if (remarks.rule) remarks.rule.line = line;
    // With no header, a quoted value is whole without its `!`.
    remarks.doubts = remarks.doubts.filter(({ code }) => code !== 'cut-short' || /=/.test(text));
    for (const doubt of remarks.doubts) doubt.line = line;
    remarks.unread = [];
  }
}

function readRle(text: string, remarks: Remarks): Pattern {
  let height: string | undefined;
  for (const [content, line, start] of scanContent(text, remarks)) {
    if (RLE_HEADER.test(content)) {
      readHeader(content, remarks, line);
      height ??= /\by *= *(\d{1,10})/i.exec(content)?.[1];
    } else {
      const runs = text.slice(start);
      const pattern = decodeRuns(runs, line);
      checkEnd(runs, line, Number(height), remarks);
      return pattern;
    }
  }
  if (Number(height) > 0) checkEnd('', text.trimEnd().split('\n').length, Number(height), remarks);
  return decodeRuns('');
}

/** Looks for the `!` that ends the runs, and for lines among or after them that hold no cells. */
function checkEnd(text: string, firstLine: number, height: number, remarks: Remarks): void {
  let [hasEnded, hasWarned, last] = [false, false, firstLine];
  for (const [content, number] of scanLines(text)) {
    if (!content) continue;
    const line = (last = firstLine + number - 1);
    const [runs] = content.split('#', 1);
    const after = hasEnded ? content : runs.slice(runs.indexOf('!') + 1 || runs.length).trim();
    if (!hasWarned && (RLE_HEADER.test(after) || /^[\dbo$]{3,}!?$/.test(after.slice(0, 200)))) {
      const message =
        'the pattern has ended with !, so these cells are left out; remove that !, or give each pattern a file';
      remarks.doubts.push({ severity: 'warning', code: 'after-end', message, line });
      hasWarned = true;
    } else if (after || !runs) remarks.unread.push(line);
    hasEnded ||= runs.includes('!');
  }
  if (hasEnded) return;
  let rows = /[bo.A]\s*$/.test(text.slice(-100)) ? 1 : 0;
  for (const [, count] of text.replace(/#.*/g, '').matchAll(/(\d{0,10})\$/g)) rows += Number(count || 1);
  const found =
    height > rows ? `${pluralize(height, 'row')} are declared, ${rows} are there, and there` : 'there';
  const message = `${found} is no ! at the end, so the pattern may be cut short; copy all of it again, or end it with !`;
  remarks.doubts.push({ severity: 'warning', code: 'cut-short', message, line: last });
}

/** Anything unknown is refused: it could be a misspelt rule, or the pattern itself. */
function readHeader(content: string, remarks: Remarks, line: number): void {
  const rest = content.replace(/^(?:[xy]\s*=\s*-?\d+[\s,]*){0,2}/i, '');
  const [, rule] = /^rules?\s*=(.*)$/i.exec(rest) ?? [];
  if (rule?.trim()) remarks.rule = { value: rule.trim().replace(/,$/, ''), line };
  if (rule !== undefined || rest === '') return;
  const message = `${quote(rest)} has no meaning in the header; write it as "x = 3, y = 3, rule = B3/S23", on a line of its own`;
  throw new LifeFault('syntax', message, line);
}

/** Life 1.05 draws blocks, each at its own `#P column row`. There an empty line is no row. */
function readPicture(text: string, remarks: Remarks, hasBlocks: boolean): Pattern {
  const builder = new PatternBuilder();
  const indent = findIndent(text, remarks);
  let [row, left] = [0, 0];
  for (const [content, line, start] of scanLines(text)) {
    if (hasBlocks && /^#P\b/.test(content)) [left, row] = pairIn(content.slice(2).trim() || '0 0', line);
    else if (/^#[#O*]*\.[#.O*]*$/.test(content.slice(0, 200))) throw notACell('#', line);
    else if (content[0] === '#' || content[0] === '!') noteRemark(remarks, content, line);
    else if (content || !hasBlocks) {
      const cells =
        indent === undefined ? content : text.slice(start + indent, endOfLine(text, start)).trimEnd();
      for (let at = 0; at < cells.length; at++) {
        const mark = cells[at];
        if (mark === 'O' || mark === '*' || mark === 'o') builder.add(row, left + at);
        else if (mark !== (indent === undefined ? '.' : ' ')) throw notACell(mark, line);
      }
      row++;
    }
  }
  return builder.build();
}

/** A picture with no dots has spaces for its dead cells, after the indent that all its rows share. */
function findIndent(text: string, remarks: Remarks): number | undefined {
  let [indent, hasDots] = [Infinity, false];
  let spaced: number | undefined;
  for (const [content, line, start] of scanLines(text)) {
    if (!content || content[0] === '#' || content[0] === '!') continue;
    const own = text.indexOf(content[0], start) - start;
    if ((indent < Infinity && own !== indent) || content.includes(' ')) spaced ??= line;
    indent = Math.min(indent, own);
    hasDots ||= content.includes('.');
  }
  if (spaced === undefined) return undefined;
  const message = hasDots
    ? 'the rows are not indented alike, and the spaces before them are dropped; write . for each dead cell'
    : 'each space is read as a dead cell';
  const severity = hasDots ? 'warning' : 'note';
  remarks.doubts.push({ severity, code: 'spaces-in-pattern', message, line: spaced });
  return hasDots ? undefined : indent;
}

function notACell(mark: string, line: number): LifeFault {
  const found = { ' ': 'a space', '\t': 'a tab' }[mark] ?? quote(mark);
  const message = `${found} is not a cell; write . for a dead one, and O or * for a live one`;
  return new LifeFault('syntax', message, line);
}

/** The lines that hold cells. The comments among them go into `remarks`. */
function* scanContent(text: string, remarks: Remarks): ReturnType<typeof scanLines> {
  for (const [content, line, start] of scanLines(text)) {
    if (content[0] === '#') noteRemark(remarks, content, line);
    else if (content) yield [content, line, start];
  }
}

function readCoordinates(text: string, remarks: Remarks): Pattern {
  const builder = new PatternBuilder();
  for (const [content, line] of scanContent(text, remarks)) {
    const [column, row] = pairIn(content, line);
    builder.add(row, column);
  }
  return builder.build();
}

function pairIn(content: string, line: number): [number, number] {
  const [, column, row] = /^([+-]?\d+)\s+([+-]?\d+)$/.exec(content) ?? [];
  if (row) return [coordinate(column, line), coordinate(row, line)];
  const message = `${quote(content)} is not a place; write the column and then the row, as in "-1 2"`;
  throw new LifeFault('syntax', message, line);
}

function coordinate(written: string, line: number): number {
  const value = Number(written) || 0;
  if (Math.abs(value) > LIMITS.coordinate) throw tooFar(line);
  return value;
}

/** What may follow each token of `{{1,1},{2,1}}`, by state. `n` is a number. */
const CELL_GRAMMAR: Record<string, Record<string, string | undefined>> = {
  start: { '{': 'list' },
  list: { '{': 'cell', '}': 'end' },
  cell: { n: 'row' },
  row: { ',': 'comma' },
  comma: { n: 'column' },
  column: { '}': 'after' },
  after: { ',': 'list', '}': 'end' },
  end: { ';': 'end' },
};

function readTypedCells(text: string, remarks: Remarks): Pattern {
  const builder = new PatternBuilder();
  const advice = 'write each cell as {row,column}, as in {{1,1},{2,1},{3,1}}';
  let [state, row, line] = ['start', 0, 1];
  for (const [content, number] of scanLines(text)) {
    if (content) line = number;
    if (content[0] === '#') noteRemark(remarks, content, line);
    else if (content) {
      for (const [token, digits] of content.matchAll(/(-?\d+)|\S/g)) {
        const next = token === 'n' ? undefined : CELL_GRAMMAR[state][digits ? 'n' : token];
        if (!next) throw new LifeFault('syntax', `${quote(token)} is out of place; ${advice}`, line);
        state = next;
        if (state === 'row') row = coordinate(token, line);
        if (state === 'column') builder.add(row - 1, coordinate(token, line) - 1);
      }
    }
  }
  if (state === 'end') return builder.build();
  throw new LifeFault('syntax', `the list of cells is not closed; ${advice}`, line);
}

/** What the comments of a pattern file say about it. */
export interface Remarks {
  about: About;
  /** As written, with any grid after a colon. */
  rule?: Located<string>;
  /** Of the top left corner, in Golly's coordinates. */
  position?: [row: number, column: number];
  /** The lines from which nothing was read. */
  unread: number[];
  /** What does not stop the pattern from being read, but may have changed it. */
  doubts: Diagnostic[];
}

export function emptyRemarks(): Remarks {
  return { about: {}, unread: [], doubts: [] };
}

const LONGEST = { name: 200, author: 200, description: 2000 };

/** In Life 1.05, a bare `#N` names the normal rule. */
const FORM_MARKER = /^#(Life 1|CXRLE|[NCD]?$)/i;

const LABELS: [RegExp, keyof About][] = [
  [/^(#N\s|! *Name:)/i, 'name'],
  [/^(#O\s|! *Author:)/i, 'author'],
  [/^(#[CD]\s|!)/i, 'description'],
];

/** `text` is a line that begins with `#` or `!`. */
function noteRemark(remarks: Remarks, text: string, line: number): void {
  const comment = text.slice(0, 2 * LONGEST.description);
  const [, column, row] = /^#CXRLE.*\bPos *= *(-?\d+) *, *(-?\d+)/.exec(comment) ?? [];
  const [, rule] = /^(?:#r\s|! *rule *[:=])\s*(\S+)$/i.exec(comment) ?? [];
  if (row) remarks.position = [Number(row), Number(column)];
  else if (rule) remarks.rule = { value: rule, line };
  else if (!FORM_MARKER.test(comment) && !noteWords(remarks.about, comment)) remarks.unread.push(line);
}

/** Says whether the comment was taken in. A description that is too long is cut, and ends in an ellipsis. */
function noteWords(about: About, comment: string): boolean {
  const [label, key] = LABELS.find(([pattern]) => pattern.test(comment)) ?? [];
  if (!label || !key) return false;
  const [earlier, words] = [about[key], comment.replace(label, '').trim()];
  if (earlier && key !== 'description') return false;
  if (!words || (earlier && earlier.length >= LONGEST[key])) return true;
  const joined = truncate(earlier ? `${earlier} ${words}` : words, LONGEST[key]);
  about[key] = joined.replace(/\s+/g, ' ').trim();
  return true;
}

export type PatternForm = 'rle' | 'plaintext' | 'life-1.05' | 'life-1.06' | 'cells' | 'macrocell' | 'mcell';

const LINES_SEEN = 20;
const PICTURE_ROW = /^([.Oo*]+|[ Oo*]+)$/;
const RLE_HEADER = /^(?:[xy] *= *-?\d+ *(?:,|[xy] *=|$)|rule *= *[^\s,;])/i;

const MARKERS: [RegExp, PatternForm][] = [
  [/^\[M2\]/, 'macrocell'],
  [/^#MCell/i, 'mcell'],
  [/^#Life 1\.05\b/i, 'life-1.05'],
  [/^#Life 1\.06\b/i, 'life-1.06'],
  [/^#CXRLE/, 'rle'],
];

/** Each line, trimmed, with its number and where it starts. A large file is never split whole. */
export function* scanLines(text: string): Generator<[text: string, line: number, start: number]> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = endOfLine(text, start);
    yield [text.slice(start, end).trim(), line, start];
    start = end + 1;
  }
}

/** Tells a pattern file by its opening lines. Neither a board nor a tournament can open in any of these ways. */
export function detectPatternForm(text: string): PatternForm | undefined {
  const content: string[] = [];
  let [from, hasBlocks, hasRemarks] = [0, false, false];
  for (const [line, , start] of scanLines(text)) {
    if (line === '') continue;
    const marked = content.length === 0 && MARKERS.find(([marker]) => marker.test(line));
    if (marked) return marked[1];
    if (line[0] === '#') hasBlocks ||= /^#P +-?\d+ +-?\d+$/.test(line);
    else if (line[0] === '!') hasRemarks ||= content.length === 0 && /^! *Name:/i.test(line);
    else if (content.push(line.slice(0, 1000)) === 1) from = start;
    if (content.length === LINES_SEEN) break;
  }
  if (content.length === 0) return hasRemarks ? 'plaintext' : undefined;
  if (RLE_HEADER.test(content[0])) return 'rle';
  if (/^\{ *\{/.test(content.slice(0, 2).join(''))) return 'cells';
  const rows = content.filter((line) => PICTURE_ROW.test(line)).length;
  if (2 * rows > content.length || (hasRemarks && /^[.O*]{2}/.test(content[0])))
    return hasBlocks ? 'life-1.05' : 'plaintext';
  return isBareRle(content[0], text.slice(from, from + 10_000)) ? 'rle' : undefined;
}

/** A title such as `boo!` is sound RLE, so the text after it decides. */
function isBareRle(opening: string, text: string): boolean {
  if (/^[\dbo]*[bo]\d*\$/.test(opening)) return true;
  const [runs, ...after] = text.split('!');
  if (/[^\dbo$\s]/.test(runs) || !runs.includes('o') || /^\d+[ \t]+\d/.test(opening)) return false;
  return /[\d$]/.test(runs) || after.join('').trim() === '';
}
