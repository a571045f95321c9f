// A file of lines, with its comments set apart from its content and a spreadsheet's marks on both undone.

export interface Line {
  text: string;
  line: number;
}

export interface Sheet {
  /** Every line that is neither a comment nor empty of values. */
  content: Line[];
  /** What follows the `#` of each comment line. */
  comments: Line[];
  /** From Excel's `sep=;` line. */
  separator?: string;
}

/** How many lines of title may stand above a table. */
export const MOST_TITLE_LINES = 30;

const PADDING = ' \t,;';
/** A broken formula and a column named `#` begin like a comment, but dropping them would lose data. */
const COMMENT = /^[\s,;]*"?\s?#(?!N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|"?[,;]"?\w)/;
const LATER_QUOTED_CELL = /(?<=[,;\t])"(?:[^"]|""){0,4000}"(?=[,;\t]|$)/g;

export function sheetOf(lines: readonly string[]): Sheet {
  const sheet: Sheet = { content: [], comments: [] };
  lines.forEach((text, index) => {
    const line = index + 1;
    if (/^[\s,;]*$/.test(text.replaceAll('""', ''))) return;
    const separator = sheet.content.length === 0 && /^ *"?sep=([^\w"])["\s,;]*$/i.exec(text)?.[1];
    if (separator) sheet.separator = separator;
    else if (COMMENT.test(text)) sheet.comments.push({ text: commentIn(text), line });
    else sheet.content.push({ text, line });
  });
  return sheet;
}

function commentIn(line: string): string {
  const isQuoted = line.slice(0, line.indexOf('#')).includes('"');
  const text = unpadded(isQuoted ? unquoted(line) : line.replace(LATER_QUOTED_CELL, unquoted));
  return text.slice(text.indexOf('#') + 1);
}

/** Less the empty cells with which a spreadsheet fills out a short line. */
export function unpadded(text: string): string {
  let end = text.length;
  while (end > 0 && PADDING.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Takes the quotes off each cell. Two quotes within a cell stand for one. */
export function unquoted(text: string): string {
  const pieces = text.split('"');
  const isDoubled = (index: number): boolean => index % 2 === 0 && index > 0 && index < pieces.length - 1;
  return pieces.map((piece, index) => (piece === '' && isDoubled(index) ? '"' : piece)).join('');
}

/**
 * The values of a line of numbers, up to any `#`. Spaces, tabs, semicolons and commas all divide them, but where
 * something else does, a comma between digits is a decimal comma: `14,0` is two values, and so is `14,0;7`.
 */
export function valuesIn(text: string): string[] {
  const pieces = text.split('#', 1)[0].match(/"[^"]*"|'[^']*'|[^\s;,"]+(?:,[^\s;,"]+){0,99}/g) ?? [];
  const isQuoted = (piece: string): boolean => /^(["']).*\1$/.test(piece);
  const values = pieces.map((piece) => (isQuoted(piece) ? piece.slice(1, -1).trim() : piece)).filter(Boolean);
  if (values.length !== 1) return values;
  // A spreadsheet that took the whole line for one cell has quoted it.
  return values[0].split(pieces.some(isQuoted) ? /[\s;]+/ : ',');
}
