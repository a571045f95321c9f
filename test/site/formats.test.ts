// formats/N holds uploads, and the results, history and catalog that format N stored for them. Never change one.
import { cpSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, ENGINE_VERSION, failedResult } from '@boardwright/engine';
import { renderer } from '@boardwright/pipeline/built';
import { describe, expect, test } from 'vitest';
import { Result } from '../../packages/engine/src/schema.ts';
import { scratchFolder } from '../../packages/pipeline/test/workbench.ts';
import { runProgram } from '../support/program.ts';

const FORMATS = join(import.meta.dirname, 'formats');
const json = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

describe.each(readdirSync(FORMATS))('what format %s stored', (format) => {
  const stored = join(FORMATS, format);
  const keys = readdirSync(join(stored, 'in'));
  const readResult = (key) => json(stored, 'site/results', `${key}.json`);

  test.each(keys)('the result of %s opens whole, and has a page', async (key) => {
    const result = readResult(key);
    expect(Result.parse(result)).toMatchObject(result);
    expect(await renderer.report({ id: key, result })).toContain(result.name);
  });

  test.each(keys)(
    '%s gives the same result until ENGINE_VERSION is raised, and the same status after',
    (key) => {
      const then = readResult(key);
      const now = JSON.parse(JSON.stringify(analyze(readFileSync(join(stored, 'in', key)), { key })));
      expect(now).toMatchObject(then.engineVersion === ENGINE_VERSION ? then : { status: then.status });
    },
  );

  test('a board’s page has its minutes and its history, with no figure lost', async () => {
    const [list] = globSync('site/history/*/index.json', { cwd: stored })
      .map((path) => json(stored, path))
      .filter(({ key }) => key === 'pond.yaml');
    const history = { folder: 'history/', entries: list.entries };
    const page = await renderer.report({ id: 'pond.yaml', result: readResult('pond.yaml'), history });
    expect(page).toMatch(/data-turns="[\d.]+">\d+ minutes.*Version 2.*Average game.*minutes/s);
    expect(page).not.toMatch(/undefined|NaN/);
  });

  test('each good result can stand under the errors of a later upload', async () => {
    for (const list of globSync('site/history/*/index.json', { cwd: stored })) {
      const { key, entries } = json(stored, list);
      for (const entry of entries.filter(({ status }) => status === 'ok')) {
        const page = await renderer.report({
          id: key,
          result: failedResult({ key, sha256: 'f'.repeat(64) }, 'out of time'),
          history: { folder: 'history/', entries },
          lastGood: { entry, result: json(stored, list, '..', entry.file) },
        });
        expect(page).toMatch(new RegExp(`out of time.*\\(version ${entry.revision}\\)</h2>`, 's'));
      }
    }
  });

  test('the catalog lists every report', async () => {
    const index = await renderer.index(json(stored, 'site/catalog.json'));
    expect(keys.filter((key) => !index.includes(`reports/${key}/`))).toEqual([]);
  });

  test('a build over it keeps every entry of the history', () => {
    const folder = scratchFolder();
    cpSync(stored, folder, { recursive: true });
    expect(runProgram('build in --out site', folder).stderr).toContain(`${keys.length} files published`);
    const lists = globSync('site/history/*/index.json', { cwd: stored });
    expect(lists).toHaveLength(keys.length);
    for (const list of lists) {
      expect(json(folder, list).entries).toEqual(expect.arrayContaining(json(stored, list).entries));
    }
  });
});
