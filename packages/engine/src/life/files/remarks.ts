// The lines of a pattern file, and what its comments say.
import type { About } from '../../core/kind.ts';
import { truncate } from '../../core/prose.ts';
import type { Diagnostic } from '../../core/schema.ts';
import type { Located } from '../../files/fields.ts';
import { endOfLine } from '../model/rle.ts';

/** Each line, trimmed, with its number and where it starts. A large file is never split whole. */
export function* scanLines(text: string): Generator<[text: string, line: number, start: number]> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = endOfLine(text, start);
    yield [text.slice(start, end).trim(), line, start];
    start = end + 1;
  }
}

/** The lines that hold cells. The comments among them go into `remarks`. */
export function* scanContent(text: string, remarks: Remarks): ReturnType<typeof scanLines> {
  for (const [content, line, start] of scanLines(text)) {
    if (content[0] === '#') noteRemark(remarks, content, line);
    else if (content) yield [content, line, start];
  }
}

/** What the comments of a pattern file say about it. */
export interface Remarks {
  about: About;
  /** As written, with any grid after a colon. */
  rule?: Located<string>;
  /** A rule that is given beside the pattern, as in a document. Its states are the pattern's too. */
  outerRule?: string;
  /** Of the top left corner, in Golly's coordinates. */
  position?: [row: number, column: number];
  /** What an apgcode says of its cells, which only a run can test. */
  claim?: { code: string; period: number; line?: number };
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
export function noteRemark(remarks: Remarks, text: string, line: number): void {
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
