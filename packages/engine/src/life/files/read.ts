import type { Diagnostics } from '../../core/diagnostics.ts';
import type { About } from '../../core/kind.ts';
import { formatInteger, formatList, quote } from '../../core/prose.ts';
import { targetsFor, type Target } from '../../core/targets/target.ts';
import { getText, parseWhole } from '../../files/fields.ts';
import { findWord, nearest } from '../../files/nearest.ts';
import type { Source } from '../../files/source.ts';
import type { Entry, Node } from '../../files/tree.ts';
import { LIFE_METRICS, type LifeMetric } from '../analysis/analyze.ts';
import { findBounds, forEachRun, move, NAMED_PATTERNS, PATTERN_NAMES } from '../model/pattern.ts';
import { DEFAULTS, LifeFault, LIMITS } from '../model/plan.ts';
import type { LifePlan, Pattern, Rule, Soup, Torus, World } from '../model/plan.ts';
import { decodeRuns } from '../model/rle.ts';
import { findOrigin, nameWorld, parseGrid, parseRule } from '../model/rule.ts';
import type { Area } from '../model/universe.ts';
import type { Life } from '../schema.ts';
import { readEmbedded, readPattern } from './pattern-file.ts';
import { detectPatternForm } from './pattern-form.ts';
import { emptyRemarks, type Remarks } from './remarks.ts';
import { DOCUMENT, reporting, splitRule, STARTS, type LifeFlags, type Settings } from './settings.ts';

export interface LifeFile {
  about: About;
  /** Missing if the file has errors. */
  plan?: LifePlan;
  targets: Target<LifeMetric>[];
  claim?: Remarks['claim'];
}

/** A start whose world is not yet known. */
interface Start {
  usualWorld: World;
  line?: number;
  placeIn(world: World): Pattern | Soup;
}

/** A document goes to Life if more of its keys are Life's alone than are another kind's. */
export function isLife(source: Source, isOtherKindsKey: (key: string) => boolean): boolean {
  if (source.form === 'pattern') return true;
  if (source.form === 'lines' || source.tree.type !== 'mapping') return false;
  // `cells: 100` and `rule: { … }` are slips for a board's `squares` and `rules`.
  const isSlip = ({ key, value }: Entry): boolean =>
    DOCUMENT.keyFor(key) === 'rule'
      ? value.type !== 'scalar'
      : DOCUMENT.keyFor(key) === 'cells' && parseWhole(getText(value)) !== undefined;
  const { entries } = source.tree;
  const own = entries.filter(
    (entry) => DOCUMENT.keyFor(entry.key) && !isOtherKindsKey(entry.key) && !isSlip(entry),
  );
  const misspelt = entries
    .slice(0, 100)
    .filter(({ key }) => !DOCUMENT.keyFor(key) && nearest(key, ['pattern']));
  const others = entries.filter(({ key }) => isOtherKindsKey(key) && !DOCUMENT.keyFor(key));
  return own.length + misspelt.length > others.length;
}

export function readLifeFile(source: Source, flags: LifeFlags, diagnostics: Diagnostics): LifeFile {
  const tree = source.form === 'lines' || source.form === 'pattern' ? undefined : source.tree;
  const settings = tree ? readDocument(tree, diagnostics) : {};
  const remarks = { ...emptyRemarks(), outerRule: (flags.rule ?? settings.rule)?.written };
  const start = reporting(diagnostics, undefined, () =>
    source.form === 'pattern' ? readFileStart(source.tree, remarks) : readStart(settings, flags, remarks),
  );
  for (const { severity, code, message, line } of remarks.doubts) diagnostics[severity](code, message, line);
  diagnostics.remarks(remarks.unread);
  const about: About = {};
  for (const key of ['name', 'description', 'author'] as const)
    about[key] = settings[key] ?? remarks.about[key];
  const targets = targetsFor(LIFE_METRICS, settings.targets, flags.target, diagnostics);

  // The header's rule is judged even if the cells could not be read, since another rule is the likely reason.
  const { rule, world = start?.usualWorld } = resolveRuleAndWorld(settings, flags, remarks, diagnostics);
  if (!start || !rule || !world || diagnostics.errorCount > 0) return { about, targets };
  const placed = reporting(diagnostics, start.line ?? remarks.rule?.line, () => start.placeIn(world));
  const generations = flags.generations ?? settings.generations ?? DEFAULTS.generations;
  return {
    about,
    targets,
    claim: remarks.claim,
    plan: placed && { rule, world, generations, start: placed },
  };
}

/** A code that has lost its end still spells out some cells, and so does one from another rule. */
export function checkClaim(
  { claim }: LifeFile,
  { world, rule, generations, fate }: Life,
  diagnostics: Diagnostics,
): void {
  if (!claim || world !== 'plane' || claim.period > (fate.longestPeriodRuledOut ?? generations)) return;
  const { code, period } = claim;
  const isShip = /^xq/i.test(code);
  if (fate.generation === 0 && fate.period === period && (fate.type === 'moves') === isShip) return;
  const repeating = `${isShip ? 'a ship' : 'an oscillator'} with a period of ${formatInteger(period)}`;
  const named = period === 1 && !isShip ? 'a still life' : repeating;
  const message = `${quote(code)} names ${named}, which is not what its cells do under ${rule}; check that it was copied whole, and that any other rule follows it, as in xp2_7/b36s23`;
  diagnostics.warning('cut-short', message, claim.line);
}

function readDocument(tree: Node, diagnostics: Diagnostics): Settings {
  const settings = DOCUMENT.read(withoutStrayTargets(tree, diagnostics), 'a Life file', diagnostics) ?? {};
  const given = STARTS.filter((key) => key in settings);
  if (given.length === 0) {
    const message = `a Life file needs a start; give it ${formatList(STARTS, 'or')}, as in "pattern: glider"`;
    diagnostics.error('missing-key', message, tree.line);
  } else if (given.length > 1) {
    const message = `${formatList(given, 'and')} each give a start; keep one`;
    diagnostics.error('duplicate-key', message, settings[given[1]]?.line);
  }
  return settings;
}

function withoutStrayTargets(tree: Node, diagnostics: Diagnostics): Node {
  if (tree.type !== 'mapping') return tree;
  const entries = tree.entries.filter(({ key, line }) => {
    const metric = findWord(key, LIFE_METRICS);
    const message = `${metric} is a target; put it under targets, as in "targets: { ${metric}: … }"`;
    if (metric) diagnostics.error('unknown-key', message, line);
    return !metric;
  });
  return { ...tree, entries };
}

/** A flag beats the document, which beats the pattern's own header. */
function resolveRuleAndWorld(
  settings: Settings,
  flags: LifeFlags,
  remarks: Remarks,
  diagnostics: Diagnostics,
): { rule?: Rule; world?: World } {
  const [rule, grid] = splitRule(remarks.rule?.value ?? 'Life');
  const { line } = remarks.rule ?? {};
  const world = flags.world ?? flags.rule?.world ?? settings.world ?? settings.rule?.world;
  return {
    rule: (flags.rule ?? settings.rule)?.rule ?? reporting(diagnostics, line, () => parseRule(rule)),
    world: world ?? (grid ? reporting(diagnostics, line, () => parseGrid(grid)) : undefined),
  };
}

function readFileStart(tree: Node, remarks: Remarks): Start {
  const text = getText(tree);
  const form = detectPatternForm(text) ?? 'rle';
  const pattern = readPattern(form, text, remarks);
  return form === 'cells' ? cellsStart(pattern) : patternStart(pattern, remarks);
}

function patternStart(pattern: Pattern, remarks: Remarks, line?: number): Start {
  return { usualWorld: 'plane', line, placeIn: (world) => place(pattern, world, remarks.position) };
}

function cellsStart(pattern: Pattern, line?: number): Start {
  return { usualWorld: DEFAULTS.cellsWorld, line, placeIn: (world) => placeAsNumbered(pattern, world) };
}

function readStart(
  { pattern, apgcode, cells, rle, soup, simulation }: Settings,
  flags: LifeFlags,
  remarks: Remarks,
): Start | undefined {
  if (rle) return patternStart(readEmbedded('rle', rle.value, remarks, rle.line), remarks, rle.line);
  if (cells) return cellsStart(cells.value, cells.line);
  const name = PATTERN_NAMES.find((each) => each === pattern?.value);
  if (name) {
    const named = decodeRuns(NAMED_PATTERNS[name]);
    return { ...patternStart(named, remarks, pattern?.line), usualWorld: DEFAULTS.namedWorld };
  }
  const code = apgcode ?? pattern;
  if (code) return patternStart(readEmbedded('apgcode', code.value, remarks, code.line), remarks, code.line);
  if (!soup) return undefined;
  return {
    usualWorld: DEFAULTS.cellsWorld,
    line: soup.line,
    placeIn(world) {
      const message =
        'a soup fills its world, so it cannot be on the plane; set the world to a torus such as 50x50';
      if (world === 'plane') throw new LifeFault('does-not-fit', message);
      return {
        density: soup.value.density ?? DEFAULTS.density,
        count: flags.games ?? simulation?.games ?? DEFAULTS.games,
        seed: flags.seed ?? simulation?.seed ?? DEFAULTS.seed,
      };
    },
  };
}

function liesOn({ row, column, height, width }: Area, torus: Torus): boolean {
  return row >= 0 && column >= 0 && row + height <= torus.height && column + width <= torus.width;
}

/** A pattern that does not fit its world is a `LifeFault`, here and in `place`. It is never cropped or wrapped. */
function placeAsNumbered(pattern: Pattern, world: World): Pattern {
  if (world === 'plane') return pattern;
  forEachRun(pattern, (row, column, length) => {
    if (liesOn({ row, column, height: 1, width: length }, world)) return;
    const outside = column < 0 || row < 0 || row >= world.height ? column : Math.max(column, world.width);
    const message = `the cell [${row + 1}, ${outside + 1}] is outside the ${nameWorld(world)} torus, which has rows 1 to ${world.height} and columns 1 to ${world.width}; move it, or set the world to a larger torus or to plane`;
    throw new LifeFault('does-not-fit', message);
  });
  return pattern;
}

/** At `position` if the whole pattern can be there, and otherwise in the middle of a torus. */
function place(pattern: Pattern, world: World, position: Remarks['position']): Pattern {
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
  const message = `the pattern is ${formatInteger(bounds.width)} wide and ${formatInteger(bounds.height)} high, and does not fit the ${nameWorld(world)} torus; set the world to ${larger}plane`;
  throw new LifeFault('does-not-fit', message);
}
