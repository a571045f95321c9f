// The sentences that open a report. Each says no more than the result supports.
import {
  formatEstimate,
  formatList,
  formatPercent,
  formatRounded,
  pluralize,
  roundToDigits,
} from '@boardwright/engine';
import type { BoardResult, Estimate } from '@boardwright/engine';
import type { Statement } from '../../shared/report/targets.ts';
import { nameSquare } from '../picture/legend.ts';

/** A sample that leaves the edge open by more than this cannot vouch for fairness. */
const MAX_FAIR_INTERVAL = 0.04;
const MAX_SQUARES_NAMED = 4;

/** `--quick` looks for no findings, so their absence says nothing. */
const isQuick = ({ diagnostics }: BoardResult): boolean => diagnostics.some(({ code }) => code === 'quick');

/** The mean, rounded as in speech: `about 20 rounds`. */
export function formatRoughLength({ value, interval }: Estimate): string {
  const rounds = roundToDigits(value, interval && value >= 100 ? 2 : 3, 0);
  return (rounds === value && !interval ? '' : 'about ') + pluralize(rounds, 'round');
}

/** How often and where games stop for good, if any do. */
function describeDeadlock({ deadlock, board }: BoardResult): string {
  if (!deadlock || deadlock.rate.value === 0) return '';
  const worst = deadlock.squares.toSorted((a, b) => b.share - a.share).slice(0, MAX_SQUARES_NAMED);
  const names = worst.sort((a, b) => a.square - b.square).map(({ square }) => nameSquare(board, square));
  const mostly = worst.length < deadlock.squares.length ? 'mostly ' : '';
  const where = formatList(names, worst.every(({ share }) => share > 0.999) ? 'and' : 'or');
  const who = board.players > 1 ? 'every piece is' : 'the piece is';
  return `${formatEstimate(deadlock.rate, 'share')} of games end in a deadlock, with no winner: ${who} left waiting alone${where && `, ${mostly}on ${where}`}.`;
}

/** What became of the games that have no length, if any. */
export function describeUnfinished(result: BoardResult): string {
  const { figures, simulation, deadlock } = result;
  const stopped = describeDeadlock(result);
  const capped = {
    ...figures.unfinishedRate,
    value: figures.unfinishedRate.value - (deadlock?.rate.value ?? 0),
  };
  if (capped.value < 0.0005) return stopped;
  const share = formatEstimate(capped, 'share');
  const late = `have no winner after ${pluralize(simulation.maxRounds, 'round')}.`;
  return stopped ? `${stopped} Another ${share} ${late}` : `${share} of games ${late}`;
}

/** What the round cap does to the mean, if that shows. */
export function describeRoundCap({ exact, figures }: BoardResult): string {
  if (!exact?.withinCap || exact.meanRounds === null) return '';
  const uncapped = formatRounded({ value: exact.meanRounds, interval: null });
  return uncapped === formatRounded(figures.meanRounds)
    ? ''
    : `With no cap on rounds, the mean would be ${uncapped}.`;
}

export function judgeFairness(result: BoardResult): Statement | null {
  const { seatShares, seatEdge, players } = result.figures;
  if (players === 1 || !seatEdge) return null;
  const best = seatShares.reduce((a, b) => (b.value > a.value ? b : a));
  const number = seatShares.indexOf(best) + 1;
  const seat = `seat ${number}`;
  const fair = formatPercent(1 / players, 100 % players === 0 ? 0 : 1);
  const detail = `Seat ${number} does best, with ${formatEstimate(best, 'share')} of finished games. A fair share is ${fair}.`;

  const finding = result.findings.find(({ code }) => code === 'seat-edge');
  if (finding?.severity === 'problem')
    return { tone: 'bad', lead: `It is unfair: ${seat} is favoured.`, detail };
  if (finding) return { tone: 'caution', lead: `It leans towards ${seat}.`, detail };
  const [low, high] = seatEdge.interval ?? [seatEdge.value, seatEdge.value];
  if (!isQuick(result) && high - low <= MAX_FAIR_INTERVAL) {
    return { tone: 'good', lead: high < 0.02 ? 'It is fair.' : 'It is close to fair.', detail };
  }
  return low > 0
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
