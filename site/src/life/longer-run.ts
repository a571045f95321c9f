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

/** Nothing if the upload is itself a document, whose targets and comments a copy would lack. */
export function writeLongerRun({ source, name, life }: LifeResult): string | undefined {
  const { first, rule, world, generations, soups } = life;
  if (isNamedAsDocument(source.key) || soups || generations >= LONGER_RUN) return undefined;
  if (first.zoom > 0 || first.rle.length > MOST_CHARACTERS) return undefined;
  const rle = writeRle(decodeSnapshot(first), parseRule(rule), parseWorld(world));
  return writeYaml({ kind: 'life', name, generations: LONGER_RUN, rle });
}
