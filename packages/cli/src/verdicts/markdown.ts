import {
  adviseGames,
  capitalize,
  coversRange,
  groupVerdicts,
  isDefaultTarget,
  pluralize,
  printable,
  truncate,
  type Diagnostic,
  type FileComparison,
  type Finding,
  type VerdictGroup,
} from '@boardwright/engine';
import { EXIT } from '../terminal.ts';
import {
  countGrades,
  getExitCode,
  getGrade,
  GRADES,
  listOtherFindings,
  listProblems,
  listRegressions,
  locateTarget,
  rankRegression,
  tabulateFigures,
  type Judged,
  type Policy,
  type WithResult,
} from './judged.ts';

/** A GitHub comment holds 65,536 characters. The rest is left for the heading, and for whoever posts it. */
const MAX_BYTES = 60_000;
const MAX_DIAGNOSTICS = 10;
const MAX_TEXT = 500;
const MAX_SENTENCES = 1000;

const VERDICTS = { pass: 'met', unclear: 'unclear', fail: 'missed' };

/** The gravest files come first, so that they are the last to be cut. Unchanged files that pass are collapsed. */
export function formatMarkdown(files: readonly Judged[], policy: Policy): string {
  const [open, folded]: string[][] = [[], []];
  let room = MAX_BYTES;
  for (const file of sortGravestFirst(files, policy)) {
    const section = formatSection(file, policy);
    room -= Buffer.byteLength(section) + 2;
    if (room < 0) break;
    (isQuiet(file, policy) ? folded : open).push(section);
  }
  const cut = files.length - open.length - folded.length;
  const fold = `<details><summary>${pluralize(folded.length, 'more file')} passed</summary>`;
  const blocks = [
    `## Boardwright, ${countGrades(files, policy)}`,
    ...open,
    ...(open.length > 0 && folded.length > 0 ? [fold, ...folded, '</details>'] : folded),
    ...(cut > 0 ? [`There is no room here for ${pluralize(cut, 'more file')}; the log has them all.`] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** What this change did to a file outranks a target that the file was missing already. */
function sortGravestFirst(files: readonly Judged[], policy: Policy): Judged[] {
  const rank = (file: Judged): number[] => [
    Number(getExitCode(file, policy) <= EXIT.missed),
    rankRegression(listRegressions(file).at(0)),
    Number(isQuiet(file, policy)),
    listRegressions(file).length > 0 ? 0 : Object.keys(GRADES).indexOf(getGrade(file, policy)),
    -(('result' in file && file.harm) || 0),
  ];
  return files
    .map((file) => ({ file, ranks: rank(file) }))
    .sort((a, b) => a.ranks.map((each, index) => each - b.ranks[index]).find(Boolean) ?? 0)
    .map(({ file }) => file);
}

function isQuiet(file: Judged, policy: Policy): boolean {
  const { status = 'unchanged', renamedFrom } = file.comparison ?? {};
  const isNews = status !== 'unchanged' || renamedFrom !== undefined;
  return getGrade(file, policy) === 'pass' && !isNews && listProblems(file).length === 0;
}

function formatSection(file: Judged, policy: Policy): string {
  const { comparison } = file;
  const changes = comparison ? comparisonBlocks(comparison) : [];
  const body =
    'result' in file
      ? [formatName(file), ...changes, ...resultBlocks(file, policy)]
      : comparison
        ? changes
        : [codeSpan(file.reason)];
  return [formatHeading(file, policy), ...body].filter(Boolean).join('\n\n');
}

function formatHeading(file: Judged, policy: Policy): string {
  const grade = getGrade(file, policy);
  const { mark, words } = GRADES[grade];
  const fault = listRegressions(file).length > 0 ? 'regression' : listProblems(file).length > 0 && 'problem';
  return fault && getExitCode(file, policy) === EXIT.done
    ? `### ⚠️ ${codeSpan(file.path)}: ${words}${grade === 'removed' ? '' : `, but with a ${fault}`}`
    : `### ${mark} ${codeSpan(file.path)}: ${words}`;
}

function formatName({ result, address }: WithResult): string {
  const link = address ? ` · [report](<${address.replace(/[\s<>\\]/g, encodeURIComponent)}>)` : '';
  return codeSpan(result.name) + link;
}

function comparisonBlocks(comparison: FileComparison): string[] {
  const { regressions, summary, renamedFrom, changes } = comparison;
  const { heading, rows } = tabulateFigures(comparison);
  return [
    list(regressions.map(({ message }) => `**Regression.** ${escapeSentences(message)}`)),
    summary + (renamedFrom === undefined ? '' : ` Renamed from ${codeSpan(renamedFrom)}.`),
    table([heading, 'Before', 'After', 'Meaning'], rows),
    list(changes.map(escapeSentences)),
  ];
}

function resultBlocks(file: WithResult, policy: Policy): string[] {
  const { targets, diagnostics } = file.result;
  const all = groupVerdicts(
    targets.filter((target) => target.verdict !== 'pass' || !isDefaultTarget(target)),
    coversRange(targets),
  );
  // A board may repeat a target of the brief, which then stands for both.
  const isRepeated = ({ name, limit, source }: VerdictGroup): boolean =>
    !source && all.some((other) => other.source && other.name === name && other.limit === limit);
  const groups = all.filter((group) => !isRepeated(group));
  const toRow = (group: VerdictGroup): string[] => {
    const { name, limit, value, verdict, source } = group;
    const { line } = locateTarget(group, file.path, policy);
    const origin = source ? ` (the brief${line ? `, line ${line}` : ''})` : '';
    return [name, limit + origin, value, `${GRADES[verdict].mark} ${VERDICTS[verdict]}${adviseGames(group)}`];
  };
  const missesBrief = groups.some(({ source, verdict }) => source && verdict !== 'pass');
  const listFindings = (wanted: Finding['severity']): string[] =>
    listOtherFindings(file)
      .filter(({ severity }) => severity === wanted)
      .map(({ message, advice }) => `${capitalize(wanted)}: ${escapeSentences(`${message} ${advice}`)}`);
  return [
    list(listFindings('problem')),
    table(['Target', 'Wanted', 'Found', 'Verdict'], groups.map(toRow)),
    missesBrief && policy.brief ? `The brief is ${codeSpan(policy.brief.path)}.` : '',
    list([...listFindings('remark'), ...describeDiagnostics(diagnostics)]),
  ];
}

function describeDiagnostics(all: readonly Diagnostic[]): string[] {
  const diagnostics = all.filter(({ quiet }) => !quiet);
  const remarks = diagnostics
    .toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
    .slice(0, MAX_DIAGNOSTICS)
    .map(
      ({ severity, line, message }) =>
        `${capitalize(severity)}${line ? ` on line ${line}` : ''}: ${codeSpan(message)}`,
    );
  const more = diagnostics.length - remarks.length;
  return more > 0 ? [...remarks, `and ${more} more`] : remarks;
}

function list(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const body = rows.map(([name, ...cells]) => [capitalize(name), ...cells]);
  return [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A word of which neither Markdown nor GitHub makes anything: no markup, mention, issue, address or emoji. */
const PLAIN_WORD = /^(?!.*(www\.|gh-\d))([\p{L}\p{M}\p{N}.,;'"()%≈–−…’+=?-]|[<>](?=\d))*:?$/iu;

/** Our own sentences, in which a user's label or deck may stand. Any word that could be markup becomes a code span. */
function escapeSentences(text: string): string {
  const words = truncate(text, MAX_SENTENCES).split(/\s+/).filter(Boolean);
  return words.map((word) => (PLAIN_WORD.test(word) ? word : codeSpan(word))).join(' ');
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
