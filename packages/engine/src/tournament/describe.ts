import type { Overview } from '../core/kind.ts';
import { formatInteger, formatList, formatPercent, pluralize } from '../core/prose.ts';
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import { verdictLines } from '../core/targets/wording.ts';
import { isRoundRobin } from './model.ts';
import type { Tournament, TournamentResult } from './schema.ts';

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
    : isRoundRobin(format)
      ? ['leads', 'lead']
      : ['is still in', 'are still in'];
  return `${size} (${formatInteger(playedCount)} played); ${who} ${leaderCount === 1 ? one : several}`;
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
  const index = rounds.findIndex(({ outcomes }) => outcomes.includes(null));
  if (index < 0) return [];
  const { games, outcomes, byes } = rounds[index];
  const open = games.filter((_, game) => outcomes[game] === null).map((pair) => pair.join(' v '));
  return [
    `round ${index + 1} of ${roundCount}, first mover first; "convert --to csv" lists every game`,
    ...firstFew(open, MOST_PAIRINGS),
    ...(byes.length > 0 ? [`bye: ${firstFew(byes, MOST_NAMES).join('; ')}`] : []),
  ];
}

function describeStandings({ standings, playedCount, format }: Tournament): string[] {
  if (playedCount === 0) return [];
  const rows = standings.map(({ place, shared, name, wins, draws, losses, points, outInRound }) => [
    `${`${place}${shared ? '=' : '.'}`.padEnd(3)} ${name}`,
    ...(isRoundRobin(format) ? [wins, draws, losses, points] : [wins, outInRound ?? '-']).map(String),
  ]);
  const heads = isRoundRobin(format) ? ['won', 'drawn', 'lost', 'points'] : ['won', 'out in round'];
  return firstFew(alignColumns([['', ...heads], ...rows]), MOST_STANDINGS + 1);
}

function describeForecast({ forecast, champions, simulation, firstMoverShare }: Tournament): string[] {
  if (champions.length > 0) return [];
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
