import { formatInteger, quote } from '../../core/prose.ts';
import { LifeFault, LIMITS, type Torus, type World } from './plan.ts';

/** `plane`, or a torus such as `60x40`, width first. Throws a `LifeFault`. */
export function parseWorld(text: string): World {
  const written = text.trim();
  if (/^plane$/i.test(written)) return 'plane';
  const [, width, height] = /^(\d+) *[x×*] *(\d+)$/i.exec(written) ?? [];
  if (width) return checkTorus(Number(width), Number(height));
  if (/^([TPKCS]\d|klein|sphere|cross|hex|tube|cylinder)/i.test(written)) return parseGrid(written);
  throw new LifeFault(
    'bad-value',
    `the world is ${quote(text)}, but must be plane, or a torus such as 60x40, width first`,
  );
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
  throw new LifeFault(
    'unsupported-rule',
    `the grid ${quote(text)} is ${what ?? 'of a sort that is unknown here'}, which is not supported; use the plane, or a torus as in B3/S23:T60,40`,
  );
}

function checkTorus(width: number, height: number): Torus {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.torusSide) return { width, height };
  const side = formatInteger(LIMITS.torusSide);
  throw new LifeFault(
    'beyond-limit',
    `the torus is ${formatInteger(width)} × ${formatInteger(height)}, but the limit is from 1 × 1 to ${side} × ${side}; resize it, or use the plane`,
  );
}

export function nameWorld(world: World): string {
  return world === 'plane' ? world : `${world.width}x${world.height}`;
}

/** The row and column that Golly calls 0, 0: on a torus, the middle. */
export function findOrigin(world: World): [row: number, column: number] {
  return world === 'plane' ? [0, 0] : [world.height >> 1, world.width >> 1];
}
