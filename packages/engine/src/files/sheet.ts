// A file of lines, with its comments set apart from its content.
import Papa from 'papaparse';

export interface Line {
  text: string;
  line: number;
}

export interface Sheet {
  /** Every line that is neither a comment nor empty of values. */
  content: Line[];
  /** The lines that start with `#`, whole. */
  comments: Line[];
  /** From Excel's `sep=;` line. */
  separator?: string;
}

/** How many lines of title may stand above a table. */
export const MOST_TITLE_LINES = 30;

/** A row whose first cell is a bare `#` is no comment: that is the name of a column of row numbers. */
const COMMENT = /^[\s,;]*"?\s?#(?!"?[,;]"?\w)/;
/** The empty cells with which a spreadsheet fills out a short line. */
const PADDING = /(?<![\s,;])[\s,;]+$/;
/** Of two that give as many cells, Papa Parse takes the earlier, and a comma is the likeliest to be prose. */
const SEPARATORS = ['\t', ';', '|', ','];

export function toSheet(lines: readonly string[]): Sheet {
  const sheet: Sheet = { content: [], comments: [] };
  lines.forEach((text, index) => {
    if (/^[\s,;]*$/.test(text.replaceAll('""', ''))) return;
    const separator = sheet.content.length === 0 && /^ *"?sep=([^\w"])["\s,;]*$/i.exec(text)?.[1];
    if (separator) sheet.separator = separator;
    else sheet[COMMENT.test(text) ? 'comments' : 'content'].push({ text, line: index + 1 });
  });
  return sheet;
}

/** The cells of one line, as written. Papa Parse finds the separator if none is given. */
export function splitCells(text: string, delimiter?: string): { cells: string[]; separator: string } {
  const { data, meta } = Papa.parse<string[]>(text, {
    delimiter,
    delimitersToGuess: SEPARATORS,
    newline: '\n',
  });
  return { cells: data[0] ?? [], separator: meta.delimiter };
}

/** A line as it was typed, before a spreadsheet split, quoted and padded it. */
export function rejoinCells(text: string): string {
  const { cells, separator } = text.includes('"')
    ? splitCells(text.trim())
    : { cells: [text], separator: '' };
  return cells
    .join(separator)
    .replace(PADDING, '')
    .replace(/^[\s,;]+/, '');
}

export function filledCells(text: string): string[] {
  return splitCells(text.slice(0, 2000))
    .cells.map((cell) => cell.trim())
    .filter(Boolean);
}
