import type { Overview } from '../core/kind.ts';
import { formatDecimal, formatInteger, pluralize } from '../core/prose.ts';
import { measureMargins } from '../core/statistics/estimate.ts';
import { abridged } from '../core/statistics/rounding.ts';
import type { Estimate } from '../core/statistics/schema.ts';
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import { verdictLines } from '../core/targets/wording.ts';
import { DEFAULT_TARGET } from './analysis/metrics.ts';
import type { Figures, Worth } from './analysis/schema.ts';
import type { Rules } from './model/board.ts';
import { nameDice } from './model/dice.ts';
import type { BoardResult } from './schema.ts';

/** The minimum, maximum and mean. */
export function headline(result: BoardResult): string {
  const { games, unfinished, maxRounds, rounds } = result.simulation;
  if (rounds.min === null || rounds.max === null || rounds.mean === null) {
    return `none of ${pluralize(games, 'game')} finished within ${pluralize(maxRounds, 'round')}`;
  }
  const mean = formatDecimal(rounds.mean, 1);
  const left =
    unfinished > 0 ? ` (${formatInteger(unfinished)} of ${pluralize(games, 'game')} unfinished)` : '';
  return `min ${formatInteger(rounds.min)}, max ${formatInteger(rounds.max)}, mean ${mean} rounds${left}`;
}

export function overview(result: BoardResult): Overview {
  const { board, simulation, figures, findings } = result;
  const { rules } = board;
  const basis =
    figures.games === null ? 'solved exactly' : `from ${pluralize(figures.games, 'game')}, ± at 95%`;
  return {
    board: [
      `${pluralize(board.squares, 'square')}, ${pluralize(board.players, 'player')}, ${rules.preset} rules, ${nameDice(rules.dice)}`,
    ],
    sample: [
      `${pluralize(simulation.games, 'game')} with seed ${simulation.seed}; the figures below are ${basis}`,
    ],
    length: [...describeLength(figures), ...describeRoundCap(result)],
    wins: describeWins(figures),
    // Where many games never end, a slide that strands the slow ones would seem to save time.
    worth: figures.unfinishedRate.value > 0.01 ? [] : describeWorth(result.worth),
    findings: findings.flatMap(({ message, advice }) => [message, `  ${advice}`]),
    targets: verdictLines(result.targets.filter(isWorthShowing)),
  };
}

/** `31.38 ±0.08`, or `39.23` if it is exact. A lopsided interval is shown by its wider margin. */
function formatEstimate({ value, interval }: Estimate, scale = 1): string {
  const { below, above } = measureMargins({ value, interval });
  const reach = scale * Math.max(below, above);
  const digits = reach >= 0.3 ? 1 : 2;
  const fixed = (number: number): string => formatDecimal(number, digits);
  return fixed(scale * value) + (scale === 100 ? '%' : '') + (interval ? ` ±${fixed(reach)}` : '');
}

function describeLength({ meanRounds, medianRounds, p90Rounds }: Figures): string[] {
  if (!meanRounds || !medianRounds || !p90Rounds) return [];
  return [
    `mean ${formatEstimate(meanRounds)} rounds; half end by round ${formatInteger(medianRounds.value)}, 9 in 10 by ${formatInteger(p90Rounds.value)}`,
  ];
}

function describeRoundCap({ exact, simulation }: BoardResult): string[] {
  if (!exact?.withinCap || exact.meanRounds === null) return [];
  const uncapped = formatDecimal(exact.meanRounds, 2);
  if (uncapped === formatDecimal(exact.withinCap.meanRounds ?? 0, 2)) return [];
  return [`without the cap of ${pluralize(simulation.maxRounds, 'round')}, the mean would be ${uncapped}`];
}

function describeWins({ seatShares }: Figures): string[] {
  return seatShares.length > 1
    ? [`${seatShares.map((share) => formatEstimate(share, 100)).join(', ')} by seat`]
    : [];
}

function describeWorth(worth: Worth[]): string[] {
  const real = worth.filter(({ effect }) => effect !== 'none' && effect !== 'unclear');
  return real.slice(0, 3).map(({ type, square, rounds }) => {
    if (!rounds) return `no game ends without the ${type} on ${square}`;
    const size = formatEstimate(rounds).replace('-', '');
    return `the ${type} on ${square} ${rounds.value > 0 ? 'adds' : 'saves'} ${size} rounds`;
  });
}

/** The default target is shown only if games fail to finish, since nobody asked for it. */
function isWorthShowing({ metric, max, line, value, verdict }: Verdict): boolean {
  const isDefault = metric === DEFAULT_TARGET.metric && max === DEFAULT_TARGET.max && line === undefined;
  return !isDefault || (verdict !== 'pass' && value !== 0);
}

// The catalog and every history store these, so they are small, and their names are permanent.

/** The estimates are the best that the result has, and mean what their namesakes there do. */
export interface BoardSummary {
  squares: number;
  players: number;
  preset: Rules['preset'];
  /** The shortest and longest game of the simulation. */
  minRounds: number | null;
  maxRounds: number | null;
  /** The size of the sample behind the next five figures, or null if they are exact. */
  games: number | null;
  meanRounds: Estimate | null;
  medianRounds: Estimate | null;
  p90Rounds: Estimate | null;
  seatEdge: Estimate | null;
  unfinishedRate: Estimate;
  comebackRate: Estimate | null;
  longestWait: Estimate | null;
  /** The worst verdict on any target, or null if there is no target. */
  targets: Verdict['verdict'] | null;
  /** How many findings are problems. */
  problems: number;
}

export function summarizeBoard(result: BoardResult): BoardSummary {
  const { board, simulation, figures, experience, targets, findings } = result;
  const orNull = (estimate?: Estimate | null): Estimate | null => (estimate ? abridged(estimate) : null);
  return {
    squares: board.squares,
    players: board.players,
    preset: board.rules.preset,
    minRounds: simulation.rounds.min,
    maxRounds: simulation.rounds.max,
    games: figures.games,
    meanRounds: orNull(figures.meanRounds),
    medianRounds: figures.medianRounds,
    p90Rounds: figures.p90Rounds,
    seatEdge: orNull(figures.seatEdge),
    unfinishedRate: abridged(figures.unfinishedRate),
    comebackRate: orNull(experience?.comebackRate),
    longestWait: orNull(experience?.perGame.longestWait),
    targets: worstVerdict(targets),
    problems: findings.filter(({ severity }) => severity === 'problem').length,
  };
}
