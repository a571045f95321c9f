// The catalog and every history store these, so they are small, and their names are permanent.
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import type { LifeResult } from '../schema.ts';
import { forEachRun, PatternBuilder } from './pattern.ts';
import { decodeRuns, encodeRuns } from './rle.ts';
import type { Life, Snapshot } from './schema.ts';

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
    thumbnail: thumbnailOf(life.first, life.soups !== null),
    targets: worstVerdict(targets),
  };
}

/** Zoomed out, a soup is one solid block, so it shows its top left corner instead. */
function thumbnailOf(snapshot: Snapshot, isSoup: boolean): Snapshot {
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
