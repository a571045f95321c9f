import {
  findBreakingMove,
  findOpenRound,
  hasResults,
  isUndone,
  type BrokenResult,
  type PairingMove,
  type Tournament,
} from '@boardwright/engine';
import type { HistoryEntry } from '../contract.ts';

export interface DatedMove {
  move: PairingMove;
  /** The version that moved them. */
  revision: number;
  /** It may have been any version after this one, since those between are broken too. */
  since?: number;
}

/**
 * The move of pairings that an organiser should still hear of. `entries` are the file's versions, newest first.
 * Several people may be entering results, so a notice outlasts the next upload: it stands until the pairings are back,
 * or the round that was in play is over. A new draw is old news at the first result.
 */
export function findCurrentMove(tournament: Tournament, entries: HistoryEntry[]): DatedMove | undefined {
  const openRound = findOpenRound(tournament) ?? Infinity;
  const moves: (DatedMove & { isOver: boolean })[] = [];
  for (const [age, { status, kind, revision, changes }] of entries.entries()) {
    if (status !== 'ok') continue;
    if (kind !== 'tournament') break;
    const move = changes?.tournament?.find((change) => change.type === 'moved');
    if (!move) continue;
    const isOver = move.isNewDraw ? hasResults(tournament) : age > 0 && openRound > (move.openRound ?? 0);
    // Mending a move can itself change the round in play, so what counts is the round before the next move.
    const next = moves.at(-1)?.move;
    const hadGone =
      next && !move.isNewDraw ? (next.openRoundBefore ?? openRound) > (move.openRound ?? Infinity) : isOver;
    if (hadGone) break;
    moves.push({ move, revision, isOver });
  }
  // Putting pairings back can be a move too, so it goes with the one that it undid.
  const current = moves.at(moves.findLastIndex(({ move }) => isUndone(move, tournament)) + 1);
  return current?.isOver === false ? { move: current.move, revision: current.revision } : undefined;
}

/** The move that left a broken file's results without their games. */
export function findMoveToBlame(
  { schedule, diagnostics }: BrokenResult,
  lastGood: Tournament,
  entries: HistoryEntry[],
): DatedMove | undefined {
  const move = schedule && findBreakingMove(lastGood, schedule);
  const age = entries.findIndex(({ status }) => status === 'ok');
  if (move) return { move, revision: entries[0].revision, ...(age > 1 && { since: entries[age].revision }) };
  // The results may be from a sheet that was printed before an earlier move.
  const isUnscheduled = diagnostics.some(({ code }) => code === 'result-not-scheduled');
  return isUnscheduled ? findCurrentMove(lastGood, entries) : undefined;
}
