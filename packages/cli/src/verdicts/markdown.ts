import {
  adviseGames,
  describeLimit,
  describeValue,
  pluralize,
  printable,
  type Verdict,
} from '@boardwright/engine';
import { countGrades, getGrade, GRADES, type Comparison, type Judged, type WithResult } from './judged.ts';

/** A GitHub comment holds 65,536 characters. The rest is left for the heading, and for whoever posts it. */
const MAX_BYTES = 60_000;
const MAX_DIAGNOSTICS = 10;
const MAX_TEXT = 500;

/** The worst files come first, so that they are the last to be cut. Unchanged files that pass are collapsed. */
export function formatMarkdown(files: readonly Judged[]): string {
  const order = Object.keys(GRADES);
  const rank = (file: Judged): number => (isQuiet(file) ? order.length : order.indexOf(getGrade(file)));
  const [open, folded]: string[][] = [[], []];
  let room = MAX_BYTES;
  for (const file of files.toSorted((a, b) => rank(a) - rank(b))) {
    const section = formatSection(file);
    room -= Buffer.byteLength(section) + 2;
    if (room < 0) break;
    (isQuiet(file) ? folded : open).push(section);
  }
  const cut = files.length - open.length - folded.length;
  const fold = `<details><summary>${pluralize(folded.length, 'more file')} passed</summary>`;
  const blocks = [
    `## Boardwright, ${countGrades(files)}`,
    ...open,
    ...(open.length > 0 && folded.length > 0 ? [fold, ...folded, '</details>'] : folded),
    ...(cut > 0 ? [`There is no room here for ${pluralize(cut, 'more file')}; the log has them all.`] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function isQuiet(file: Judged): boolean {
  return 'result' in file && getGrade(file) === 'pass' && !file.comparison?.isNews;
}

function formatSection(file: Judged): string {
  const { mark, words } = GRADES[getGrade(file)];
  const heading = `### ${mark} ${codeSpan(file.path)}: ${words}`;
  const body = 'result' in file ? resultBlocks(file) : [codeSpan(file.reason)];
  return [heading, ...body].filter(Boolean).join('\n\n');
}

function resultBlocks({ result, address, comparison }: WithResult): string[] {
  const { name, targets, diagnostics } = result;
  const remarks = diagnostics
    .toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
    .slice(0, MAX_DIAGNOSTICS)
    .map(
      ({ severity, line, message }) => `${severity}${line ? ` on line ${line}` : ''}: ${codeSpan(message)}`,
    );
  if (diagnostics.length > remarks.length) remarks.push(`and ${diagnostics.length - remarks.length} more`);
  return [
    codeSpan(name) + (address ? ` · [report](<${address.replace(/[\s<>\\]/g, encodeURIComponent)}>)` : ''),
    table(['target', 'limit', 'value (95% interval)', 'verdict'], targets.map(targetRow)),
    list(remarks),
    ...(comparison ? comparisonBlocks(comparison) : []),
  ];
}

function targetRow(target: Verdict): string[] {
  const { metric, verdict } = target;
  const judgement = `${GRADES[verdict].mark} ${verdict}${adviseGames(target)}`;
  return [metric, describeLimit(target), describeValue(target), judgement];
}

function comparisonBlocks({ summary, changes, figures }: Comparison): string[] {
  const rows = figures.map((row) => [row.metric, row.before, row.after, row.change, row.meaning]);
  return [`**${summary}**`, list(changes), table(['figure', 'before', 'after', 'change', 'meaning'], rows)];
}

function list(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/**
 * A user's text as a code span, the one place where GitHub makes nothing of mentions, issue numbers and addresses.
 * It must stay out of tables, where a pipe ends the cell even inside a span.
 */
function codeSpan(text: string): string {
  const shown = printable(text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text);
  const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$|^$/.test(shown) ? ' ' : '';
  return `${fence}${padding}${shown}${padding}${fence}`;
}
