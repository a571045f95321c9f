// Generated boards, and how they stand to the draft that they were drawn for.
import {
  formatList,
  formatRanges,
  listAllPlacements,
  pluralize,
  withPlacements,
  type Board,
} from '@boardwright/engine';
import { writeDraft, type Draft } from './draft.ts';

/** All that a candidate's figures and verdicts rest on. It stays the same when one is picked. */
export function writeRequirements({ board, brief, targets, simulation }: Draft): string {
  const track = withPlacements({ ...board, labels: undefined, columns: undefined }, []);
  return writeDraft({ board: track, brief, targets, simulation: { ...simulation, seed: 0 }, variants: [] });
}

/** The board with the candidate's effects in place of its own. Its labels named those, and go with them. */
export const applyCandidate = (board: Board, candidate: Board): Board =>
  withPlacements({ ...board, labels: undefined }, listAllPlacements(candidate));

export const hasSameEffects = (a: Board, b: Board): boolean =>
  JSON.stringify(listAllPlacements(a)) === JSON.stringify(listAllPlacements(b));

/** What picking a candidate takes away, if anything. Another candidate's effects are no loss, since it stays on offer. */
export function describeReplaced(board: Board, locked: number[], candidates: Board[]): string | undefined {
  const isCandidate = candidates.some((candidate) => hasSameEffects(board, candidate));
  const effects = isCandidate ? 0 : listAllPlacements(board).length;
  const labels = Object.keys(board.labels ?? {}).length;
  const parts = [
    ...(effects > 0 ? [`the ${pluralize(effects, 'effect')} on its squares`] : []),
    ...(labels > 0 ? [`its ${pluralize(labels, 'label')}`] : []),
    ...(locked.length > 0 ? [`the lock on ${formatRanges(locked)}, with whatever it protects`] : []),
  ];
  return parts.length > 0 ? `Your board loses ${formatList(parts, 'and')}.` : undefined;
}
