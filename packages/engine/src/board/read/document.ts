import type { Diagnostics } from '../../diagnostics.ts';
import { parseWhole } from '../../input/fields.ts';
import type { Node } from '../../input/tree.ts';
import { draftOf, type Draft } from './draft.ts';
import { DOCUMENT } from './settings.ts';

/** Reads JSON or YAML: a document, or nothing but a map of jumps. */
export function readDocument(tree: Node, diagnostics: Diagnostics): Draft {
  const settings = isBareMap(tree)
    ? { jumps: DOCUMENT.fields.jumps.read(tree, 'the jumps', diagnostics) }
    : DOCUMENT.read(tree, 'a board', diagnostics);
  return draftOf(settings ?? {});
}

function isBareMap(tree: Node): boolean {
  const keys = tree.type === 'mapping' ? tree.entries.map(({ key }) => key) : [];
  return keys.some((key) => parseWhole(key) !== undefined) && !keys.some((key) => DOCUMENT.keyFor(key));
}
