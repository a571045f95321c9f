import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { analyze } from '@boardwright/engine';
import { micromark } from 'micromark';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...docs.map((name) => `docs/${name}`)];

const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const rendered = {};
const htmlOf = (page) => (rendered[page] ??= micromark(textOf(page)));

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return [...htmlOf(page).matchAll(/<h\d>(.*?)<\/h\d>/g)].map(([, heading]) =>
    heading
      .replace(/<[^>]*>|&\w+;|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-')
      .toLowerCase(),
  );
}

function linksOf(page) {
  return [...htmlOf(page).matchAll(/<(?:a href|img src)="([^":]*)"/g)].map(([, link]) => {
    const [path, anchor] = decodeURIComponent(link).split('#');
    return { page, link, target: path ? join(dirname(page), path) : page, anchor };
  });
}

test('every relative link leads to a file, and to a heading if it names one', () => {
  const broken = pages
    .flatMap(linksOf)
    .filter(
      ({ target, anchor }) =>
        !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
    );
  expect(broken).toEqual([]);
});

const SOURCE_FOLDERS = [
  'packages',
  'site',
  'functions',
  'infra',
  'scripts',
  'test',
  'bench',
  'schemas',
  'examples',
  'docs',
];
const ENGINE_FOLDERS = readdirSync(join(ROOT, 'packages/engine/src')).filter((name) => !name.includes('.'));

/** Told by its extension or its first folder, since the manual also names keys of a site and files of the reader's. */
function isSourcePath(word) {
  const [first, ...rest] = word.split('/');
  return (
    /\w\.(ts|tsx|js|astro|css|c)$/.test(word) ||
    (rest.length > 0 && [...SOURCE_FOLDERS, ...ENGINE_FOLDERS].includes(first))
  );
}

test('every source path that the manual names exists, whole or as the end of a longer one', () => {
  const paths = globSync(['*', `{${SOURCE_FOLDERS}}/**`], {
    cwd: ROOT,
    exclude: ['**/node_modules/**', '**/dist/**'],
  });
  const named = pages.flatMap((page) =>
    [...htmlOf(page).matchAll(/<code[^>]*>(.*?)<\/code>/gs)]
      .flatMap(([, code]) => code.match(/[\w./-]+/g) ?? [])
      .filter(isSourcePath)
      .map((path) => ({ page, path: path.replace(/\/$/, '') })),
  );
  expect(named.map(({ path }) => path)).toContain('board/play/interpreter.ts');
  expect(named.filter(({ path }) => !paths.some((whole) => `/${whole}`.endsWith(`/${path}`)))).toEqual([]);
});

test('the README links every page of the manual', () => {
  const linked = linksOf('README.md').map(({ target }) => target);
  expect(pages.slice(1).filter((page) => !linked.includes(page))).toEqual([]);
});

test('every YAML or CSV file that the manual shows is read without an error or a warning', () => {
  const shown = pages.flatMap((page) =>
    [...textOf(page).matchAll(/^```(?:yaml|csv)\n(.*?)^```/gms)]
      // A block of comments alone is part of a file.
      .filter(([, text]) => /^[^#\n]/m.test(text))
      .map(([, text]) => analyze(Buffer.from(text), { key: page, flags: { quick: true } })),
  );
  const faults = shown.flatMap(({ source, diagnostics }) =>
    diagnostics
      .filter(({ severity }) => severity !== 'note')
      .map(({ message }) => `${source.key}: ${message}`),
  );
  expect(faults).toEqual([]);
  expect(new Set(shown.map(({ kind }) => kind))).toEqual(new Set(['board', 'tournament', 'life']));
});
