import type { About } from '../../../core/kind.ts';
import { changed, filled, isMap, type Value, type Values } from '../../../files/write.ts';
import type { Board } from '../../model/board.ts';
import { DEFAULT_PACE, isOwnTarget, writePlayers, type Design, type Variant } from '../../model/design.ts';
import { isJump, writeEffect, type Placement } from '../../model/effects.ts';
import { DEFAULTS } from '../../model/limits.ts';
import { listAllPlacements } from '../../model/placements.ts';
import { PRESETS } from '../../model/rules.ts';
import { toLayoutKey } from '../read/brief.ts';

/** A key of a document, or of one of its sections, with the value that it should have. */
export interface Setting {
  parent?: string;
  key: string;
  /** Undefined takes the key out. */
  value: Value | undefined;
  /** The value until now. With it, a map is edited entry by entry. */
  was?: Value;
  /** The file says so already. */
  isInFile?: boolean;
  /** The value goes without saying, so it is written only over another. */
  isImplied?: boolean;
  /** The file has no such setting, so a line that looks like one is a remark. */
  isNew?: boolean;
}

/** As much of a design as a file holds. Only the board is needed. */
export type Writable = About &
  Pick<Design, 'board'> &
  Partial<Pick<Design, 'brief' | 'simulation' | 'targets'>> & { variants?: Pick<Variant, 'name' | 'keys'>[] };

/** The document of a board, in the order in which it is written, less whatever goes without saying. */
export function toDocument(file: Writable): Values {
  const {
    name,
    description,
    author,
    board,
    brief = DEFAULT_PACE,
    simulation,
    targets = [],
    variants = [],
  } = file;
  const { secondsPerTurn, longWait, layout } = brief;
  const { squares, columns, jumps, traps, skips, decks = {}, colours, labels, rules } = board;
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
    columns,
    players: writePlayers({ board, brief }),
    ...changed({ secondsPerTurn, longWait }, DEFAULTS),
    ...(usesPhrases(board) ? { effects: groupEffects(board) } : { jumps, traps, skips }),
    colours: Array.isArray(colours) ? colours : mapValues(colours ?? {}, listRuns),
    labels,
    decks: mapValues(decks, ({ shuffle, cards }) => ({ ...(shuffle !== 'empty' && { shuffle }), cards })),
    rules: { ...(namesPreset && { preset }), ...changed(rules, PRESETS[preset]) },
    simulation: changed({ games, seed, maxRounds }, DEFAULTS),
    targets: writeTargets(targets.filter(isOwnTarget)),
    layout: layout && writeLayout(layout),
    variants: Object.fromEntries(variants.map(({ name, keys }) => [name, keys])),
  });
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** What turns one file's settings into the other's. A variant of the same name stays as it was typed. */
export function listChangedSettings(before: Writable, after: Writable): Setting[] {
  const [old, fresh] = [before, after].map(toDocument);
  const compare = (was: Values, values: Values, parent?: string, implied: Values = {}): Setting[] =>
    Object.keys({ ...was, ...values }).map((key) => ({
      parent,
      key,
      value: values[key],
      was: was[key],
      isInFile: isSame(was[key], values[key]),
      isImplied: isSame(implied[key], values[key]),
      isNew: was[key] === undefined,
    }));
  const pick = ({ brief = DEFAULT_PACE }: Writable, document: Values): Values => ({
    ...Object.fromEntries(Object.entries(document).filter(([key]) => PLAIN_KEYS.includes(key))),
    secondsPerTurn: brief.secondsPerTurn,
    longWait: brief.longWait,
  });
  const toRules = (rules: Board['rules']): Values => ({ trapRoll: 'again', ...rules });
  const toPlan = ({ simulation: { games, seed, maxRounds } = DEFAULTS }: Writable): Values => ({
    games,
    seed,
    maxRounds,
  });
  const toTargets = ({ targets = [] }: Writable): Values => writeTargets(targets.filter(isOwnTarget));

  const [oldRules, rules] = [before, after].map(({ board }) => toRules(board.rules));
  const [oldPreset, preset] = [before, after].map(({ board }) => toRules(PRESETS[board.rules.preset]));
  const options = compare(oldRules, rules, 'rules', { ...preset, preset: 'extended' }).map((setting) => {
    // An option that the old preset supplied must be spelt out if the new one would change it.
    const isAtRisk = !setting.isImplied && isSame(setting.value, oldPreset[setting.key]);
    return isAtRisk && oldPreset.preset !== preset.preset ? { ...setting, isInFile: false } : setting;
  });
  const typed = isMap(old.variants ?? null) ? (old.variants as Values) : {};
  const variants = (after.variants ?? []).map(({ name, keys }) => [
    name,
    Object.hasOwn(typed, name) ? typed[name] : keys,
  ]);
  return [
    ...compare(pick(before, old), pick(after, fresh), undefined, { ...DEFAULT_PACE } as Values),
    ...options,
    ...compare(toPlan(before), toPlan(after), 'simulation', toPlan({ board: after.board })),
    ...compare(toTargets(before), toTargets(after), 'targets'),
    ...compare(filled({ variants: typed }), filled({ variants: Object.fromEntries(variants) })),
  ].filter(({ parent, isInFile }) => !isInFile || parent === 'targets');
}

const PLAIN_KEYS = 'name description author squares columns players colours labels decks layout'.split(' ');

export function writeTargets(targets: Design['targets']): Values {
  return Object.fromEntries(targets.map(({ metric, min, max }) => [metric, filled({ min, max })]));
}

function writeLayout({ counts, longestJump }: NonNullable<Design['brief']['layout']>): Values {
  const ranges = Object.entries(counts).map(([type, { min, max }]) => [
    toLayoutKey(type),
    min < max ? `${min}-${max}` : min,
  ]);
  return filled({ ...Object.fromEntries(ranges), longestJump });
}

/** A board with any effect that has no shorthand is written wholly in phrases, so that it reads in track order. */
export function usesPhrases({ effects = {} }: Board): boolean {
  return Object.keys(effects).length > 0;
}

/** A jump is counted from its square if the phrase that it replaces was. */
export function writePhrase(effect: Placement, start: number, replaced = ''): string {
  if (isJump(effect) && /^\s*(forward|back|[+−-])/i.test(replaced))
    return `${effect.type === 'ladder' ? 'forward' : 'back'} ${Math.abs(effect.to - effect.square)}`;
  if (isJump(effect) && effect.to === start) return 'to start';
  return effect.type === 'skip' ? 'miss 1' : writeEffect(effect);
}

/** The phrases of each square that has any, by rising square. */
export function listPhrases(board: Board): Map<number, string[]> {
  const phrases = new Map<number, string[]>();
  for (const placement of listAllPlacements(board).sort((a, b) => a.square - b.square)) {
    const { square } = placement;
    phrases.set(square, [...(phrases.get(square) ?? []), writePhrase(placement, board.rules.start)]);
  }
  return phrases;
}

/** YAML allows a plain key 1,024 characters, and a reader wants fewer. */
const RUNS_IN_A_KEY = 16;

/** Squares that do the same share a key. */
function groupEffects(board: Board): Values {
  const groups = new Map<string, { phrases: string[]; squares: number[] }>();
  for (const [square, phrases] of listPhrases(board)) {
    const group = groups.get(String(phrases)) ?? { phrases, squares: [] };
    groups.set(String(phrases), group);
    group.squares.push(square);
  }
  const effects: Record<string, Value> = {};
  for (const { phrases, squares } of groups.values())
    for (const runs = listRuns(squares); runs.length > 0;)
      effects[runs.splice(0, RUNS_IN_A_KEY).join(', ')] = phrases.length > 1 ? phrases : phrases[0];
  return effects;
}

/** Rising squares, with three or more in a row as `20-24`. */
export function listRuns(squares: readonly number[]): (number | string)[] {
  const runs: number[][] = [];
  for (const square of squares) {
    if (runs.at(-1)?.at(-1) === square - 1) runs.at(-1)?.push(square);
    else runs.push([square]);
  }
  return runs.flatMap<number | string>((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run));
}

function mapValues<From>(record: Record<string, From>, convert: (value: From) => Value): Values {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}
