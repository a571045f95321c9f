import type { Diagnostics } from '../../core/diagnostics.ts';
import { FormError, type About } from '../../core/kind.ts';
import { MAX_FILE_BYTES, MAX_PATTERN_BYTES } from '../../core/limits.ts';
import { formatList } from '../../core/prose.ts';
import { filled, writeJson, writeYaml, type Values } from '../../files/write.ts';
import { countCells, findBounds, forEachRun } from '../model/pattern.ts';
import { DEFAULTS, type LifePlan, type Pattern } from '../model/plan.ts';
import { writeRle } from '../model/rle.ts';
import { isConway, nameRule, nameWorld } from '../model/rule.ts';
import type { LifeFile } from './read.ts';

export const LIFE_FORMS = ['yaml', 'json', 'rle', 'plaintext', 'cells'] as const;
export type LifeForm = (typeof LIFE_FORMS)[number];

type Checked = LifeFile & { plan: LifePlan };

/** A form that would change the start or its rule is refused. Whatever else it leaves out is told in a warning. */
export function writeLife(file: Checked, form: LifeForm, diagnostics: Diagnostics): string {
  const isDocument = form === 'yaml' || form === 'json';
  const text = isDocument
    ? (form === 'yaml' ? writeYaml : writeJson)(toDocument(file))
    : writePattern(file, form, diagnostics);
  checkSize(text.length, form);
  return text;
}

function checkSize(characters: number, form: LifeForm): void {
  if (characters <= (form === 'yaml' || form === 'json' ? MAX_FILE_BYTES : MAX_PATTERN_BYTES)) return;
  const advice = form === 'rle' ? 'keep the file as it is' : 'use rle';
  throw new FormError(`as ${form} this pattern would be too large to read back; ${advice}`);
}

function toDocument({ about, plan, targets }: Checked): Values {
  const { rule, world, generations, start } = plan;
  return filled({
    kind: 'life',
    ...about,
    world: nameWorld(world),
    rule: nameRule(rule),
    generations,
    targets: Object.fromEntries(
      targets.map(({ metric, min, max, expected }) => [metric, expected ?? filled({ min, max })]),
    ),
    ...('runs' in start
      ? { rle: writeRle(start, rule, world).trimEnd() }
      : { soup: { density: start.density }, simulation: { games: start.count, seed: start.seed } }),
  });
}

function writePattern(file: Checked, form: LifeForm, diagnostics: Diagnostics): string {
  const { rule, world, start } = file.plan;
  if (!('runs' in start)) throw new FormError(`the ${form} form cannot hold a soup; use yaml or json`);
  if (form !== 'rle' && !isConway(rule))
    throw new FormError(`the ${form} form cannot hold the rule ${nameRule(rule)}; use rle, yaml or json`);
  const lost = listLosses(form, file);
  const message = `the ${form} form cannot hold ${formatList(lost, 'or')}; yaml keeps everything`;
  if (lost.length > 0) diagnostics.warning('not-kept', message);
  if (form === 'cells') return writeCells(start);
  return form === 'rle'
    ? writeRemarks(file.about, ['#N ', '#O ', '#C ']) + writeRle(start, rule, world)
    : writeRemarks(file.about, ['!Name: ', '!Author: ', '!']) + writePicture(start);
}

function listLosses(form: LifeForm, { about, plan, targets }: Checked): string[] {
  const world = nameWorld(plan.world);
  const usualWorld = form === 'rle' ? world : nameWorld(form === 'cells' ? DEFAULTS.cellsWorld : 'plane');
  return [
    world !== usualWorld && `the world (read it back with --world ${world})`,
    plan.generations !== DEFAULTS.generations && 'the number of generations',
    targets.length > 0 && 'the targets',
    ...Object.entries(about).map(([key, words]) => form === 'cells' && Boolean(words) && `the ${key}`),
  ].filter((loss) => loss !== false);
}

function writeRemarks({ name, author, description }: About, labels: string[]): string {
  return [name, author, description]
    .map((words, index) => (words ? `${labels[index]}${words}\n` : ''))
    .join('');
}

function writePicture(pattern: Pattern): string {
  const bounds = findBounds(pattern);
  checkSize(bounds.height * (bounds.width + 1), 'plaintext');
  const rows = Array.from({ length: Math.max(1, bounds.height) }, () => '');
  forEachRun(pattern, (row, column, length) => {
    const at = row - bounds.row;
    rows[at] += '.'.repeat(column - bounds.column - rows[at].length) + 'O'.repeat(length);
  });
  return rows.map((row) => `${row.padEnd(Math.max(1, bounds.width), '.')}\n`).join('');
}

function writeCells(pattern: Pattern): string {
  const population = countCells(pattern);
  if (population === 0) throw new FormError('the cells form cannot hold an empty pattern; use rle');
  checkSize(population * '{1,1},'.length, 'cells');
  const cells: string[] = [];
  forEachRun(pattern, (row, column, length) => {
    for (let step = 1; step <= length; step++) cells.push(`{${row + 1},${column + step}}`);
  });
  return `{${cells.join(',')}}\n`;
}
