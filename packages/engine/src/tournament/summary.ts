// The catalog and every history store these, so they are small, and their names are permanent.
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import type { TournamentResult } from '../schema.ts';
import type { Format } from './plan.ts';

export interface TournamentSummary {
  format: Format;
  entrants: number;
  roundCount: number;
  gameCount: number;
  playedCount: number;
  /** The first few of `leaderCount`: the champions, or else those in first place. Empty before any game. */
  leaders: string[];
  leaderCount: number;
  /** Whether the leaders have the title. */
  decided: boolean;
  /** How many pairs a round robin leaves out. */
  neverMeetCount: number;
  /** The worst verdict on any target, or null if there is no target. */
  targets: Verdict['verdict'] | null;
}

const MOST_LEADERS = 3;

export function summarizeTournament({ tournament, targets }: TournamentResult): TournamentSummary {
  const { format, entrants, roundCount, gameCount, playedCount, champions, standings } = tournament;
  const decided = champions.length > 0;
  const ahead = standings.filter(({ place }) => place === 1 && playedCount > 0).map(({ name }) => name);
  const leaders = decided ? champions : ahead;
  return {
    format,
    entrants: entrants.length,
    roundCount,
    gameCount,
    playedCount,
    leaders: leaders.slice(0, MOST_LEADERS),
    leaderCount: leaders.length,
    decided,
    neverMeetCount: tournament.neverMeet.length,
    targets: worstVerdict(targets),
  };
}
