import type { DiffOptions, Impact } from '../../core/kind.ts';
import { pluralize } from '../../core/prose.ts';
import { ADVANTAGE } from '../analysis/metrics.ts';
import type { BoardResult } from '../schema.ts';
import { boardChanges, type BoardChange } from './changes.ts';
import { figureDifferences, type ComparedMetric, type FigureDifference } from './differences.ts';
import { describeChange } from './wording.ts';

export interface BoardDiff {
  /** The first few of `boardCount` changes. */
  board: BoardChange[];
  boardCount: number;
  figures: FigureDifference[];
}

export function diff(before: BoardResult, after: BoardResult, { maxChanges, pairs }: DiffOptions): BoardDiff {
  const changes = boardChanges(before.board, after.board);
  // A stored result may be older than `figures`.
  const figures = before.figures ? figureDifferences(before, after, pairs) : [];
  return { board: changes.slice(0, maxChanges), boardCount: changes.length, figures };
}

export function describeDiff({ board, boardCount }: BoardDiff): string[] {
  const unlisted = boardCount - board.length;
  return [
    ...board.map(describeChange),
    ...(unlisted > 0 ? [`And ${pluralize(unlisted, 'more change')}.`] : []),
  ];
}

/** For each figure that a reader is shown, how much harm a difference does. 1 is grave, and a gain is below 0. */
const HARM: Partial<Record<ComparedMetric, (before: number, after: number) => number>> = {
  // A shorter game may be as unwelcome as a longer one.
  meanMinutes: (before, after) => Math.abs(after - before) / Math.max(before, after),
  p90Minutes: (before, after) => Math.abs(after - before) / Math.max(before, after),
  seatAdvantage: (before, after) => (after - before) / ADVANTAGE.grave,
  longWaitRate: (before, after) => (after - before) / 0.25,
  unfinishedRate: (before, after) => (after - before) / 0.01,
  longestWait: (before, after) => (after - before) / 10,
  comebackRate: (before, after) => before - after,
  leadChanges: (before, after) => (before - after) / Math.max(before, after) / 2,
};

/** Time, fairness and waits are always shown. Any other figure is shown only if it moved. */
const ALWAYS_SHOWN: ComparedMetric[] = ['meanMinutes', 'p90Minutes', 'seatAdvantage', 'longWaitRate'];

const MOVEMENTS: Partial<Record<ComparedMetric, { subject: string; phrase: string; words: string[] }>> = {
  meanMinutes: { subject: 'length', phrase: 'games are', words: ['shorter', 'longer'] },
  seatAdvantage: { subject: 'fairness', phrase: 'games are', words: ['fairer', 'less fair'] },
  longWaitRate: { subject: 'long waits', phrase: 'long waits are', words: ['rarer', 'more common'] },
  longestWait: { subject: 'waits', phrase: 'waits are', words: ['shorter', 'longer'] },
  // Length counts finished games only, so a board that strands its players can seem to have got shorter.
  unfinishedRate: {
    subject: 'finishing',
    phrase: 'games are',
    words: ['more often finished', 'less often finished'],
  },
};

export function describeImpact(before: BoardResult, after: BoardResult, diff: BoardDiff): Required<Impact> {
  const isComparable = ({ metric, ...figure }: FigureDifference): boolean => {
    if (metric === 'seatAdvantage') return before.board.players > 1 && after.board.players > 1;
    if (metric !== 'longWaitRate') return metric in HARM;
    return Boolean(figure.before && figure.after) && before.brief.longWait === after.brief.longWait;
  };
  const hasMoved = ({ verdict }: FigureDifference): boolean => verdict === 'real';
  const figures = diff.figures
    .filter((figure) => isComparable(figure) && (ALWAYS_SHOWN.includes(figure.metric) || hasMoved(figure)))
    .sort((a, b) => Number(hasMoved(b)) - Number(hasMoved(a)) || measureHarm(b) - measureHarm(a));
  return {
    effect: figures
      .filter(
        ({ metric }) => metric !== 'longestWait' || !figures.some((each) => each.metric === 'longWaitRate'),
      )
      .flatMap(describeMovement)
      .join('; '),
    figures,
    harm: Math.max(0, ...figures.map(measureHarm)),
  };
}

function measureHarm({ metric, before, after, verdict }: FigureDifference): number {
  return (verdict === 'real' && before && after && HARM[metric]?.(before.value, after.value)) || 0;
}

function describeMovement({ metric, change, verdict }: FigureDifference): string[] {
  const movement = MOVEMENTS[metric];
  if (!movement) return [];
  const { subject, phrase, words } = movement;
  if (!change) return [`${subject} cannot be compared`];
  if (verdict === 'same') return [`no change in ${subject}`];
  if (verdict === 'unclear') return [`no change in ${subject} beyond noise`];
  return [`${phrase} ${verdict === 'slight' ? 'slightly ' : ''}${words[Number(change.value > 0)]}`];
}
