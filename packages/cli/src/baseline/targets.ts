// What changed in what a file is held to. A reviewer must see when a board passes only because that has moved.
import {
  capitalize,
  DEFAULT_TARGET,
  describeCounts,
  describeTarget,
  formatList,
  getScale,
  isDefaultTarget,
  isScaled,
  listInTurn,
  listPlayerCounts,
  pluralize,
  SCALED_METRICS,
  withDefaultTarget,
  type Design,
  type DesignBrief,
  type OkResult,
  type Regression,
  type Verdict,
} from '@boardwright/engine';

type Target = Pick<Verdict, 'metric' | 'min' | 'max' | 'expected' | 'source' | 'line'>;

/** A file's targets, and the settings that give them their meaning. */
export interface Terms {
  targets: Target[];
  /** Only a board has these. */
  counts?: number[];
  settings?: Settings;
}

type Settings = Pick<DesignBrief, 'secondsPerTurn' | 'longWait'> & { maxRounds: number };

export interface Changes {
  regressions: Regression[];
  changes: string[];
}

export function readDesignTerms(design: Pick<Design, 'board' | 'brief' | 'targets' | 'simulation'>): Terms {
  const settings = { ...design.brief, maxRounds: design.simulation.maxRounds };
  return { targets: withDefaultTarget(design.targets), counts: listPlayerCounts(design), settings };
}

export function readResultTerms(result: OkResult): Terms {
  if (result.kind !== 'board') return { targets: result.targets };
  // Whether a target counts as the default must not turn on its verdict, which may differ between two versions.
  const isDefault = (target: Verdict): boolean => isDefaultTarget({ ...target, verdict: 'fail' });
  const targets = result.targets.map((each) => (isDefault(each) ? DEFAULT_TARGET : each));
  return {
    ...readDesignTerms({ ...result, targets: [] }),
    targets: [...new Map(targets.map((each) => [toTargetKey(each), each])).values()],
  };
}

/** A file has at most one target of its own for a metric, and one from the brief. */
export function toTargetKey({ metric, source }: Target): string {
  return `${metric} ${source}`;
}

export function compareTerms(before: Terms, after: Terms): Changes {
  const found = [
    ...compareCounts(before.counts, after.counts),
    ...before.targets.flatMap((old) => compareTarget(old, before, after)),
    ...compareSettings(before, after),
    ...after.targets
      .filter((fresh) => fresh !== DEFAULT_TARGET && !findCounterpart(fresh, before))
      .map((fresh) => `Added ${nameTarget(fresh, 'a')}: ${describeLimits(fresh, after)}.`),
  ];
  return {
    regressions: found.filter((each) => typeof each !== 'string'),
    changes: found.filter((each) => typeof each === 'string'),
  };
}

/** A regression, or a sentence on a change that is none. */
type Change = Regression | string;

function compareCounts(before: number[] = [], after: number[] = []): Change[] {
  const dropped = before.filter((count) => !after.includes(count));
  const added = after.filter((count) => !before.includes(count));
  const message = `No longer judged ${describeCounts(dropped)}.`;
  return [
    ...(dropped.length > 0 ? [{ type: 'loosened-target', message } as const] : []),
    ...(added.length > 0 ? [`Now judged ${describeCounts(added)}.`] : []),
  ];
}

function compareTarget(old: Target, before: Terms, after: Terms): Change[] {
  const { metric } = old;
  const fresh = findCounterpart(old, after);
  if (fresh && fresh.min === old.min && fresh.max === old.max && fresh.expected === old.expected) return [];
  // If only a setting lets more through, that setting gets the blame.
  const isWeaker =
    !isUpheld(old, before, after) && !isUpheld(old, before, { ...after, settings: before.settings });
  const [name, was] = [nameTarget(old, 'the'), describeLimits(old, before)];
  if (!fresh) {
    if (isWeaker) return [{ type: 'removed-target', metric, message: `Removed ${name}: ${was}.` }];
    return old === DEFAULT_TARGET ? [] : [`Removed ${name} (${was}), but another asks as much.`];
  }
  const limits = `${describeLimits(fresh, after)} (before: ${was}).`;
  return isWeaker
    ? [{ type: 'loosened-target', metric, line: fresh.line, message: `Loosened ${name} to ${limits}` }]
    : [`${capitalize(name)} is now ${limits}`];
}

const SETTINGS: Record<keyof Settings, (value: number) => string> = {
  secondsPerTurn: (seconds) => `A turn now takes ${pluralize(seconds, 'second')}`,
  longWait: (turns) => `A wait is now long from ${pluralize(turns, 'turn')}`,
  maxRounds: (rounds) => `A game is now given up after ${pluralize(rounds, 'round')}`,
};

function compareSettings(before: Terms, after: Terms): Change[] {
  const [old, fresh] = [before.settings, after.settings];
  if (!old || !fresh) return [];
  const keys = (Object.keys(SETTINGS) as (keyof Settings)[]).filter((key) => old[key] !== fresh[key]);
  return keys.map((key) => {
    const undone = { ...after, settings: { ...fresh, [key]: old[key] } };
    const loosened = before.targets.filter(
      (target) => !isUpheld(target, before, after) && isUpheld(target, before, undone),
    );
    const change = `${SETTINGS[key](fresh[key])} (before: ${old[key]})`;
    const names = new Set(loosened.map((target) => nameTarget(target, 'the')));
    // With or without a target, it decides whether waiting is a problem.
    if (key === 'longWait' && fresh[key] > old[key] && names.size === 0)
      names.add('the check for long waits');
    if (names.size === 0) return `${change}.`;
    return { type: 'loosened-target', message: `${change}, which loosens ${formatList([...names], 'and')}.` };
  });
}

/**
 * Whether whatever missed `old` would still miss a target, though that be in other units or in the brief. Other boards
 * rely on the brief too, so one board's own target is no substitute for it.
 */
function isUpheld(old: Target, before: Terms, after: Terms): boolean {
  const heirs = after.targets.filter(
    ({ metric, source }) => toBaseMetric(metric) === toBaseMetric(old.metric) && (source || !old.source),
  );
  if (old.expected !== undefined) return heirs.some(({ expected }) => expected === old.expected);
  const drift = measureDrift(old.metric, before.settings, after.settings);
  return (after.counts ?? [1]).every((players) => {
    const [min, max] = toBaseLimits(old, players, before.settings);
    const limits = heirs.map((heir) => toBaseLimits(heir, players, after.settings));
    return (
      (min <= 0 || (drift >= 0 && limits.some(([least]) => least >= min))) &&
      (max === Infinity || (drift <= 0 && limits.some(([, most]) => most <= max)))
    );
  });
}

/** Above 0 if fewer games now count towards this share, and below 0 if more do. */
function measureDrift(metric: string, before?: Settings, after?: Settings): number {
  const key = metric === 'longWaitRate' ? 'longWait' : metric === 'unfinishedRate' && 'maxRounds';
  return key && before && after ? after[key] - before[key] : 0;
}

function toBaseMetric(metric: string): string {
  return isScaled(metric) ? SCALED_METRICS[metric] : metric;
}

/** Minutes as rounds, and an advantage as an edge. Rounded, so that equal limits in other units are equal. */
function toBaseLimits(
  { metric, min = 0, max = Infinity }: Target,
  players: number,
  settings?: Settings,
): number[] {
  const scale = settings && isScaled(metric) ? getScale(metric, players, settings) : 1;
  return [min, max].map((limit) => Number((limit / scale).toPrecision(10)));
}

function findCounterpart(target: Target, { targets }: Terms): Target | undefined {
  return targets.find((each) => toTargetKey(each) === toTargetKey(target));
}

function toVerdict(target: Target, players: number): Verdict {
  return { ...target, players, value: null, interval: null, verdict: 'pass' };
}

function nameTarget(target: Target, article: 'a' | 'the'): string {
  return `${target.source ? "the brief's" : article} target for ${describeTarget(toVerdict(target, 1)).name}`;
}

function describeLimits(target: Target, { counts = [1] }: Terms): string {
  const limits = counts.map((players) => describeTarget(toVerdict(target, players)).limit);
  return listInTurn(limits) + (new Set(limits).size > 1 ? ` ${describeCounts(counts)}` : '');
}
