// Puts a pattern in its world. One that does not fit is a `LifeFault`, and is never cropped or wrapped.
import { formatInteger } from '../../core/prose.ts';
import { findBounds, forEachRun, move } from '../model/pattern.ts';
import { LifeFault, LIMITS, type Pattern, type Torus, type World } from '../model/plan.ts';
import type { Area } from '../model/universe.ts';
import { findOrigin, nameWorld } from '../model/world.ts';
import type { Remarks } from './remarks.ts';

function liesOn({ row, column, height, width }: Area, torus: Torus): boolean {
  return row >= 0 && column >= 0 && row + height <= torus.height && column + width <= torus.width;
}

export function placeAsNumbered(pattern: Pattern, world: World): Pattern {
  if (world === 'plane') return pattern;
  forEachRun(pattern, (row, column, length) => {
    if (liesOn({ row, column, height: 1, width: length }, world)) return;
    const outside = column < 0 || row < 0 || row >= world.height ? column : Math.max(column, world.width);
    throw new LifeFault(
      'does-not-fit',
      `the cell [${row + 1}, ${outside + 1}] is outside the ${nameWorld(world)} torus, which has rows 1 to ${world.height} and columns 1 to ${world.width}; move it, or set the world to a larger torus or to plane`,
    );
  });
  return pattern;
}

/** At `position` if the whole pattern can be there, and otherwise in the middle of a torus. */
export function place(pattern: Pattern, world: World, position: Remarks['position']): Pattern {
  const bounds = findBounds(pattern);
  if (position?.every((value) => Math.abs(value) <= LIMITS.coordinate)) {
    const [rows, columns] = findOrigin(world).map((origin, axis) => origin + position[axis]);
    const there = { ...bounds, row: bounds.row + rows, column: bounds.column + columns };
    if (world === 'plane' || liesOn(there, world)) return move(pattern, rows, columns);
  }
  if (world === 'plane') return pattern;
  const [spareRows, spareColumns] = [world.height - bounds.height, world.width - bounds.width];
  if (spareRows >= 0 && spareColumns >= 0)
    return move(pattern, (spareRows >> 1) - bounds.row, (spareColumns >> 1) - bounds.column);
  const least = { width: Math.max(world.width, bounds.width), height: Math.max(world.height, bounds.height) };
  const larger =
    Math.max(least.width, least.height) <= LIMITS.torusSide ? `at least ${nameWorld(least)}, or to ` : '';
  throw new LifeFault(
    'does-not-fit',
    `the pattern is ${formatInteger(bounds.width)} wide and ${formatInteger(bounds.height)} high, and does not fit the ${nameWorld(world)} torus; set the world to ${larger}plane`,
  );
}
