// The forms in which patterns are passed around. Every reader makes one pass, and throws a `LifeFault`.
import { formatInteger, pluralize, quote } from '../../core/prose.ts';
import { decodeApgcode } from '../model/apgcode.ts';
import { countCells, PatternBuilder } from '../model/pattern.ts';
import { LifeFault, LIMITS, type Pattern } from '../model/plan.ts';
import { decodeRuns, endOfLine, tooFar } from '../model/rle.ts';
import { readHistoryStates } from './life-history.ts';
import { readMacrocell } from './macrocell.ts';
import { RLE_HEADER, stripAddress, type PatternForm } from './pattern-form.ts';
import { noteRemark, scanContent, scanLines, type Remarks } from './remarks.ts';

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
    case 'apgcode':
      return readApgcode(text, remarks);
    case 'macrocell':
      return readMacrocell(text, remarks);
    case 'mcell': {
      const message = 'this is an MCell file, which is not supported; open it in Golly and save it as RLE';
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
    for (const said of [remarks.rule, remarks.claim]) if (said) said.line = line;
    // With no header, a quoted value is whole without its `!`.
    if (form === 'rle' && !text.includes('='))
      remarks.doubts = remarks.doubts.filter(({ code }) => code !== 'cut-short');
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
      const pattern = decodeRuns(runs, line, readHistoryStates(remarks), LIMITS.coordinate);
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
    if (
      !hasWarned &&
      (RLE_HEADER.test(after) || /^[\dbo$]{3,}!?$|^[\d.A-F$]{3,}!$/.test(after.slice(0, 200)))
    ) {
      const message =
        'the pattern has ended with !, so these cells are left out; remove that !, or give each pattern a file';
      remarks.doubts.push({ severity: 'warning', code: 'after-end', message, line });
      hasWarned = true;
    } else if (after || !runs) remarks.unread.push(line);
    hasEnded ||= runs.includes('!');
  }
  if (hasEnded) return;
  let rows = /[bo.A-F]\s*$/.test(text.slice(-100)) ? 1 : 0;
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

const LONGEST_APGCODE = 100_000;

/** Catagolue's addresses put the rule after the code, as in `xp2_7/b3s23`. */
function readApgcode(text: string, remarks: Remarks): Pattern {
  let pattern: Pattern | undefined;
  for (const [content, line] of scanContent(text, remarks)) {
    if (pattern) {
      const message = `${quote(content)} follows the apgcode; give each pattern a file, and begin a comment with #`;
      throw new LifeFault('syntax', message, line);
    }
    if (content.length > LONGEST_APGCODE) {
      const message = `the limit for an apgcode is ${formatInteger(LONGEST_APGCODE)} characters; use RLE`;
      throw new LifeFault('beyond-limit', message, line);
    }
    const [, code, rule] = /^([^/]*)\/?(.*)/.exec(stripAddress(content)) ?? [];
    if (rule) remarks.rule = { value: rule, line };
    pattern = decodeApgcode(code, line);
    const [isStill, named] = [/^xs/i.test(code), Number.parseInt(code.slice(2), 10)];
    if (isStill && named !== countCells(pattern)) {
      const message = `${quote(code)} names ${pluralize(named, 'cell')} but spells out ${formatInteger(countCells(pattern))}; check that it was copied whole`;
      remarks.doubts.push({ severity: 'warning', code: 'cut-short', message, line });
    } else remarks.claim = { code, period: isStill ? 1 : named, line };
  }
  return pattern ?? decodeApgcode(text);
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
