// The keys of a Life document, and the flags that override them.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { SAMPLE_LIMITS } from '../../core/limits.ts';
import { ABOUT_FIELDS, targetsField } from '../../files/common-fields.ts';
import {
  described,
  getText,
  listOf,
  located,
  mismatch,
  oneOf,
  parseShare,
  wholeNumber,
} from '../../files/fields.ts';
import type { Field } from '../../files/fields.ts';
import { flag, type FlagValues } from '../../files/flags.ts';
import { section, type Values } from '../../files/section.ts';
import { LIFE_METRICS, LIFE_WORDS } from '../analysis/analyze.ts';
import { cellsToPattern, PATTERN_NAMES } from '../model/pattern.ts';
import { DEFAULTS, LifeFault, LIMITS, type Pattern, type Rule, type World } from '../model/plan.ts';
import { parseGrid, parseRule, parseWorld } from '../model/rule.ts';
import { readEmbedded } from './pattern-file.ts';
import { isApgcode } from './pattern-form.ts';
import { emptyRemarks } from './remarks.ts';

/** Turns a `LifeFault` into a diagnostic. `line` serves for a fault that has none. */
export function reporting<Value>(
  diagnostics: Diagnostics,
  line: number | undefined,
  read: () => Value,
): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof LifeFault) return diagnostics.error(error.code, error.message, error.line ?? line);
    throw error;
  }
}

function parsed<Value>(example: string, parse: (text: string) => Value): Field<Value> {
  return {
    schema: { type: 'string', examples: [example] },
    read(node, name, diagnostics) {
      const text = getText(node);
      if (!text) return mismatch(node, name, `text such as "${example}"`, diagnostics);
      return reporting(diagnostics, node.line, () => parse(text));
    },
  };
}

/** `B3/S23:T60,40` is a rule and a grid. */
export function splitRule(text: string): [rule: string, grid?: string] {
  const colon = text.indexOf(':');
  return colon < 0 ? [text] : [text.slice(0, colon), text.slice(colon + 1)];
}

function parseRuleAndGrid(text: string): { rule: Rule; world?: World; written: string } {
  const [rule, grid] = splitRule(text);
  return { rule: parseRule(rule), world: grid ? parseGrid(grid) : undefined, written: text };
}

const coordinate = wholeNumber({ min: -LIMITS.coordinate, max: LIMITS.coordinate });

const cell: Field<[number, number]> = {
  schema: { type: 'array', items: coordinate.schema, minItems: 2, maxItems: 2 },
  read(node, name, diagnostics) {
    if (node.type !== 'list' || node.items.length !== 2)
      return mismatch(node, name, 'a row and a column, as in [2, 1]', diagnostics);
    const row = coordinate.read(node.items[0], 'the row', diagnostics);
    const column = coordinate.read(node.items[1], 'the column', diagnostics);
    return row === undefined || column === undefined ? undefined : [row - 1, column - 1];
  },
};

const cellList = listOf(cell, '[[1, 1], [2, 1]]');

const cells: Field<Pattern> = {
  schema: cellList.schema,
  read(node, name, diagnostics) {
    const typed = getText(node);
    if (typed.trim().startsWith('{'))
      return reporting(diagnostics, node.line, () => readEmbedded('cells', typed, emptyRemarks(), node.line));
    const list = cellList.read(node, name, diagnostics);
    return list && cellsToPattern(list);
  },
};

const patternName = oneOf(PATTERN_NAMES);

const nameOrApgcode: Field<string> = {
  schema: { anyOf: [patternName.schema, { type: 'string', pattern: '(^|/object/)x[spq]\\d+_' }] },
  read(node, name, diagnostics) {
    const text = getText(node).trim();
    return isApgcode(text) ? text : patternName.read(node, name, diagnostics);
  },
};

const density: Field<number> = {
  schema: { type: 'number', minimum: 0, maximum: 1 },
  read(node, name, diagnostics) {
    const value = parseShare(getText(node));
    return value !== undefined && value >= 0 && value <= 1
      ? value
      : mismatch(node, name, 'a share from 0 to 1, such as 0.5 or 50%', diagnostics);
  },
};

const SOUP = section({
  density: described(density, `The chance that a cell starts alive; ${DEFAULTS.density} if left out.`),
});

const SIMULATION = section({
  games: described(
    wholeNumber(SAMPLE_LIMITS.games),
    `How many random starts; ${DEFAULTS.games} if left out.`,
  ),
  seed: described(wholeNumber(SAMPLE_LIMITS.seed), 'The same seed gives the same starts.'),
});

export const LIFE_FLAGS = {
  world: flag(parsed('60x40', parseWorld), 'world', 'plane, or a torus such as 60x40, width first'),
  rule: flag(
    parsed('B3/S23', parseRuleAndGrid),
    'rule',
    'births and survivals, such as B36/S23 (default B3/S23)',
  ),
  generations: flag(
    wholeNumber(LIMITS.generations),
    'count',
    `how far to run (default ${DEFAULTS.generations})`,
  ),
};
export type LifeFlags = FlagValues<typeof LIFE_FLAGS>;

/** A document has exactly one of these. */
export const STARTS = ['pattern', 'apgcode', 'cells', 'rle', 'soup'] as const;

export const DOCUMENT = section({
  pattern: described(located(nameOrApgcode), 'A well-known pattern, or an apgcode.'),
  apgcode: described(located(parsed('xp2_7', String)), "An object, by Catagolue's code for it."),
  cells: described(located(cells), 'The live cells, each as [row, column] from 1 at the top left.'),
  rle: described(located(parsed('bo$2bo$3o!', String)), 'A pattern as RLE, with or without its header.'),
  soup: described(located(SOUP), 'Random starts that fill the torus.'),
  world: described(LIFE_FLAGS.world, 'plane, or a torus such as 60x40, width first.'),
  rule: described(LIFE_FLAGS.rule, 'Any B…/S… rule without B0; B3/S23 if left out.'),
  generations: described(LIFE_FLAGS.generations, `How far to run; ${DEFAULTS.generations} if left out.`),
  simulation: described(SIMULATION, "A soup's sample of starts."),
  targets: described(
    targetsField(LIFE_METRICS, LIFE_WORDS),
    'The fate and the limits that the run should keep to.',
  ),
  kind: described(oneOf(['life']), 'The kind of game. It may be left out.'),
  ...ABOUT_FIELDS,
});
export type Settings = Values<typeof DOCUMENT.fields>;
