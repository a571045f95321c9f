import { quote } from '../../core/prose.ts';
import { DEFAULTS, LifeFault, type Rule } from './plan.ts';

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

/** `B3/S23`, `b3s23`, `S23/B3`, `23/3` or `Life`. Throws a `LifeFault`. */
export function parseRule(text: string): Rule {
  const written = text.slice(0, 200).replace(/\s/g, '').toLowerCase();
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
  throw new LifeFault(
    'bad-value',
    `the rule is ${quote(text)}, but must be like B3/S23: the counts of neighbours, 0 to 8, for birth and for survival`,
  );
}

function toMask(digits: string): number {
  return Array.from(digits).reduce((mask, digit) => mask | (1 << Number(digit)), 0);
}

export function nameRule({ birth, survival }: Rule): string {
  const toDigits = (mask: number): string =>
    '012345678'.replace(/\d/g, (digit) => ((mask >> Number(digit)) & 1 ? digit : ''));
  return `B${toDigits(birth)}/S${toDigits(survival)}`;
}
