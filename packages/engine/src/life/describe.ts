import type { Overview } from '../core/kind.ts';
import { formatInteger, pluralize } from '../core/prose.ts';
import { roundTo } from '../core/statistics/rounding.ts';
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import { verdictLines } from '../core/targets/wording.ts';
import { forEachRun, PatternBuilder } from './model/pattern.ts';
import { decodeRuns, encodeRuns } from './model/rle.ts';
import type { Fate, Life, LifeResult, Snapshot, Soups } from './schema.ts';

export function headline({ life }: LifeResult): string {
  const { soups, generations, finalPopulation } = life;
  if (!soups) {
    const last = `; ${pluralize(finalPopulation, 'cell')} at generation ${formatInteger(generations)}`;
    return formatFate(life) + (life.fate.type === 'dies' ? '' : last);
  }
  const when = soups.settled > 0 ? `, at generation ${formatSpread(soups.settlingGeneration)}` : '';
  const settled = `${formatInteger(soups.settled)} of ${pluralize(soups.count, 'start')} settled`;
  return `${settled} within ${pluralize(generations, 'generation')}${when}; final cells ${formatSpread(soups.finalPopulation)}`;
}

function formatSpread({ min, max, mean }: Soups['finalPopulation']): string {
  const [least, most, usual] = [min, max, mean].map((figure) => formatInteger(roundTo(figure ?? NaN, 1)));
  return `min ${least}, max ${most}, mean ${usual}`;
}

export function overview({ life, targets }: LifeResult): Overview {
  const { rule, world, generations, soups } = life;
  const where = world === 'plane' ? 'the plane' : `a ${world} torus`;
  return {
    world: [`${rule} on ${where}, for ${pluralize(generations, 'generation')}`],
    soup: soups ? describeSoups(life, soups) : [],
    cells: [`${soups ? 'the first start has ' : ''}${describePopulation(life)}`],
    targets: verdictLines(targets),
  };
}

function describeSoups(life: Life, { density, seed, longestLived }: Soups): string[] {
  return [
    `density ${density}, seed ${seed}`,
    `the first start ${formatFate(life)}`,
    `the longest-lived, start ${formatInteger(longestLived.start)}, ${formatFate({ ...life, fate: longestLived.fate })}`,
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

function formatShift(shift: Fate['shift']): string {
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
  /** If so, the other fields describe the first start. */
  soup: boolean;
  /** The first generation, at most 40 blocks each way. */
  thumbnail: Snapshot;
  /** The worst verdict on any target, or null if there is no target. */
  targets: Verdict['verdict'] | null;
}

const THUMBNAIL_SIDE = 40;

export function summarizeLife({ life, targets }: LifeResult): LifeSummary {
  const { rule, world, generations, fate, initialPopulation, finalPopulation } = life;
  return {
    rule,
    world,
    generations,
    fate,
    initialPopulation,
    finalPopulation,
    soup: life.soups !== null,
    thumbnail: makeThumbnail(life.first, life.soups !== null),
    targets: worstVerdict(targets),
  };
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
