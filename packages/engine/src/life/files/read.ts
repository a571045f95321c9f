import type { Diagnostics } from '../../core/diagnostics.ts';
import type { About } from '../../core/kind.ts';
import { formatList } from '../../core/prose.ts';
import { targetsFor, type Target } from '../../core/targets/target.ts';
import { parseWhole } from '../../files/fields.ts';
import { findWord, nearest } from '../../files/nearest.ts';
import type { Source } from '../../files/source.ts';
import type { Entry, Node } from '../../files/tree.ts';
import { LIFE_METRICS, type LifeMetric } from '../analysis/metrics.ts';
import { NAMED_PATTERNS } from '../model/pattern.ts';
import {
  DEFAULTS,
  LifeFault,
  type LifePlan,
  type Pattern,
  type Rule,
  type Soup,
  type World,
} from '../model/plan.ts';
import { decodeRuns } from '../model/rle.ts';
import { parseRule } from '../model/rule.ts';
import { parseGrid } from '../model/world.ts';
import { detectPatternForm } from './form.ts';
import { readEmbedded, readPattern } from './pattern-file.ts';
import { place, placeAsNumbered } from './place.ts';
import { emptyRemarks, type Remarks } from './remarks.ts';
import { DOCUMENT, reporting, splitRule, STARTS, type LifeFlags, type Settings } from './settings.ts';

export interface LifeFile {
  about: About;
  /** Missing if the file has errors. */
  plan?: LifePlan;
  targets: Target<LifeMetric>[];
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
      : DOCUMENT.keyFor(key) === 'cells' &&
        value.type === 'scalar' &&
        parseWhole(value.text ?? '') !== undefined;
  const { entries } = source.tree;
  const own = entries.filter(
    (entry) => DOCUMENT.keyFor(entry.key) && !isOtherKindsKey(entry.key) && !isSlip(entry),
  );
  const misspelt = entries
    .slice(0, 100)
    .filter(({ key }) => !DOCUMENT.keyFor(key) && nearest(key, ['pattern']));
  return (
    own.length + misspelt.length >
    entries.filter(({ key }) => isOtherKindsKey(key) && !DOCUMENT.keyFor(key)).length
  );
}

export function readLifeFile(source: Source, flags: LifeFlags, diagnostics: Diagnostics): LifeFile {
  const tree = source.form === 'lines' || source.form === 'pattern' ? undefined : source.tree;
  const settings = tree ? readDocument(tree, diagnostics) : {};
  const remarks = emptyRemarks();
  const start = reporting(diagnostics, undefined, () =>
    source.form === 'pattern' ? readFileStart(source.tree, remarks) : readStart(settings, flags, remarks),
  );
  for (const { severity, code, message, line } of remarks.doubts) diagnostics[severity](code, message, line);
  diagnostics.remarks(remarks.unread);
  const {
    name = remarks.about.name,
    description = remarks.about.description,
    author = remarks.about.author,
  } = settings;
  const about = { name, description, author };
  const targets = targetsFor(LIFE_METRICS, settings.targets, flags.target, diagnostics);

  // The header's rule is judged even if the cells could not be read, since another rule is the likely reason.
  const { rule, world = start?.usualWorld } = resolveRuleAndWorld(settings, flags, remarks, diagnostics);
  if (!start || !rule || !world || diagnostics.errorCount > 0) return { about, targets };
  const placed = reporting(diagnostics, start.line ?? remarks.rule?.line, () => start.placeIn(world));
  const generations = flags.generations ?? settings.generations ?? DEFAULTS.generations;
  return { about, targets, plan: placed && { rule, world, generations, start: placed } };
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
    if (metric)
      diagnostics.error(
        'unknown-key',
        `${metric} is a target; put it under targets, as in "targets: { ${metric}: … }"`,
        line,
      );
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
  const text = (tree.type === 'scalar' && tree.text) || '';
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
  { pattern, cells, rle, soup, simulation }: Settings,
  flags: LifeFlags,
  remarks: Remarks,
): Start | undefined {
  if (rle) return patternStart(readEmbedded('rle', rle.value, remarks, rle.line), remarks, rle.line);
  if (cells) return cellsStart(cells.value, cells.line);
  if (pattern) {
    const named = decodeRuns(NAMED_PATTERNS[pattern.value]);
    return {
      usualWorld: DEFAULTS.namedWorld,
      line: pattern.line,
      placeIn: (world) => place(named, world, undefined),
    };
  }
  if (!soup) return undefined;
  return {
    usualWorld: DEFAULTS.cellsWorld,
    line: soup.line,
    placeIn(world) {
      if (world === 'plane')
        throw new LifeFault(
          'does-not-fit',
          'a soup fills its world, so it cannot be on the plane; set the world to a torus such as 50x50',
        );
      return {
        density: soup.value.density ?? DEFAULTS.density,
        count: flags.games ?? simulation?.games ?? DEFAULTS.games,
        seed: flags.seed ?? simulation?.seed ?? DEFAULTS.seed,
      };
    },
  };
}
