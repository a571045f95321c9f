import type { Overview } from '../core/kind.ts';
import { formatInteger, formatList, pluralize, truncate } from '../core/prose.ts';
import { roundTo } from '../core/statistics/rounding.ts';
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import { verdictLines } from '../core/targets/wording.ts';
import { toPluralName } from './census/names.ts';
import { forEachRun, PatternBuilder } from './model/pattern.ts';
import { decodeRuns, encodeRuns } from './model/rle.ts';
import type { CensusObject, Fate, Life, LifeResult, Snapshot, Soups } from './schema.ts';

/** Kinds of object, in a sentence and in a terminal's list. */
const MOST_NAMED = 10;
const MOST_LISTED = 15;

export function headline({ life }: LifeResult): string {
  const { soups, generations, finalPopulation } = life;
  if (!soups) {
    const last = `; ${pluralize(finalPopulation, 'cell')} at generation ${formatInteger(generations)}`;
    if (life.fate.type === 'open') return formatOutcome(life) + last;
    const objects = life.census?.objects.length ? ` (${formatObjects(life.census.objects)})` : '';
    return formatFate(life) + (life.fate.type === 'dies' ? '' : last + objects);
  }
  const when = soups.settled > 0 ? `, at generation ${formatSpread(soups.settlingGeneration)}` : '';
  const settled = `${formatInteger(soups.settled)} of ${pluralize(soups.count, 'start')} settled`;
  return `${settled} within ${pluralize(generations, 'generation')}${when}${formatGoing(soups)}; final cells ${formatSpread(soups.finalPopulation)}`;
}

function formatGoing({ count, settled }: Soups): string {
  const going = count - settled;
  return going > 0 ? `; ${formatInteger(going)} ${going > 1 ? 'are' : 'is'} still going` : '';
}

/** How many of a soup's starts settled, in a sentence. */
export function describeSettled(soups: Soups, generations: number): string {
  return `${formatInteger(soups.settled)} of ${pluralize(soups.count, 'random start')} settled within ${pluralize(generations, 'generation')}${formatGoing(soups)}.`;
}

function formatSpread({ min, max, mean }: Soups['finalPopulation']): string {
  const [least, most, usual] = [min, max, mean].map((figure) => formatInteger(roundTo(figure ?? NaN, 1)));
  return `min ${least}, max ${most}, mean ${usual}`;
}

/** `a 60x40 torus`, `an 8x8 torus`. */
export const formatTorus = (world: string): string =>
  `${/^(8|1[18]x)/.test(world) ? 'an' : 'a'} ${world} torus`;

export function overview({ life, targets }: LifeResult): Overview {
  const { rule, world, generations, soups } = life;
  const where = world === 'plane' ? 'the plane' : formatTorus(world);
  return {
    world: [`${rule} on ${where}, for ${pluralize(generations, 'generation')}`],
    soup: soups ? describeSoups(life, soups) : [],
    census: describeCensus(life),
    cells: [`${soups ? 'the first start has ' : ''}${describePopulation(life)}`],
    targets: verdictLines(targets),
  };
}

function describeCensus({ fate, census, growth, soups }: Life): string[] {
  if (fate.type === 'open' && !census && !growth && !soups)
    return ['none within the run; more generations may show one'];
  const objects = (soups ? soups.census : census)?.objects ?? [];
  if (objects.length === 0) return [];
  const shown = objects
    .slice(0, MOST_LISTED)
    .map(({ apgcode, count, name }) => [formatInteger(count), name ?? '', truncate(apgcode, 60)]);
  const widths = [0, 1].map((column) => Math.max(...shown.map((row) => row[column].length)));
  const others = (soups?.census?.kinds ?? objects.length) - shown.length;
  return [
    ...(soups?.census ? [`the total of ${pluralize(soups.census.starts, 'settled start')}`] : []),
    ...shown.map(
      ([count, name, apgcode]) => `${count.padStart(widths[0])}  ${name.padEnd(widths[1])}  ${apgcode}`,
    ),
    ...(others > 0 ? [`and ${pluralize(others, 'other kind')}`] : []),
  ];
}

function describeSoups(life: Life, { density, seed, longestLived, count, settled }: Soups): string[] {
  const start = `start ${formatInteger(longestLived.start)}`;
  return [
    `density ${density}, seed ${seed}`,
    `the first start ${formatFate(life)}`,
    settled === count
      ? `the longest-lived, ${start}, ${formatFate({ ...life, fate: longestLived.fate })}`
      : settled === count - 1
        ? `only ${start} is still going; run more generations to find how long it lives`
        : `${formatInteger(count - settled)} still going, ${start} the first of them; run more generations to find the longest-lived`,
  ];
}

function describePopulation({ initialPopulation, finalPopulation, population, generations }: Life): string {
  const [when, most] = population.reduce((peak, point) => (point[1] > peak[1] ? point : peak));
  const peak = population.length > generations ? 'most' : 'most sampled';
  return `${formatInteger(initialPopulation)} at first and ${formatInteger(finalPopulation)} at last; ${peak} ${formatInteger(most)}, at generation ${formatInteger(when)}`;
}

type Ending = Pick<Life, 'fate' | 'generations'>;

/** The fate in a sentence. */
export function describeFate(life: Ending): string {
  return `It ${formatFate(life)}.`;
}

type Outcome = Ending & Pick<Life, 'census' | 'growth'>;

/** What becomes of it, in a sentence: the fate, unless a census or steady growth says more. */
export function describeOutcome(life: Outcome, mostKinds?: number): string {
  return `It ${formatOutcome(life, mostKinds)}.`;
}

/** `settles at generation 1,103 into 8 blocks, 6 gliders, …`. */
export function formatOutcome(life: Outcome, mostKinds?: number): string {
  const { fate, census, growth } = life;
  if (growth) {
    const rise = `by ${pluralize(growth.cellsPerPeriod, 'cell')} every ${growth.period > 1 ? pluralize(growth.period, 'generation') : 'generation'}`;
    return growth.proved ? `grows for ever, ${rise} (proved)` : `grows ${rise} (observed, not proved)`;
  }
  if (!census || census.objects.length === 0) return formatFate(life);
  const objects = formatObjects(census.objects, mostKinds);
  if (fate.type !== 'open') return `${formatFate(life)}, as ${objects}`;
  return census.generation === 0
    ? `is ${objects}, which never meet`
    : `settles at generation ${formatInteger(census.generation)} into ${objects}`;
}

/** `41 blinkers`, `a mango`, `2 still lifes of 14 cells`. */
export function formatObject({ apgcode, count, name }: CensusObject): string {
  const [, kind, size] = /^x(.)(\d+)/.exec(apgcode) ?? [];
  const [noun, detail] = name
    ? [name, '']
    : kind === 's'
      ? ['still life', ` of ${pluralize(Number(size), 'cell')}`]
      : [kind === 'p' ? 'oscillator' : 'spaceship', ` of period ${size}`];
  return count > 1
    ? `${formatInteger(count)} ${toPluralName(noun)}${detail}`
    : `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}${detail}`;
}

/** Objects with no name, which read alike, are told of together. */
export function formatObjects(census: readonly CensusObject[], mostKinds = MOST_NAMED): string {
  const byNoun = new Map<string, CensusObject>();
  for (const object of census) {
    const noun = formatObject({ ...object, count: 1 });
    byNoun.set(noun, { ...object, count: object.count + (byNoun.get(noun)?.count ?? 0) });
  }
  const objects = [...byNoun.values()].sort((a, b) => b.count - a.count);
  const named = objects.length > mostKinds ? objects.slice(0, mostKinds - 1) : objects;
  const others = objects.slice(named.length).reduce((sum, { count }) => sum + count, 0);
  return formatList(
    [...named.map(formatObject), ...(others > 0 ? [pluralize(others, 'other object')] : [])],
    'and',
  );
}

/** `dies out at generation 130`. */
export function formatFate({ fate, generations }: Ending): string {
  const start = `generation ${formatInteger(fate.generation ?? 0)}`;
  const since = fate.generation === 0 ? 'from the start' : `from ${start}`;
  const period = fate.period ?? 1;
  switch (fate.type) {
    case 'dies':
      return fate.generation === 0 ? 'has no live cell' : `dies out at ${start}`;
    case 'still':
      return `is still ${since}`;
    case 'oscillates':
      return `oscillates with period ${formatInteger(period)} ${since}`;
    case 'moves':
      return `moves ${formatShift(fate.shift)} every ${pluralize(period, 'generation')} ${since}`;
    case 'open':
      return `does not repeat within ${pluralize(generations, 'generation')}`;
  }
}

export function formatShift(shift: Fate['shift']): string {
  const [rows, columns] = shift ?? [0, 0];
  return [
    rows && `${pluralize(Math.abs(rows), 'cell')} ${rows < 0 ? 'up' : 'down'}`,
    columns && `${pluralize(Math.abs(columns), 'cell')} ${columns < 0 ? 'left' : 'right'}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

// The catalog and every history store these, so they are small, and their names are permanent.

export interface LifeSummary extends Pick<
  Life,
  'rule' | 'world' | 'generations' | 'fate' | 'initialPopulation' | 'finalPopulation'
> {
  /** What `describeOutcome` says, if that is more than the fate, or `describeSettled` of a soup. Absent before engine 0.3.0. */
  outcome?: string;
  /** If so, the other fields describe the first start. */
  soup: boolean;
  /** The first generation, at most 40 blocks each way. */
  thumbnail: Snapshot;
  /** The worst verdict on any target, or null if there is no target. */
  targets: Verdict['verdict'] | null;
}

const THUMBNAIL_SIDE = 40;
const MOST_IN_A_SUMMARY = 4;

export function summarizeLife({ life, targets }: LifeResult): LifeSummary {
  const { rule, world, generations, fate, initialPopulation, finalPopulation } = life;
  return {
    rule,
    world,
    generations,
    fate,
    initialPopulation,
    finalPopulation,
    ...summarizeOutcome(life),
    soup: life.soups !== null,
    thumbnail: makeThumbnail(life.first, life.soups !== null),
    targets: worstVerdict(targets),
  };
}

function summarizeOutcome(life: Life): Pick<LifeSummary, 'outcome'> {
  if (life.soups) return { outcome: describeSettled(life.soups, life.generations) };
  return (life.growth ?? life.census?.objects.length)
    ? { outcome: describeOutcome(life, MOST_IN_A_SUMMARY) }
    : {};
}

/** Zoomed out, a soup is one solid block, so it shows its top left corner instead. */
function makeThumbnail(snapshot: Snapshot, isSoup: boolean): Snapshot {
  const reach = isSoup ? THUMBNAIL_SIDE * 2 ** snapshot.zoom : Infinity;
  const [height, width] = [Math.min(snapshot.height, reach), Math.min(snapshot.width, reach)];
  const zoom = Math.max(snapshot.zoom, Math.ceil(Math.log2(Math.max(height, width) / THUMBNAIL_SIDE)));
  const shrunk = (place: number): number => Math.floor(place / 2 ** (zoom - snapshot.zoom));
  const builder = new PatternBuilder();
  forEachRun(decodeRuns(snapshot.rle), (row, column, length) => {
    const [first, last] = [shrunk(column), Math.min(shrunk(column + length - 1), THUMBNAIL_SIDE - 1)];
    if (shrunk(row) < THUMBNAIL_SIDE && first <= last) builder.add(shrunk(row), first, last - first + 1);
  });
  return { ...snapshot, height, width, zoom, rle: encodeRuns(builder.build()) };
}
