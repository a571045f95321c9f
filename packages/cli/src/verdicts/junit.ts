import junit, { type TestCase, type TestSuite } from 'junit-report-builder';
import { describeVerdict, printable } from '@boardwright/engine';
import { EXIT } from '../terminal.ts';
import type { Judged } from './judged.ts';

/** A suite for each file, with a case for having a result and one for each target. */
export function formatJunit(files: readonly Judged[]): string {
  const builder = junit.newBuilder();
  for (const file of files) addCases(builder.testSuite().name(toXmlText(file.path)), file);
  return `${builder.build()}\n`;
}

function addCases(suite: TestSuite, file: Judged): void {
  const path = toXmlText(file.path);
  const addCase = (name: string): TestCase =>
    suite.testCase().className(path).file(path).name(toXmlText(name));
  const analysed = addCase('is analysed');
  if (!('result' in file)) {
    if (file.exitCode === EXIT.done) analysed.skipped().standardOutput(toXmlText(file.reason));
    else analysed.error(toXmlText(file.reason), 'no result');
    return;
  }
  const { name, status, diagnostics, targets } = file.result;
  suite.property('name', toXmlText(name));
  if (file.address) suite.property('report', toXmlText(file.address));
  if (status !== 'ok') {
    const errors = diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ line, message }) => toXmlText(`${path}${line ? `:${line}` : ''}: ${message}`));
    analysed.error(errors[0] ?? status, status, errors.join('\n'));
  }
  for (const target of targets) {
    // CI systems follow a case by its name, so the limit and the value stay out of it.
    const testCase = addCase(target.metric);
    const description = toXmlText(describeVerdict(target));
    if (target.verdict === 'pass') testCase.standardOutput(description);
    else testCase.failure(description, target.verdict).stacktrace(description);
  }
}

/** XML has no way to write these characters, and `]]>` would end the CDATA section that holds a text. */
function toXmlText(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replaceAll(']]>', ']] >');
}
