import type { Overview } from '../core/kind.ts';
import { formatDecimal, formatInteger, pluralize, truncate } from '../core/prose.ts';
import { measureMargins } from '../core/statistics/estimate.ts';
import { formatRounded } from '../core/statistics/format.ts';
import type { Estimate } from '../core/statistics/schema.ts';
import type { Verdict } from '../core/targets/schema.ts';
import { verdictLines } from '../core/targets/wording.ts';
import { labelSquares, nameCard, percent } from './analysis/findings/wording.ts';
import { isDefaultTarget } from './analysis/metrics.ts';
import type { Figures, Worth } from './analysis/schema.ts';
import { drawPlayerCounts, drawVariants } from './compare/text-tables.ts';
import type { Board } from './model/board.ts';
import { describePlayers, listPlayerCounts } from './model/design.ts';
import { nameDice } from './model/dice.ts';
import { EFFECTS } from './model/effects.ts';
import type { BoardResult } from './schema.ts';

/** The minimum, maximum and mean. */
export function headline(result: BoardResult): string {
  const { games, unfinished, deadlocked = 0, maxRounds, rounds } = result.simulation;
  const all = pluralize(games, 'game');
  if (rounds.min === null || rounds.max === null || rounds.mean === null) {
    const rate = result.deadlock?.rate;
    return `none of ${all} finished${rate?.value ? `: ${percent(rate)} end in a deadlock` : ` within ${pluralize(maxRounds, 'round')}`}`;
  }
  const mean = formatDecimal(rounds.mean, 1);
  const some = deadlocked > 0 ? `, ${formatInteger(deadlocked)} of them deadlocked` : '';
  const fate = deadlocked === unfinished ? 'deadlocked' : `unfinished${some}`;
  const left = unfinished > 0 ? ` (${formatInteger(unfinished)} of ${all} ${fate})` : '';
  return `min ${formatInteger(rounds.min)}, max ${formatInteger(rounds.max)}, mean ${mean} rounds${left}`;
}

export function overview(result: BoardResult): Overview {
  const { board, simulation, figures, findings, variants } = result;
  const isRange = listPlayerCounts(result).length > 1;
  const basis =
    figures.games === null ? 'solved exactly' : `from ${pluralize(figures.games, 'game')}, ± at 95%`;
  return {
    board: [
      `${pluralize(board.squares, 'square')}, ${describePlayers(result)}, ${board.rules.preset} rules, ${nameTurnChance(board)}`,
      ...describeCapture(board),
    ],
    sample: [
      `the first line is of ${pluralize(simulation.games, 'game')} with seed ${simulation.seed}; the figures below are ${basis}`,
      ...(isRange ? [`they are for ${board.players} players, unless they name another count`] : []),
    ],
    time: describeTime(result),
    length: [...describeLength(figures), ...describeRoundCap(result)],
    deadlock: describeDeadlock(result),
    wins: describeWins(figures),
    waits: describeWaits(result),
    // The table of variants has every count of players too.
    players: isRange && variants.length === 0 ? drawPlayerCounts(result) : [],
    worth: describeWorth(result),
    findings: findings.flatMap(({ message, advice }) => [message, `  ${advice}`]),
    targets: verdictLines(result.targets, isWorthShowing),
    variants: variants.length > 0 ? drawVariants(result) : [],
  };
}

function nameTurnChance({ rules, decks }: Board): string {
  const deck = rules.deck === undefined ? undefined : decks?.[rules.deck];
  if (rules.deck === undefined || !deck) return nameDice(rules.dice);
  const cards = Object.values(deck.cards).reduce((sum, copies) => sum + copies, 0);
  return `the deck ${truncate(rules.deck, 40)} (${pluralize(cards, 'card')})`;
}

const CAPTURES = {
  start: 'pieces capture each other: one that is landed on goes back to the start',
  swap: 'pieces capture each other: one that is landed on changes places with the mover',
  block: 'pieces block each other: a move may not end on another piece',
};

/** A preset may bring captures that the file never mentions. */
function describeCapture({ players, rules: { capture } }: Board): string[] {
  return players > 1 && capture !== 'none' ? [CAPTURES[capture]] : [];
}

function describeTime({ figures: { meanMinutes, p90Minutes }, brief }: BoardResult): string[] {
  if (!meanMinutes || !p90Minutes) return [];
  return [
    `mean ${formatRounded(meanMinutes)} minutes, and 9 in 10 within ${formatRounded(p90Minutes)}, at ${pluralize(brief.secondsPerTurn, 'second')} a turn`,
  ];
}

function describeWaits({ figures: { longWaitRate }, brief }: BoardResult): string[] {
  if (!longWaitRate?.value) return [];
  return [
    `someone is stuck for ${pluralize(brief.longWait, 'turn')} or more in ${percent(longWaitRate)} of games`,
  ];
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

function describeWins({ seatShares, seatAdvantage }: Figures): string[] {
  if (seatShares.length < 2 || !seatAdvantage) return [];
  const noise = seatAdvantage.interval?.[0] === 0 ? ', which may be chance' : '';
  return [
    `${seatShares.map((share) => formatEstimate(share, 100)).join(', ')} by seat`,
    `the best seat wins ${formatRounded(seatAdvantage, 'share')} more often than is fair${noise}`,
  ];
}

function describeDeadlock({ board, deadlock }: BoardResult): string[] {
  if (!deadlock?.rate.value) return [];
  const squares = deadlock.squares.map(({ square }) => square);
  const where = labelSquares(board, squares, squares.length > board.players ? 'or' : 'and');
  return [`${formatEstimate(deadlock.rate, 100)} of games, on ${where}`];
}

/** The three effects that matter most, and then the three cards. */
function describeWorth({ board, figures, deadlock, worth, cardWorth = [] }: BoardResult): string[] {
  const deadlocked = deadlock?.rate.value ?? 0;
  // Where many games never end, a slide that strands the slow ones would seem to save time.
  if (figures.unfinishedRate.value - deadlocked > 0.01) return [];
  const decks = new Set(cardWorth.map(({ deck }) => deck)).size;
  const named = [
    worth.map((each) => ({
      ...each,
      name: `the ${EFFECTS[each.type].noun} on ${labelSquares(board, [each.square], 'and')}`,
    })),
    cardWorth.map((each) => ({
      ...each,
      name: nameCard(each, decks) + (each.copies > 1 ? ` (${formatInteger(each.copies)} copies)` : ''),
    })),
  ];
  const isReal = ({ effect }: { effect: string }): boolean => effect !== 'none' && effect !== 'unclear';
  return named
    .flatMap((list: (Pick<Worth, 'effect' | 'rounds'> & { name: string })[]) =>
      list.filter(isReal).slice(0, 3),
    )
    .map(({ name, rounds }) => {
      if (!rounds) return `no game ends without ${name}`;
      const size = formatEstimate(rounds).replace('-', '');
      return `${name} ${rounds.value > 0 ? 'adds' : 'saves'} ${size} rounds${deadlocked > 0.01 ? ' in games that finish' : ''}`;
    });
}

/** The default target is shown only if games fail to finish, since nobody asked for it. */
function isWorthShowing(target: Verdict): boolean {
  return !isDefaultTarget(target) || (target.verdict !== 'pass' && target.value !== 0);
}
