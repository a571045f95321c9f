// What the comments of a pattern file say about it.
import type { Located } from '../../input/fields.ts';
import type { About } from '../../kind.ts';
import { shortened } from '../../prose.ts';

export interface Remarks {
  about: About;
  /** As written, with any grid after a colon. */
  rule?: Located<string>;
  /** Of the top left corner, in Golly's coordinates. */
  position?: [row: number, column: number];
}

const LONGEST = { name: 200, author: 200, description: 2000 };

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
  else noteWords(remarks.about, comment);
}

function noteWords(about: About, comment: string): void {
  const [label, key] = LABELS.find(([pattern]) => pattern.test(comment)) ?? [];
  if (!label || !key) return;
  const [earlier, words] = [about[key], comment.replace(label, '').trim()];
  if (!words || (earlier && (key !== 'description' || earlier.length >= LONGEST[key]))) return;
  const joined = shortened(earlier ? `${earlier} ${words}` : words, LONGEST[key]);
  about[key] = joined.replace(/\s+/g, ' ').trim();
}
