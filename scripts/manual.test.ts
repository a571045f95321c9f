import { existsSync, readdirSync, readFileSync } from 'node:fs';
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

test('the README links every page of the manual', () => {
  const linked = linksOf('README.md').map(({ target }) => target);
  expect(pages.slice(1).filter((page) => !linked.includes(page))).toEqual([]);
});

test('every YAML or CSV file that the manual shows is read without error', () => {
  const shown = pages.flatMap((page) =>
    [...textOf(page).matchAll(/^```(?:yaml|csv)\n(.*?)^```/gms)]
      // A block of comments alone is part of a file.
      .filter(([, text]) => /^[^#\n]/m.test(text))
      .map(([, text]) => analyze(Buffer.from(text), { key: page, flags: { quick: true } })),
  );
  expect(shown.filter(({ status }) => status !== 'ok')).toEqual([]);
  expect(new Set(shown.map(({ kind }) => kind))).toEqual(new Set(['board', 'tournament', 'life']));
});
