import junit, { type TestCase, type TestSuite } from 'junit-report-builder';
import { coversRange, describeCounts, describeGroup, groupVerdicts, printable } from '@boardwright/engine';
import { EXIT } from '../terminal.ts';
import {
  formatPlace,
  listProblems,
  listRegressions,
  locateTarget,
  type Judged,
  type Policy,
  type WithResult,
} from './judged.ts';

type AddCase = (name: string) => TestCase;

/** A suite for each file, with a case for having a result, one for each verdict, and one for each word of `--fail-on`. */
export function formatJunit(files: readonly Judged[], policy: Policy): string {
  const builder = junit.newBuilder();
  for (const file of files) addCases(builder.testSuite().name(toXmlText(file.path)), file, policy);
  return `${builder.build()}\n`;
}

function addCases(suite: TestSuite, file: Judged, policy: Policy): void {
  const path = toXmlText(file.path);
  const addCase: AddCase = (name) => suite.testCase().className(path).file(path).name(toXmlText(name));
  const analysed = addCase('is analysed');
  if ('result' in file) {
    suite.property('name', toXmlText(file.result.name));
    if (file.address) suite.property('report', toXmlText(file.address));
    describeAnalysis(analysed, file);
    addVerdictCases(addCase, file, policy);
  } else if (file.exitCode === EXIT.done) analysed.skipped().standardOutput(toXmlText(file.reason));
  else analysed.error(toXmlText(file.reason), 'no result');

  for (const word of policy.failOn ?? []) {
    const isJudged = word === 'problem' ? 'result' in file && file.result.findings : file.comparison;
    if (!isJudged) continue;
    const faults = word === 'problem' ? listProblems(file) : listRegressions(file);
    const messages = faults.map(({ message }) => toXmlText(message));
    const testCase = addCase(`has no ${word}`);
    if (messages.length > 0) testCase.failure(messages[0], word).stacktrace(messages.join('\n'));
  }
}

function describeAnalysis(testCase: TestCase, { path, result }: WithResult): void {
  const { status, diagnostics, findings = [] } = result;
  const errors = diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ line, message }) => toXmlText(`${formatPlace({ path, line })}: ${message}`));
  if (status !== 'ok') testCase.error(errors[0] ?? status, status, errors.join('\n'));
  const lines = findings.map(({ severity, message, advice }) =>
    toXmlText(`${severity}: ${message} ${advice}`),
  );
  if (lines.length > 0) testCase.standardOutput(lines.join('\n'));
}

function addVerdictCases(addCase: AddCase, { path, result: { targets } }: WithResult, policy: Policy): void {
  const isRange = coversRange(targets);
  for (const target of targets) {
    const { metric, source, players = 1, verdict } = target;
    // CI systems follow a case by its name, so the limit and the value stay out of it.
    const testCase = addCase(
      metric + (source ? ' (brief)' : '') + (isRange ? ` ${describeCounts([players])}` : ''),
    );
    const description = toXmlText(describeGroup(groupVerdicts([target], isRange)[0]));
    const place = locateTarget(target, path, policy);
    testCase.file(toXmlText(place.path));
    if (verdict === 'pass') testCase.standardOutput(description);
    else
      testCase.failure(description, verdict).stacktrace(`${toXmlText(formatPlace(place))}: ${description}`);
  }
}

/** XML has no way to write these characters, and `]]>` would end the CDATA section that holds a text. */
function toXmlText(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replaceAll(']]>', ']] >');
}
