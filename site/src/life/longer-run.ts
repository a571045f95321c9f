// A pattern file has no place for a number of generations, so its report offers a document that has.
import {
  decodeSnapshot,
  filled,
  parseRule,
  parseWorld,
  writeRle,
  writeYaml,
  type Life,
  type LifeResult,
} from '@boardwright/engine';
import { isNamedAsDocument } from '../shared/downloads.ts';

/** Enough for the acorn and the R-pentomino. */
export const LONGER_RUN = 10_000;
/** The page holds the document. */
const MOST_CHARACTERS = 10_000;
const MOST_CELLS_ON_THE_PLANE = 10_000;

/** With so many unsettled cells, a much longer run is likely to meet the limit of work. */
export const isCostly = ({ world, finalPopulation }: Life): boolean =>
  world === 'plane' && finalPopulation > MOST_CELLS_ON_THE_PLANE;

/** Nothing if the upload is itself a document, whose targets and comments a copy would lack. */
export function writeLongerRun(result: LifeResult): string | undefined {
  const { source, name, description, author, targets, life } = result;
  const { first, rule, world, generations, soups } = life;
  if (isNamedAsDocument(source.key) || targets.length > 0 || soups || generations >= LONGER_RUN)
    return undefined;
  if (first.zoom > 0 || first.rle.length > MOST_CHARACTERS) return undefined;
  if (isCostly(life)) return undefined;
  const rle = writeRle(decodeSnapshot(first), parseRule(rule), parseWorld(world));
  return writeYaml(filled({ kind: 'life', name, description, author, generations: LONGER_RUN, rle }));
}
