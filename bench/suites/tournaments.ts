// The largest field of each format, with the comparison of all formats: before the first game, and after the last.
import assert from 'node:assert';
import { trackProgress } from '../../packages/engine/src/tournament/analysis/progress.ts';
import {
  DEFAULTS,
  FORMATS,
  mostEntrants,
  type Entrant,
  type Format,
  type Played,
} from '../../packages/engine/src/tournament/model.ts';
import { boardwright } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

/** Names are short, so that 32,640 results fit in a file. */
function makeEntrants(count: number): Entrant[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `p${index.toString(36)}`,
    rating: 1200 + index,
  }));
}

/** The first mover wins every game. */
function everyResult(format: Format, entrants: Entrant[]): Played[] {
  let results: Played[] = [];
  for (;;) {
    const { rounds } = trackProgress({ ...DEFAULTS, format, entrants, results });
    const games = rounds.flatMap((round) => round.games);
    if (games.length === results.length) return results;
    results = games.map((players) => ({ players, drawn: false }));
  }
}

/** As JSON, because the YAML reader stops at about 13,000 results. */
function formatFile(format: Format, entrants: Entrant[], played: Played[]): string {
  const results = played.map(({ players: [winner, loser] }) => ({
    winner: entrants[winner].name,
    loser: entrants[loser].name,
  }));
  return JSON.stringify({ kind: 'tournament', format, entrants, results });
}

export function measure(card: Scorecard): void {
  for (const format of FORMATS) {
    const entrants = makeEntrants(mostEntrants(format));
    for (const results of [[], everyResult(format, entrants)]) {
      const run = boardwright(['analyze', '--json'], formatFile(format, entrants, results));
      const { tournament } = JSON.parse(run.stdout);
      assert.equal(tournament.playedCount, results.length > 0 ? tournament.gameCount : 0);
      card.cost(
        `${format} of ${entrants.length}, ${results.length > 0 ? 'every result' : 'no results'}`,
        run,
        5,
        300,
      );
    }
  }
}
