import type { Overview } from '../core/kind.ts';
import { formatInteger, formatList, formatPercent, pluralize } from '../core/prose.ts';
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import { verdictLines } from '../core/targets/wording.ts';
import { isElimination, type TieBreak } from './model.ts';
import { findOpenRound } from './rounds.ts';
import type { Standing, Tournament, TournamentResult } from './schema.ts';

const MOST_PAIRINGS = 16;
const MOST_STANDINGS = 12;
const MOST_CHANCES = 5;
const MOST_NAMES = 6;

/** The size of the tournament, and how it stands. */
export function headline(result: TournamentResult): string {
  const summary = summarizeTournament(result);
  const { format, entrants, roundCount, gameCount, playedCount, leaders, leaderCount, decided } = summary;
  const size = `${format}, ${pluralize(entrants, 'entrant')}, ${pluralize(roundCount, 'round')}, ${pluralize(gameCount, 'game')}`;
  if (playedCount === 0) return size;
  const who = leaderCount > leaders.length ? pluralize(leaderCount, 'entrant') : formatList(leaders, 'and');
  const [one, several] = decided
    ? ['has won', 'share the title']
    : isElimination(format)
      ? ['is still in', 'are still in']
      : ['leads', 'lead'];
  const state =
    leaderCount === 0
      ? 'forfeits leave nobody to take the title'
      : `${who} ${leaderCount === 1 ? one : several}`;
  return `${size} (${formatInteger(playedCount)} played); ${state}`;
}

export function overview({ tournament, targets }: TournamentResult): Overview {
  return {
    next: describeNextGames(tournament),
    standings: describeStandings(tournament),
    forecast: describeForecast(tournament),
    formats: describeFormats(tournament),
    targets: verdictLines(targets),
  };
}

function firstFew(lines: string[], most: number): string[] {
  return lines.length > most + 1
    ? [...lines.slice(0, most), `${formatInteger(lines.length - most)} more`]
    : lines;
}

/** The first column to the left, and the figures to the right. */
function alignColumns(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join('  '),
  );
}

function describeNextGames({ rounds, roundCount }: Tournament): string[] {
  const round = findOpenRound({ rounds });
  if (!round) return [];
  const { games, outcomes, byes } = rounds[round - 1];
  const open = games.filter((_, game) => outcomes[game] === null).map((pair) => pair.join(' v '));
  return [
    `round ${round} of ${roundCount}, first mover first; "convert --to csv" lists every game`,
    ...firstFew(open, MOST_PAIRINGS),
    ...(byes.length > 0 ? [`bye: ${firstFew(byes, MOST_NAMES).join('; ')}`] : []),
  ];
}

export const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  headToHead: 'head-to-head',
  sonnebornBerger: 'Sonneborn–Berger',
  buchholz: 'Buchholz',
  wins: 'wins',
  scoreDifference: 'score difference',
  scoreFor: 'score for',
};

function describeStandings({ standings, playedCount, format, tieBreaks = [] }: Tournament): string[] {
  if (playedCount === 0) return [];
  type Column = [head: string, key: Exclude<keyof Standing, 'shared' | 'withdrawn'>];
  const record: Column[] = isElimination(format)
    ? [
        ['won', 'wins'],
        ['out in round', 'outInRound'],
      ]
    : [
        ['won', 'wins'],
        ['drawn', 'draws'],
        ['lost', 'losses'],
        ['points', 'points'],
      ];
  const scores: Column[] =
    standings[0].scoreFor === undefined
      ? []
      : [
          ['for', 'scoreFor'],
          ['against', 'scoreAgainst'],
          ['difference', 'scoreDifference'],
        ];
  const shown = [...record, ...scores].map(([, key]) => key);
  const others = tieBreaks
    .filter((key) => !shown.includes(key))
    .map((key): Column => [TIE_BREAK_NAMES[key], key]);
  const columns = [...record, ...scores, ...others];
  const rows = standings.map((standing) => {
    const { place, shared, name, withdrawn } = standing;
    const label = `${`${place}${shared ? '=' : '.'}`.padEnd(3)} ${name}${withdrawn ? ' (withdrawn)' : ''}`;
    return [label, ...columns.map(([, key]) => String(standing[key] ?? '-'))];
  });
  return firstFew(alignColumns([['', ...columns.map(([head]) => head)], ...rows]), MOST_STANDINGS + 1);
}

function describeForecast({ forecast, champions, simulation, firstMoverShare }: Tournament): string[] {
  if (champions.length > 0 || forecast.every(({ titleRate }) => titleRate === 0)) return [];
  const rows = forecast
    .filter(({ titleRate }) => titleRate > 0)
    .sort((a, b) => b.titleRate - a.titleRate)
    .map(({ name, titleRate, titleRateInterval }) => [
      name,
      formatPercent(titleRate),
      `(${titleRateInterval.map((end) => formatPercent(end)).join(' to ')})`,
    ]);
  return [
    `chance of the title, from ${pluralize(simulation.games, 'tournament')} with seed ${simulation.seed}; ranges at 95%`,
    ...(firstMoverShare
      ? [`on this board the first mover wins ${formatPercent(firstMoverShare.value)}`]
      : []),
    ...firstFew(alignColumns(rows), MOST_CHANCES),
  ];
}

function describeFormats({ formats, format: own }: Tournament): string[] {
  const rows = formats.flatMap(({ format, figures }) => {
    if (!figures) return [];
    const { roundCount, gameCount, byeCount, neverMeetCount, favouriteTitleRate } = figures;
    const counts = [roundCount, gameCount, byeCount].map(formatInteger);
    const unmet = neverMeetCount === null ? '-' : formatInteger(neverMeetCount);
    const label = format === own ? `${format} (this)` : format;
    return [[label, ...counts, unmet, formatPercent(favouriteTitleRate.value)]];
  });
  return alignColumns([['', 'rounds', 'games', 'byes', 'pairs unmet', 'favourite wins'], ...rows]);
}

// The catalog and every history store these, so they are small, and their names are permanent.

export interface TournamentSummary extends Pick<Tournament, 'format' | 'roundCount' | 'gameCount'> {
  entrants: number;
  playedCount: number;
  /** The first few of `leaderCount`: the champions, or else those in first place or still in. Empty before any game, or if none is left. */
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
  const ahead = standings
    .filter(({ place, withdrawn, outInRound }) => place === 1 && playedCount > 0 && !withdrawn && !outInRound)
    .map(({ name }) => name);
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
