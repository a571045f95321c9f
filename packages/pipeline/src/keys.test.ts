import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isIgnored, parseReportId, reportKey, resultKey, toReportId } from './keys.ts';

test.each(['a.txt', 'x-1/y_2/a.b.yaml', 'a'.repeat(200)])('%s is its own ID', (key) => {
  expect(toReportId(key)).toBe(key);
});

test.each([
  ['Hiver Été.yaml', 'hiver-ete-yaml'],
  ['v1.2/a.txt', 'v1-2-a-txt'],
  ['../a', 'a'],
  ['a//b', 'a-b'],
  ['a\n', 'a'],
  ['蛇', 'file'],
  ['previews/A', 'previews/a'],
  ['a'.repeat(201), 'a'.repeat(60)],
])('%j gets a slug and a hash', (key, slug) => {
  expect(toReportId(key)).toMatch(new RegExp(`^${slug}~[0-9a-f]{20}$`));
});

test('different keys have different IDs, each a safe path', async () => {
  const key = fc.string({ unit: fc.constantFrom(...'aA./~ é\\'), minLength: 1, maxLength: 5 });
  const property = fc.property(fc.uniqueArray(key, { minLength: 30 }), (keys) => {
    const ids = keys.map(toReportId);
    expect(new Set(ids).size).toBe(keys.length);
    for (const id of ids) {
      expect(id).toMatch(/^([\w-]+\/)*[\w-][\w.~-]*$/);
      expect([parseReportId(resultKey(id)), parseReportId(reportKey(id))]).toEqual([id, id]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('hidden files, temporary files and folder markers are ignored, and nothing else', () => {
  const ignored = ['.DS_Store', '.git/config', 'a/', 'a.txt~', '#a#', 'a.swp', '~$a.csv', 'a/4913'];
  ignored.push(
    'a.yaml:Zone.Identifier',
    'a.yaml.orig',
    'a.save',
    'a.save.1',
    'a.csv.download',
    'a.csv.download/a.csv',
  );
  const kept = [
    'orig/save.txt',
    'download/a.orig.yaml',
    'a.txt',
    '../a.txt',
    'a~b.txt',
    '#1.txt',
    'tmp/part.txt',
  ];
  expect([...ignored, ...kept].filter(isIgnored)).toEqual(ignored);
});
