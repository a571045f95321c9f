import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { describe, expect, test, vi } from 'vitest';
import sax from 'sax';
import { makeFolder } from '../../test/boardwright.ts';
import { Terminal } from '../terminal.ts';
import * as github from './github.ts';
import * as junit from './junit.ts';
import * as markdown from './markdown.ts';
import { reportVerdicts } from './report.ts';

const formatAnnotations = (file) => github.formatAnnotations([file], {});
const formatJunit = (files, policy = {}) => junit.formatJunit(files, policy);
const formatMarkdown = (files) => markdown.formatMarkdown(files, {});

const target = (verdict) => ({
  metric: 'meanRounds',
  max: 5,
  value: 6,
  interval: [5.5, 6.5],
  verdict,
  line: 4,
});
const judged = (status, targets = [], path = 'a.yaml') => ({
  path,
  result: { name: 'A', status, targets, diagnostics: [] },
});

/** `text` in every place where a user's words can stand. */
function filesNamed(text) {
  const diagnostics = [{ severity: 'error', code: 'bad', message: text, line: 2 }];
  return [
    { path: text, result: { name: text, status: 'invalid', diagnostics, targets: [target('fail')] } },
    { path: text, reason: text, exitCode: 2 },
  ];
}

/** A sound board with `text` wherever a sentence of ours can quote a label. */
function fileLabelled(text) {
  const message = `Square 3 is called ${text} now.`;
  const findings = [{ code: 'long-wait', severity: 'problem', message, advice: message }];
  const regressions = [{ type: 'new-problem', message }];
  const comparison = {
    status: 'changed',
    summary: '',
    renamedFrom: text,
    regressions,
    changes: [message],
    figures: [],
  };
  return { path: 'a.yaml', result: { ...judged('ok').result, findings }, comparison };
}

async function logged(files, options = {}) {
  const output = new PassThrough({ encoding: 'utf8' });
  const terminal = new Terminal({ stdin: output, stdout: output, stderr: output });
  await reportVerdicts(files, options, terminal);
  return { exit: terminal.exitCode, lines: output.read().split(/[\r\n]/) };
}

/** The lines that a run adds to the step's outputs, even if it throws. */
async function listOutputs(files, options = {}) {
  const path = join(makeFolder({ output: '' }), 'output');
  vi.stubEnv('GITHUB_OUTPUT', path);
  vi.stubEnv('GITHUB_WORKSPACE', process.cwd());
  await logged(files, { github: true, ...options }).catch(() => {});
  return readFileSync(path, 'utf8')
    .trimEnd()
    .split(/[\r\n]/);
}

const renderHtml = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

function listElements(xml) {
  const elements = [];
  const parser = sax.parser(true);
  parser.onopentag = (element) => elements.push(element);
  parser.onerror = (error) => {
    throw error;
  };
  parser.write(xml).close();
  return elements;
}

test.each([
  [0, [judged('ok', [target('pass')]), { path: 'b', reason: 'removed', exitCode: 0 }]],
  [1, [judged('ok', [target('pass'), target('unclear')])]],
  [2, [judged('invalid'), judged('ok', [target('fail')])]],
  [3, [judged('failed'), judged('invalid')]],
  [3, [{ path: 'b', reason: 'timed out', exitCode: 3 }]],
])('the gravest file sets the exit code: %i', async (exit, files) => {
  expect(await logged(files)).toMatchObject({ exit });
});

describe.each([
  'a | b \\| c',
  '`a` ``b`` `',
  '<img src="x"> </details> &amp; <!--',
  '@octocat #1 [a](https://example.com) www.example.com a@example.com',
  'a\n# b\r\n::error::c\0\x1b[31m',
  ' ::warning::a ##[error]b ##vso[task.complete]',
  ':',
  '*a* _b_ ~~c~~ :smile: GH-1 $x$ ![a](b)',
  ']]> ]]> \uffff \ud800 "\'',
])('%j stays text', (text) => {
  test('in Markdown', () => {
    const outsideCode = (name) =>
      renderHtml(formatMarkdown(filesNamed(name))).replace(/<code>[^<]*<\/code>/g, '');
    expect(outsideCode(text)).toBe(outsideCode('plain'));
  });

  test('in the sentences of a finding or a change', () => {
    const html = renderHtml(formatMarkdown([fileLabelled(text)]));
    const outsideCode = html.replace(/<code>[^<]*<\/code>/g, '');
    const listTags = (page) => page.match(/<[^>]*>/g).filter((tag) => !tag.includes('code'));
    expect(listTags(html)).toEqual(listTags(renderHtml(formatMarkdown([fileLabelled('plain')]))));
    expect(outsideCode).not.toMatch(/[@#]\w|:\w+:|GH-\d/);
  });

  test('in JUnit', () => {
    const shape = (name) => listElements(formatJunit(filesNamed(name))).map((element) => element.name);
    expect(shape(text)).toEqual(shape('plain'));
    expect(formatJunit(filesNamed(text))).not.toMatch(/[^\n\P{Cc}]|[\p{Cs}\uffff]/u);
  });

  test('in the log', async () => {
    const { lines } = await logged([...filesNamed(text), fileLabelled(text)]);
    expect(lines.filter((line) => /^\s*::|##\w*\[|\p{Cc}/u.test(line))).toEqual([]);
  });

  test('in the outputs', async () => {
    const path = `${text}\nverdict=pass`;
    const address = `https://example.com/${path}`;
    const lines = await listOutputs([{ ...filesNamed(path)[0], address }]);
    expect(lines).toEqual(['summary=1 file: 1 invalid', expect.stringMatching(/^reports=/), 'verdict=error']);
    expect(Object.values(JSON.parse(lines[1].slice('reports='.length)))).toEqual([address]);
    expect(lines[1]).not.toMatch(/##\w*\[/);
  });

  test('in annotations', () => {
    const annotations = filesNamed(text).flatMap(formatAnnotations);
    expect(annotations).toHaveLength(3);
    for (const line of annotations) expect(line).toMatch(/^::error file=[^:,]+(,line=\d)?,title=[\w ]+::.+$/);
  });
});

test('an annotation gives the very path and the line of the target', () => {
  expect(formatAnnotations(judged('ok', [target('pass'), target('fail')], './a,b:100%.yaml'))[0]).toMatch(
    /a%2Cb%3A100%25.yaml,line=4,title=Target missed::mean length: ≈6.0 rounds \(5.5 to 6.5\), wanted at most 5 rounds$/,
  );
});

describe('GitHub shows ten annotations of a level', () => {
  const faulty = (path, counts) => {
    const file = judged('invalid', [], path);
    file.result.diagnostics = Object.entries(counts).flatMap(([severity, length]) =>
      Array.from({ length }, (_, index) => ({ severity, code: 'bad', message: 'Bad.', line: index + 1 })),
    );
    return file;
  };
  const annotate = (...files) => github.formatAnnotations(files, {});

  test("so each file's first error comes before any second one", () => {
    const lines = annotate(
      faulty('a', { warning: 1, error: 12 }),
      faulty('b', { error: 2 }),
      faulty('c', { error: 1 }),
    );
    const errors = lines.flatMap(
      (line) => /^::error file=(\w),line=(\d+)/.exec(line)?.slice(1).join('') ?? [],
    );
    expect(errors.join(' ')).toBe('a1 b1 c1 a2 b2 a3 a4 a5 a6 a7');
    expect(lines.at(-1)).toBe(
      '::notice title=More in the log::GitHub has no room to mark 5 errors; the log has them all.',
    );
  });

  test('so the count of the rest takes the place of a note', () => {
    const lines = annotate(faulty('a', { error: 10, warning: 13, note: 10 }));
    const notices = lines.filter((line) => line.startsWith('::notice'));
    expect([lines.length, notices.length]).toEqual([30, 10]);
    expect(notices[0]).toContain('no room to mark 3 warnings and 1 note;');
  });

  test('and ten of each are all given', () => {
    const lines = annotate(faulty('a', { error: 10, warning: 10, note: 10 }));
    expect(lines.filter((line) => line.includes('file=a'))).toHaveLength(30);
  });
});

test('a run that breaks off still marks what it has found', async () => {
  function* breakOff() {
    yield judged('ok', [target('fail')]);
    throw new Error('broken off');
  }
  const output = new PassThrough({ encoding: 'utf8' });
  const terminal = new Terminal({ stdin: output, stdout: output, stderr: output });
  await expect(reportVerdicts(breakOff(), { github: true }, terminal)).rejects.toThrow('broken off');
  expect(output.read()).toMatch(/^::error .*title=Target missed/m);
});

test('the outputs give the address of each report that a browser can open', async () => {
  const files = [
    { ...judged('ok', [target('fail')], './boards/a.yaml'), address: 'https://example.com/a/' },
    { ...judged('ok', [], 'b.yaml'), address: 's3://site/reports/b.yaml/index.html' },
    judged('ok', [], 'c.yaml'),
  ];
  expect(await listOutputs(files)).toEqual([
    'summary=3 files: 1 missed a target, 2 passed',
    'reports={"boards/a.yaml":"https://example.com/a/"}',
    'verdict=fail',
  ]);
});

test('a run that cannot save its report does not say pass', async () => {
  const markdown = join(makeFolder({ file: '' }), 'file/out.md');
  expect(await listOutputs([judged('ok')])).toContain('verdict=pass');
  expect(await listOutputs([judged('ok')], { markdown })).not.toContain('verdict=pass');
});

test('Markdown gives the limit, the value, the interval and the address', () => {
  const html = renderHtml(
    formatMarkdown([{ ...judged('ok', [target('fail')]), address: 'https://example.com/a (b)/' }]),
  );
  expect(html).toContain('<td>at most 5 rounds</td>\n<td>≈6.0 rounds (5.5 to 6.5)</td>');
  expect(html).toContain('<a href="https://example.com/a%20(b)/">report</a>');
});

test('Markdown fits a comment however many files there are, and keeps the failures', () => {
  const passes = Array.from({ length: 2000 }, (_, index) => judged('ok', [target('pass')], `${index}.yaml`));
  const comment = formatMarkdown([...passes, judged('ok', [target('fail')], 'last.yaml')]);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
  expect(comment).toMatch(
    /2,001 files[^]*last\.yaml[^]*<\/details>\n\nThere is no room here for 1,\d+ more files/,
  );
});

test('JUnit counts an unclear target as a failure, and a file without verdicts as an error', () => {
  const xml = formatJunit([judged('ok', [target('pass'), target('unclear')]), judged('failed')]);
  expect(listElements(xml)[0].attributes).toEqual({ tests: '4', failures: '1', errors: '1', skipped: '0' });
});

test('a quiet note is in no report', async () => {
  const file = judged('ok');
  file.result.diagnostics = [{ severity: 'note', code: 'method', message: 'hush', quiet: true }];
  const { lines } = await logged([file], { github: true });
  expect(lines.join() + formatMarkdown([file]) + formatJunit([file])).not.toContain('hush');
});

test('a target that is missed at ten counts is one annotation and one row, and ten cases with names of their own', () => {
  const missed = (source) =>
    Array.from({ length: 10 }, (_, index) => ({ ...target('fail'), players: index + 1, source }));
  const file = judged('ok', [...missed(undefined), ...missed('brief')]);
  expect(formatAnnotations(file)).toHaveLength(2);
  expect(formatMarkdown([file]).match(/Mean length with 1–10 players/g)).toHaveLength(1);
  const cases = listElements(formatJunit([file])).filter(({ name }) => name === 'testcase');
  expect(new Set(cases.map(({ attributes }) => attributes.name)).size).toBe(21);
});

test('JUnit fails a problem or a regression only under its word of --fail-on', () => {
  const countFailures = (failOn) =>
    listElements(formatJunit([fileLabelled('a')], { failOn }))[0].attributes.failures;
  expect([[], ['problem'], ['problem', 'regression']].map(countFailures)).toEqual(['0', '1', '2']);
});

test('the comment puts files in the order of their gravest change', () => {
  const changed = (path, type, harm) => ({
    ...judged('ok', [], path),
    comparison: {
      status: 'changed',
      summary: '',
      regressions: type ? [{ type, message: '' }] : [],
      changes: [],
      figures: [],
    },
    harm,
  });
  const files = [
    judged('invalid', [], 'broken'),
    changed('far-worse', 'new-problem', 3),
    changed('worse', 'new-problem', 1),
    changed('untargeted', 'removed-target', 9),
    judged('ok', [target('fail')], 'missing'),
    changed('longer', undefined, 0.5),
    changed('retouched', undefined, 0),
    judged('ok', [], 'same'),
  ];
  const headings = [...formatMarkdown(files.toReversed()).matchAll(/^### \S+ `(.*)`/gm)];
  expect(headings.map(([, path]) => path)).toEqual(files.map(({ path }) => path));
});
