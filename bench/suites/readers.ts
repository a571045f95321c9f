// The files that cost a reader most, each as large as a file may be.
import assert from 'node:assert';
import { boardwright } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const MIB = 1024 * 1024;

function filled(head: string, unit: string, tail = ''): string {
  return head + unit.repeat(Math.floor((MIB - head.length - tail.length) / unit.length)) + tail;
}

const LONGHAND = Array.from({ length: 9998 }, (_, index) => `  - from: ${index + 2}\n    to: 1\n`).join('');

const FILES = {
  'the largest board in longhand YAML': `squares: 10000\nsnakes:\n${LONGHAND}`,
  digits: filled('', '9'),
  'digits as a value': filled('squares: ', '9', 'x'),
  'spaces within a row': filled('6 2\n1', ' ', 'x'),
  'line ends': filled('a: 1', '\n'),
  'quotes in a comment': filled('"#', '"'),
  'commas in a header': filled('square', ',x'),
  'near-miss comments': filled('', '#sed:1\n', '6 2'),
  'text rows that are all wrong': filled('6 2\n', 'x\n'),
  'CSV rows that are all wrong': filled('square,to,type,mark\n', `1,x,${'y'.repeat(30)},z\n`),
  'CSV with stray quotes': filled('square,to\n', '"a" '),
  'JSON nesting': filled('', '['),
  'JSON keys that are all unknown': filled('{', '"a":1,', '}'),
  'JSON jumps that are all wrong': filled('{"jumps":[', '1,', ']}'),
  'YAML nesting': filled('a:\n', '- '),
  'YAML list': filled('skips: [', '1,', ']'),
  'YAML keys that are all unknown': filled('', 'a:\n'),
  'YAML that is all mistakes': filled('a: [', ','),
  'YAML escapes that are all wrong': filled('a: "', '\\q', '"'),
  'YAML with an error in each token': `a: [${'"a" '.repeat(140_000)}]`,
  'YAML with an error on each line': `a: 1\n${'@\n# b\n'.repeat(37_000)}`,
  'settings that are long lists': filled('', `# skips: [${'1,'.repeat(50_000)}]\n`, '6 2'),
  'settings full of wrong escapes': filled('', `# name: "${'\\q'.repeat(10_000)}"\n`, '6 2'),
  'YAML tags': filled('a: ', '!a '),
  'YAML aliases': `a: &a [${'1,'.repeat(50_000)}]\nb: [${'*a,'.repeat(100)}]`,
};

export function measure(card: Scorecard): void {
  for (const [name, file] of Object.entries(FILES)) {
    const run = boardwright(['convert', '--to', 'json'], file, 2);
    assert.equal(run.stdout !== '', file.includes(LONGHAND), name);
    card.cost(`reading ${name}`, run, 5, 400);
  }
}
