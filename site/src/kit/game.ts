// What a kit is made from. It is small, so that a report can hand it over where no result can be fetched.
import {
  describePlayers,
  listPlayerCounts,
  pluralize,
  type Board,
  type BoardResult,
} from '@boardwright/engine';
import { findExtremes } from '../board/report/answer.ts';
import { playingTime } from '../board/report/pace.ts';

export interface Game {
  name: string;
  description?: string;
  author?: string;
  /** Its players and its length, as on the side of a box. */
  facts: string;
  fewestPlayers: number;
  board: Board;
}

export function toGame(result: BoardResult): Game {
  const { name, description, author, board, brief } = result;
  const counts = listPlayerCounts(result);
  const times = findExtremes(result, 'meanRounds').map(({ meanRounds, players }) => {
    const time = playingTime((meanRounds?.value ?? 0) * players, brief.secondsPerTurn);
    return counts.length > 1 ? `${time} with ${pluralize(players, 'player')}` : time;
  });
  const length = times.length > 0 ? ` A game takes about ${times.join(', and ')}.` : '';
  const facts = `For ${describePlayers(result)}.${length}`;
  return { name, description, author, facts, fewestPlayers: counts[0], board };
}
