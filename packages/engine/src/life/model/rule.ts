import { formatInteger, quote } from '../../core/prose.ts';
import { DEFAULTS, LifeFault, LIMITS, type Rule, type Torus, type World } from './plan.ts';

const SPELLINGS = [
  /^b(?<birth>\d*)[/_]?s(?<survival>\d*)$/,
  /^s(?<survival>\d*)[/_]?b(?<birth>\d*)$/,
  /^(?<survival>\d*)\/(?<birth>\d*)$/,
  /^b(?<birth>\d*)\/(?<survival>\d*)$/,
  /^b(?<birth>\d+)(?<survival>)$/,
];

/** The first to match names the rule's family. */
const OTHER_FAMILIES: [RegExp, string][] = [
  [/^r\d+,/, 'has a wider neighbourhood (Larger than Life)'],
  [
    /^[bs\d/][^/]*\/[^/]*\/[cg]?\d+|^\/\d*\/\d+|^g\d+\/?b|^b\d*\/?s\d*[cg]\d+$/,
    'has more than two states (Generations)',
  ],
  [/^[bs\d/][bs\d/omp-]*h$/, 'is for a grid of hexagons'],
  [/^[bs\d/]+v$/, 'counts four neighbours (von Neumann)'],
  [/^[bs\d/]+l[a-z]?$/, 'is for a grid of triangles'],
  [/^w\d+$/, 'is one-dimensional (Wolfram)'],
  [
    /^map|^[bs/]?\d[\dbs/aceijknqrtwyz-]*h?$|^b\/?s\d/,
    'depends on where the neighbours are (non-totalistic)',
  ],
  [/^[a-z]/, 'is a named rule, which may have more states or another grid'],
];

export const isConway = ({ birth, survival }: Rule): boolean => birth === 0b1000 && survival === 0b1100;

/** `LifeHistory` and `B36/S23History` are the plain rules, with more states in which to keep marks. */
export const HISTORY_SUFFIX = /(?<=\S)\s*history\s*(?=:|$)/i;

/** `B3/S23`, `b3s23`, `S23/B3`, `23/3` or `Life`. Throws a `LifeFault`. */
export function parseRule(text: string): Rule {
  const written = text.slice(0, 200).replace(HISTORY_SUFFIX, '').replace(/\s/g, '').toLowerCase();
  if (/^(life|conway('?s)?(life)?)$/.test(written)) return DEFAULTS.rule;
  const unsupported = (why: string): LifeFault =>
    new LifeFault(
      'unsupported-rule',
      `the rule ${quote(text.trim())} ${why}, and is not supported; use a two-state B…/S… rule without B0, such as B3/S23`,
    );
  const counts = SPELLINGS.map((spelling) => spelling.exec(written)?.groups).find(Boolean);
  if (counts && !written.includes('9')) {
    if (counts.birth.includes('0')) throw unsupported('gives birth with no neighbours (B0)');
    return { birth: toMask(counts.birth), survival: toMask(counts.survival) };
  }
  const family = counts ? undefined : OTHER_FAMILIES.find(([pattern]) => pattern.test(written));
  if (family) throw unsupported(family[1]);
  const message = `the rule is ${quote(text)}, but must be like B3/S23: the counts of neighbours, 0 to 8, for birth and for survival`;
  throw new LifeFault('bad-value', message);
}

function toMask(digits: string): number {
  return Array.from(digits).reduce((mask, digit) => mask | (1 << Number(digit)), 0);
}

export function nameRule({ birth, survival }: Rule): string {
  const toDigits = (mask: number): string =>
    '012345678'.replace(/\d/g, (digit) => ((mask >> Number(digit)) & 1 ? digit : ''));
  return `B${toDigits(birth)}/S${toDigits(survival)}`;
}

/** `plane`, or a torus such as `60x40`, width first. Throws a `LifeFault`. */
export function parseWorld(text: string): World {
  const written = text.trim();
  if (/^plane$/i.test(written)) return 'plane';
  const [, width, height] = /^(\d+) *[x×*] *(\d+)$/i.exec(written) ?? [];
  if (width) return checkTorus(Number(width), Number(height));
  if (/^([TPKCS]\d|klein|sphere|cross|hex|tube|cylinder)/i.test(written)) return parseGrid(written);
  const message = `the world is ${quote(text)}, but must be plane, or a torus such as 60x40, width first`;
  throw new LifeFault('bad-value', message);
}

const OTHER_GRIDS: [RegExp, string][] = [
  [/^K/i, 'a Klein bottle'],
  [/^P/i, 'a bounded plane'],
  [/^(T(0+\b|\d+,0+\b)|tube|cylinder)/i, 'an infinite tube'],
  [/^C/i, 'a cross-surface'],
  [/^S/i, 'a sphere'],
  [/^H/i, 'a grid of hexagons'],
  [/^T.*[+-]/i, 'a shifted torus'],
];

/** What follows the colon in a rule such as `B3/S23:T60,40`. */
export function parseGrid(text: string): World {
  const written = text.replace(/\s/g, '');
  if (/^[TP]0(,0)?$/i.test(written)) return 'plane';
  const [, what] = OTHER_GRIDS.find(([pattern]) => pattern.test(written)) ?? [];
  const [, width, height = width] = /^T(\d+)(?:[,x](\d+))?$/i.exec(written) ?? [];
  if (width && !what) return checkTorus(Number(width), Number(height));
  const message = `the grid ${quote(text)} is ${what ?? 'of a sort that is unknown here'}, which is not supported; use the plane, or a torus as in B3/S23:T60,40`;
  throw new LifeFault('unsupported-rule', message);
}

function checkTorus(width: number, height: number): Torus {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.torusSide) return { width, height };
  const side = formatInteger(LIMITS.torusSide);
  const message = `the torus is ${formatInteger(width)} × ${formatInteger(height)}, but the limit is from 1 × 1 to ${side} × ${side}; resize it, or use the plane`;
  throw new LifeFault('beyond-limit', message);
}

export function nameWorld(world: World): string {
  return world === 'plane' ? world : `${world.width}x${world.height}`;
}

/** The row and column that Golly calls 0, 0: on a torus, the middle. */
export function findOrigin(world: World): [row: number, column: number] {
  return world === 'plane' ? [0, 0] : [world.height >> 1, world.width >> 1];
}
