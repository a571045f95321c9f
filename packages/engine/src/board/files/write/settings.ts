import type { About } from '../../../core/kind.ts';
import { changed, filled, type Value, type Values } from '../../../files/write.ts';
import type { Design } from '../../model/design.ts';
import { DEFAULTS } from '../../model/limits.ts';
import { PRESETS } from '../../model/rules.ts';

/** A key of a document, or of one of its sections, with the value that it should have. */
export interface Setting {
  parent?: string;
  key: string;
  value: Value;
  /** The file says so already. */
  isInFile?: boolean;
}

/** As much of a design as a file holds. Only the board is needed. */
export type Writable = About & Pick<Design, 'board'> & Partial<Pick<Design, 'simulation' | 'targets'>>;

/** The document of a board, in the order in which it is written, less whatever goes without saying. */
export function toDocument(file: Writable): Values {
  const { name, description, author, board, simulation, targets = [] } = file;
  const { squares, players, jumps, traps, skips, effects, rules } = board;
  const { preset } = rules;
  const { games, seed, maxRounds } = simulation ?? DEFAULTS;
  // A reader asks whether `basic` was meant when every mark is 1, unless the preset is named.
  const rolls = Object.values(traps);
  const namesPreset = preset !== 'extended' || (rolls.length > 0 && rolls.every((roll) => roll === 1));
  return filled({
    name,
    description,
    author,
    squares,
    players,
    jumps,
    traps,
    skips,
    effects: Object.fromEntries(
      Object.entries(effects ?? {}).map(([square, all]) => [square, all.length > 1 ? all : all[0]]),
    ),
    rules: { ...(namesPreset && { preset }), ...changed(rules, PRESETS[preset]) },
    simulation: changed({ games, seed, maxRounds }, DEFAULTS),
    targets: Object.fromEntries(targets.map(({ metric, min, max }) => [metric, filled({ min, max })])),
  });
}
