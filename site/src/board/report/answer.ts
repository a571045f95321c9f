// The sentences that open a report. Each says no more than the result supports.
import {
  ADVANTAGE,
  formatEstimate,
  formatList,
  formatRounded,
  listPlayerCounts,
  pluralize,
} from '@boardwright/engine';
import type { BoardResult, DesignBrief, Estimate, Figures } from '@boardwright/engine';
import { describeCounts, type Statement } from '../../shared/report/targets.ts';
import { nameSquare } from '../picture/legend.ts';

const MAX_SQUARES_NAMED = 4;

/** `--quick` looks for no findings, so their absence says nothing. */
const isQuick = ({ diagnostics }: BoardResult): boolean => diagnostics.some(({ code }) => code === 'quick');

/** The figures at each count that the board is meant for, rising. */
function listRange(result: BoardResult): Figures[] {
  const counts = listPlayerCounts(result).slice(0, -1);
  return [...result.playerCounts.filter(({ players }) => counts.includes(players)), result.figures];
}

/** Of several that are equal, the fullest table. */
function findHighest(range: Figures[], read: (figures: Figures) => number): Figures {
  return range.reduce((a, b) => (read(b) >= read(a) ? b : a));
}

/** ` with 4 players`, if the board is meant for other counts too. */
export function describeCount({ brief, board }: BoardResult, players = board.players): string {
  return brief.minPlayers ? ` with ${pluralize(players, 'player')}` : '';
}

/** The counts at which a length takes the least time and the most, rising. Empty if no game finishes at any. */
export function findExtremes(result: BoardResult, length: 'meanRounds' | 'p90Rounds'): Figures[] {
  const range = listRange(result).filter((figures) => figures[length]);
  if (range.length < 2) return range;
  const countTurns = (figures: Figures): number => (figures[length]?.value ?? 0) * figures.players;
  const byTime = range.toSorted((a, b) => countTurns(a) - countTurns(b));
  return range.filter((figures) => figures === byTime[0] || figures === byTime.at(-1));
}

/** The headline's mean in rounds, and how it is known. */
export function describeMean(result: BoardResult): string {
  const means = findExtremes(result, 'meanRounds').map(({ meanRounds, players, games }) => {
    const basis = games === null ? 'solved exactly' : `from ${pluralize(games, 'game')}`;
    return `${formatEstimate(meanRounds)}${describeCount(result, players)} (${basis})`;
  });
  return `In rounds, the average game is ${means.join(' and ')}.`;
}

/** What a table of these metrics assumes. */
export function describeTerms({ secondsPerTurn, longWait }: DesignBrief, metrics: readonly string[]): string {
  const terms: [metric: RegExp, meaning: string][] = [
    [/Minutes$/, `Minutes are at ${pluralize(secondsPerTurn, 'second')} a turn.`],
    [/^longWait/, `A long wait is ${pluralize(longWait, 'turn')} or more in a row.`],
    [/^seat/, 'The advantage is how much more often the best seat wins than is fair.'],
  ];
  return terms
    .flatMap(([pattern, meaning]) => (metrics.some((metric) => pattern.test(metric)) ? meaning : []))
    .join(' ');
}

/** How often a wait is long, at the count where that is likeliest. Empty if it never is, or a finding says it. */
export function describeWaits(result: BoardResult): string {
  const { longWaitRate, players } = findHighest(listRange(result), (each) => each.longWaitRate?.value ?? 0);
  if (!longWaitRate?.value || result.findings.some(({ code }) => code === 'long-wait')) return '';
  const where = describeCount(result, players);
  return `Someone is stuck for ${pluralize(result.brief.longWait, 'turn')} or more in ${formatEstimate(longWaitRate, 'share')} of games${where && `${where}, the worst case`}.`;
}

/** How often and where games stop for good, if any do. */
function describeDeadlock(result: BoardResult): string {
  const { deadlock, board } = result;
  if (!deadlock || deadlock.rate.value === 0) return '';
  const worst = deadlock.squares.toSorted((a, b) => b.share - a.share).slice(0, MAX_SQUARES_NAMED);
  const names = worst.sort((a, b) => a.square - b.square).map(({ square }) => nameSquare(board, square));
  const mostly = worst.length < deadlock.squares.length ? 'mostly ' : '';
  const where = formatList(names, worst.every(({ share }) => share > 0.999) ? 'and' : 'or');
  const who = board.players > 1 ? 'every piece is' : 'the piece is';
  return `${formatEstimate(deadlock.rate, 'share')} of games${describeCount(result)} end in a deadlock, with no winner: ${who} left waiting alone${where && `, ${mostly}on ${where}`}.`;
}

/** What became of the games that have no length, if any. Of a range, it tells the worst count. */
export function describeUnfinished(result: BoardResult): string {
  const range = listRange(result);
  const readCapped = ({ unfinishedRate, deadlockRate }: Figures): number =>
    unfinishedRate.value - (deadlockRate?.value ?? 0);
  const worst = findHighest(range, readCapped);
  const stuck = findHighest(range, ({ deadlockRate }) => deadlockRate?.value ?? 0);
  const share = formatEstimate({ ...worst.unfinishedRate, value: readCapped(worst) }, 'share');
  return [
    stuck !== result.figures &&
      `${formatEstimate(stuck.deadlockRate ?? null, 'share')} of games${describeCount(result, stuck.players)} end in a deadlock.`,
    describeDeadlock(result),
    readCapped(worst) >= 0.0005 &&
      `${stuck.deadlockRate ? `Another ${share}` : `${share} of games`}${describeCount(result, worst.players)} have no winner after ${pluralize(result.simulation.maxRounds, 'round')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the round cap does to the mean, if that shows. */
export function describeRoundCap(result: BoardResult): string {
  const { exact, figures } = result;
  if (!exact?.withinCap || exact.meanRounds === null) return '';
  const uncapped = formatRounded({ value: exact.meanRounds, interval: null });
  return uncapped === formatRounded(figures.meanRounds)
    ? ''
    : `With no cap on rounds, the mean${describeCount(result)} would be ${uncapped}.`;
}

const toBounds = ({ value, interval }: Estimate): [number, number] => interval ?? [value, value];

/** It is fair only if it is shown to be at every count. Otherwise the least fair count speaks for the board. */
export function judgeFairness(result: BoardResult): Statement | null {
  const range = listRange(result).filter(({ players, seatAdvantage }) => players > 1 && seatAdvantage);
  if (range.length === 0) return null;
  const { seatShares, seatAdvantage, players } = findHighest(range, (each) => each.seatAdvantage?.value ?? 0);
  if (!seatAdvantage) return null;
  const shares = seatShares.map(({ value }) => value);
  const seat = `seat ${shares.indexOf(Math.max(...shares)) + 1}`;
  const opening = range.length > 1 ? `At worst, with ${players} players, the` : 'The';
  const isBeyondChance = toBounds(seatAdvantage)[0] > 0;
  const meaning = isBeyondChance
    ? `: ${seat} wins that much more often than is fair`
    : seatAdvantage.interval
      ? ', which may be chance'
      : '';
  const detail = `${opening} best seat’s advantage is ${formatEstimate(seatAdvantage, 'share')}${meaning}.`;

  const isGrave = result.findings.some(
    ({ code, severity }) => code === 'seat-edge' && severity === 'problem',
  );
  if (isGrave) return { tone: 'bad', lead: `It is unfair: ${seat} is favoured.`, detail };
  const most = Math.max(...range.flatMap((each) => (each.seatAdvantage ? toBounds(each.seatAdvantage) : [])));
  if (most < ADVANTAGE.noticeable) {
    const where = result.brief.minPlayers ? ` with ${describeCounts(range.map((each) => each.players))}` : '';
    return { tone: 'good', lead: `It is ${most <= ADVANTAGE.fair ? '' : 'close to '}fair${where}.`, detail };
  }
  return isBeyondChance && seatAdvantage.value > ADVANTAGE.fair
    ? { tone: 'caution', lead: `It leans towards ${seat}.`, detail }
    : { tone: 'neutral', lead: 'These games show no seat clearly ahead.', detail };
}

export function judgeFaults(result: BoardResult): Statement {
  if (isQuick(result)) {
    const detail = 'This was a quick analysis. Run it without --quick to look for them.';
    return { tone: 'neutral', lead: 'Faults were not looked for.', detail };
  }
  const { findings, experience } = result;
  if (findings.length === 0) {
    const detail = experience
      ? 'It was checked for dead ends, games that drag, long waits and jumps that are seldom taken.'
      : 'Too few games were watched to judge waits and jumps.';
    return { tone: experience ? 'good' : 'neutral', lead: 'No fault was found.', detail };
  }
  const problems = findings.filter(({ severity }) => severity === 'problem').length;
  if (problems > 0)
    return { tone: 'bad', lead: `It has ${pluralize(problems, 'problem')} to mend.`, detail: '' };
  const things = findings.length === 1 ? 'One thing' : 'A few things';
  return { tone: 'caution', lead: `${things} could be better.`, detail: '' };
}
