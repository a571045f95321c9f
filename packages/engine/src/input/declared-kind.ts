import { folded } from './nearest.ts';
import type { Source } from './source.ts';
import type { Node } from './tree.ts';

/** The value of a document's `kind`, if it has one. */
export function declaredKind(source: Source): Node | undefined {
  if (source.form === 'lines' || source.tree.type !== 'mapping') return undefined;
  return source.tree.entries.find(({ key }) => folded(key) === 'kind')?.value;
}
