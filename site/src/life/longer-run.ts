// A pattern file has no place for a number of generations, so its report offers a document that has.
import {
  decodeSnapshot,
  parseRule,
  parseWorld,
  writeRle,
  writeYaml,
  type LifeResult,
} from '@boardwright/engine';
import { isNamedAsDocument } from '../shared/downloads.ts';

/** Enough for the acorn and the R-pentomino. */
export const LONGER_RUN = 10_000;
/** The page holds the document. */
const MOST_CHARACTERS = 10_000;
/** A small start that has grown past this is exploding, and a longer run would meet the limit of work. */
const MOST_CELLS_ON_THE_PLANE = 10_000;

/** Nothing if the upload is itself a document, whose targets and comments a copy would lack. */
export function writeLongerRun(result: LifeResult): string | undefined {
  const { source, name, description, author, targets, life } = result;
  const { first, rule, world, generations, finalPopulation, soups } = life;
  if (isNamedAsDocument(source.key) || targets.length > 0 || soups || generations >= LONGER_RUN)
    return undefined;
  if (first.zoom > 0 || first.rle.length > MOST_CHARACTERS) return undefined;
  if (world === 'plane' && finalPopulation > MOST_CELLS_ON_THE_PLANE) return undefined;
  const rle = writeRle(decodeSnapshot(first), parseRule(rule), parseWorld(world));
  const about = { name, ...(description && { description }), ...(author && { author }) };
  return writeYaml({ kind: 'life', ...about, generations: LONGER_RUN, rle });
}
