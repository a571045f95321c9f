// The weight of a report, and how `build` grows with the number of files.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { boardwright } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

export function measure(card: Scorecard): void {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  const build = (name: string, files: string[]): number => {
    mkdirSync(join(folder, name));
    files.forEach((text, index) => writeFileSync(join(folder, name, `${index}.txt`), text));
    return boardwright(['build', join(folder, name), '--out', join(folder, `${name}-site`)]).seconds;
  };
  try {
    build('one', [readFileSync(new URL('../board.txt', import.meta.url), 'utf8')]);
    card.atMost(
      'a 100-square report with all that it loads, gzipped',
      reportKilobytes(join(folder, 'one-site')),
      'KB',
      60,
    );

    const boards = (count: number): string[] =>
      Array.from(
        { length: count },
        (_, index) => `squares: ${20 + (index % 10)}\njumps: { 3: 11, 17: 5 }\nrules: { capture: none }`,
      );
    const [few, many] = [build('few', boards(30)), build('many', boards(300))];
    card.seconds('build, 30 small boards', few);
    card.seconds('build, 300 small boards', many);
    card.atMost('  ten times the files take', many / few, '×', 12);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function reportKilobytes(site: string): number {
  const page = readFileSync(join(site, 'reports/0.txt/index.html'), 'utf8');
  const assets = [...new Set(page.match(/assets\/[^"]+/g))].map((key) => readFileSync(join(site, key)));
  return [page, ...assets].reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}
