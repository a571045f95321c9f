// Tells who is who in two versions of a tournament, where a name is all that an entrant has.
import { distance } from 'fastest-levenshtein';
import { formatInteger, formatList } from '../core/prose.ts';
import { nameKey } from './files/entrants.ts';
import { DEFAULTS } from './model.ts';
import type { Schedule } from './schema.ts';

export type Entrant = Schedule['entrants'][number];
type Listed = Pick<Entrant, 'name' | 'joins'>;

/** At most a third of the letters differ. */
export function isSpeltAlike(one: string, other: string): boolean {
  return 3 * distance(nameKey(one), nameKey(other)) <= Math.max(one.length, other.length);
}

/**
 * For each earlier name that is still in the list, its name now. A new name that stands where an old one stood takes
 * over its games, whether it is a correction or a substitute.
 */
export function followNames(before: readonly Listed[], after: readonly Listed[]): Map<string, string> {
  const byKey = new Map(after.map(({ name }) => [nameKey(name), name]));
  const names = new Map<string, string>();
  for (const { name } of before) {
    const now = byKey.get(nameKey(name));
    if (now !== undefined) names.set(name, now);
  }
  const kept = new Set(names.values());
  const arrivals = groupGaps(after, (name) => (kept.has(name) ? name : undefined));
  for (const [place, gone] of groupGaps(before, (name) => names.get(name))) {
    const come = arrivals.get(place) ?? [];
    const isOneForOne = come.length === gone.length;
    for (const old of gone) {
      const at = come.findIndex(
        ({ name, joins }) => joins === old.joins && (isOneForOne || isSpeltAlike(old.name, name)),
      );
      if (at >= 0) names.set(old.name, come.splice(at, 1)[0].name);
    }
  }
  return names;
}

/** Those who are in only this version, under the nearest name above them that is in both. */
function groupGaps(
  entrants: readonly Listed[],
  findKept: (name: string) => string | undefined,
): Map<string, Listed[]> {
  let gap: Listed[] = [];
  const gaps = new Map([['', gap]]);
  for (const entrant of entrants) {
    const kept = findKept(entrant.name);
    if (kept === undefined) gap.push(entrant);
    else gaps.set(kept, (gap = []));
  }
  return gaps;
}

/** How the list of entrants changed. Each of `kept` is one entrant, before and after. */
export interface Roster {
  kept: { old: Entrant; fresh: Entrant }[];
  added: Entrant[];
  removed: Entrant[];
  isReordered: boolean;
  /** An earlier name as it is now, or as it was if it has gone. */
  rename: (name: string) => string;
}

export function compareEntrants({ entrants: before }: Schedule, { entrants: after }: Schedule): Roster {
  const names = followNames(before, after);
  const rename = (name: string): string => names.get(name) ?? name;
  const earlier = new Map(before.flatMap((old) => (names.has(old.name) ? [[rename(old.name), old]] : [])));
  const kept = after.flatMap((fresh) => {
    const old = earlier.get(fresh.name);
    return old ? { old, fresh } : [];
  });
  return {
    kept,
    added: after.filter(({ name }) => !earlier.has(name)),
    removed: before.filter(({ name }) => !names.has(name)),
    isReordered: [...earlier.values()].some((old, index) => old !== kept[index].old),
    rename,
  };
}

/** An entrant as the file would have them, whole and escaped, so that it can be pasted there. */
export function formatEntry({ name, rating = DEFAULTS.rating, joins }: Listed & { rating?: number }): string {
  const rest = `${rating === DEFAULTS.rating ? '' : `, rating: ${rating}`}${joins ? `, joins: ${joins}` : ''}`;
  return `{ name: ${JSON.stringify(name)}${rest} }`;
}

/** The same, under `withdrawn`. */
export function formatLeaver(name: string, bye?: number): string {
  return bye ? `{ name: ${JSON.stringify(name)}, bye: ${bye} }` : JSON.stringify(name);
}

/** A stored list of people: the first few `names` of `count`. */
export interface Named {
  names: string[];
  count: number;
}

export const MOST_NAMES = 4;

export function nameFirstFew(entrants: readonly Entrant[]): Named {
  return { names: entrants.slice(0, MOST_NAMES).map(({ name }) => name), count: entrants.length };
}

/** `A, B and 3 more`. */
export function formatNamed({ names, count }: Named): string {
  const rest = count > names.length ? [`${formatInteger(count - names.length)} more`] : [];
  return formatList([...names, ...rest], 'and');
}
