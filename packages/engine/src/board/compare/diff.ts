import type { DiffOptions } from '../../core/kind.ts';
import { pluralize } from '../../core/prose.ts';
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

/** Length and fairness are always shown. Any other figure is shown only if it moved. */
const ALWAYS_SHOWN: ComparedMetric[] = ['meanRounds', 'p90Rounds', 'seatEdge'];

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

export function describeImpact(
  before: BoardResult,
  after: BoardResult,
  { figures }: BoardDiff,
): { effect: string; figures: FigureDifference[] } {
  const find = (name: ComparedMetric): FigureDifference | undefined =>
    figures.find(({ metric }) => metric === name);
  const hasSeats = after.board.players > 1 || before.board.players > 1;
  const effects = [describeMovement(find('meanRounds'), 'length', ['shorter', 'longer'])];
  if (hasSeats) effects.push(describeMovement(find('seatEdge'), 'fairness', ['fairer', 'less fair']));
  // Length counts finished games only, so a board that strands its players can seem to have got shorter.
  const unfinished = find('unfinishedRate');
  if (unfinished?.verdict === 'real')
    effects.push(describeMovement(unfinished, 'finishing', ['more often finished', 'less often finished']));
  return {
    effect: effects.join('; '),
    figures: figures
      .filter(({ metric, verdict }) => ALWAYS_SHOWN.includes(metric) || verdict === 'real')
      .filter(({ metric }) => hasSeats || metric !== 'seatEdge'),
  };
}

function describeMovement(
  figure: FigureDifference | undefined,
  subject: string,
  [less, more]: string[],
): string {
  if (!figure?.change) return `${subject} cannot be compared`;
  if (figure.verdict === 'same') return `no change in ${subject}`;
  if (figure.verdict === 'unclear') return `no change in ${subject} beyond noise`;
  return `games are ${figure.verdict === 'slight' ? 'slightly ' : ''}${figure.change.value < 0 ? less : more}`;
}
