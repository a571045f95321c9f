// The weight of a report, and how `build` grows with the number of files.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOARD, boardwright, makeTempFolder, weighPage } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

export function measure(card: Scorecard): void {
  using folder = makeTempFolder();
  const build = (name: string, files: string[]): number => {
    mkdirSync(join(folder.path, name));
    files.forEach((text, index) => writeFileSync(join(folder.path, name, `${index}.txt`), text));
    return boardwright(['build', join(folder.path, name), '--out', join(folder.path, `${name}-site`)])
      .seconds;
  };
  build('one', [BOARD]);
  const site = join(folder.path, 'one-site');
  const page = readFileSync(join(site, 'reports/0.txt/index.html'), 'utf8');
  card.atMost('a 100-square report with all that it loads, gzipped', weighPage(page, site), 'KB', 60);

  const boards = (count: number): string[] =>
    Array.from(
      { length: count },
      (_, index) => `squares: ${20 + (index % 10)}\njumps: { 3: 11, 17: 5 }\nrules: { capture: none }`,
    );
  const [few, many] = [build('few', boards(30)), build('many', boards(300))];
  card.seconds('build, 30 small boards', few);
  card.seconds('build, 300 small boards', many);
  card.atMost('  ten times the files take', many / few, '× as long', 12);
}
