// The largest field of each format, with the comparison of all formats: before the first game, and after the last.
import assert from 'node:assert';
import { trackProgress } from '../../packages/engine/src/tournament/analysis/progress.ts';
import {
  DEFAULTS,
  FORMATS,
  mostEntrants,
  type Entrant,
  type Plan,
  type Played,
} from '../../packages/engine/src/tournament/model.ts';
import { boardwright } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

type Settings = Pick<Plan, 'format' | 'entrants' | 'legs' | 'tieBreaks'>;

/** Names are short, so that 32,640 results fit in a file. */
function makeEntrants(count: number): Entrant[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `p${index.toString(36)}`,
    rating: 1200 + index,
  }));
}

/** The first mover wins every game, up to the end or until `lastRound` is drawn. */
function playGames(file: Settings, lastRound = Infinity): Played[] {
  let results: Played[] = [];
  for (;;) {
    const { rounds } = trackProgress({ ...DEFAULTS, ...file, results });
    const games = rounds.flatMap(({ games }, index) =>
      games.map((players) => ({ players, drawn: false, round: index + 1 })),
    );
    if (games.length === results.length || rounds.length === lastRound) return results;
    results = games;
  }
}

/** As JSON, because the YAML reader stops at about 13,000 results. */
function formatFile(file: Settings, played: Played[]): string {
  const needsRound = file.format === 'swiss';
  const results = played.map(({ players: [winner, loser], round }) => ({
    winner: file.entrants[winner].name,
    loser: file.entrants[loser].name,
    round: needsRound ? round : undefined,
  }));
  return JSON.stringify({ kind: 'tournament', ...file, results });
}

function measureFile(card: Scorecard, label: string, file: Settings, results: Played[]): void {
  const run = boardwright(['analyze', '--json'], formatFile(file, results));
  const { playedCount, simulation } = JSON.parse(run.stdout).tournament;
  assert.equal(playedCount, results.length);
  const sample = simulation.asked ? `, ${simulation.games} simulated` : '';
  card.cost(`${file.format} of ${file.entrants.length}, ${label}${sample}`, run, 5, 300);
}

export function measure(card: Scorecard): void {
  for (const format of FORMATS) {
    const file = { format, entrants: makeEntrants(mostEntrants(format)) };
    measureFile(card, 'no results', file, []);
    if (format === 'swiss')
      for (const round of [3, 10]) measureFile(card, `drawing round ${round}`, file, playGames(file, round));
    measureFile(card, 'every result', file, playGames(file));
  }
  const league: Settings = {
    format: 'berger',
    legs: 4,
    tieBreaks: ['headToHead', 'sonnebornBerger'],
    entrants: makeEntrants(64),
  };
  measureFile(card, 'four legs, no results', league, []);
  measureFile(card, 'four legs, every result', league, playGames(league));
}
