// Laying one document over another, as JSON Merge Patch (RFC 7386) does: maps merge, null removes, and the rest replaces.
import { isBlank } from './fields.ts';
import type { Entry, Mapping, Node } from './tree.ts';
import { isMap, type Value, type Values } from './write.ts';

export interface PatchRules {
  /** What two spellings of one key have in common. `path` leads to the map that has the key. */
  identify(key: string, path: readonly string[]): string;
  /** Hears of a null that has nothing to remove. */
  onMissing(entry: Entry, path: readonly string[]): void;
}

export function applyPatch(
  base: Node | undefined,
  patch: Mapping,
  rules: PatchRules,
  path: string[] = [],
): Mapping {
  const kept = new Map(
    (base?.type === 'mapping' ? base.entries : []).map((entry) => [rules.identify(entry.key, path), entry]),
  );
  const replaced = new Set<string>();
  const patched = patch.entries.flatMap((entry) => {
    const { key, value } = entry;
    const id = rules.identify(key, path);
    replaced.add(id);
    if (value.type === 'mapping')
      return { ...entry, value: applyPatch(kept.get(id)?.value, value, rules, [...path, id]) };
    if (!isBlank(value)) return entry;
    if (!kept.has(id)) rules.onMissing(entry, path);
    return [];
  });
  const others = [...kept].flatMap(([id, entry]) => (replaced.has(id) ? [] : entry));
  return { ...patch, entries: [...others, ...patched] };
}

/** The smallest patch that turns `before` into `after`. */
export function makePatch(before: Values, after: Values): Values {
  const [old, fresh] = [before, after].map((values) => new Map(Object.entries(values)));
  return Object.fromEntries(
    Object.keys({ ...before, ...after }).flatMap((key): [string, Value][] => {
      const [was = null, is = null] = [old.get(key), fresh.get(key)];
      if (!isMap(was) || !isMap(is)) return JSON.stringify(was) === JSON.stringify(is) ? [] : [[key, is]];
      const patch = makePatch(was, is);
      return Object.keys(patch).length > 0 ? [[key, patch]] : [];
    }),
  );
}
