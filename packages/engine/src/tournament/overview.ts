import type { Overview } from '../core/kind.ts';
import { formatInteger, formatList, formatPercent, pluralize } from '../core/prose.ts';
import { verdictLines } from '../core/targets/wording.ts';
import type { TournamentResult } from '../schema.ts';
import { isRoundRobin } from './plan.ts';
import type { Tournament } from './schema.ts';
import { summarizeTournament } from './summary.ts';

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
    next: nextGamesOf(tournament),
    standings: standingsOf(tournament),
    forecast: forecastOf(tournament),
    formats: formatsOf(tournament),
    targets: verdictLines(targets),
  };
}

function firstFew(lines: string[], most: number): string[] {
  return lines.length > most + 1
    ? [...lines.slice(0, most), `${formatInteger(lines.length - most)} more`]
    : lines;
}

/** The first column to the left, and the figures to the right. */
function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join('  '),
  );
}

function nextGamesOf({ rounds, roundCount }: Tournament): string[] {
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

function standingsOf({ standings, playedCount, format }: Tournament): string[] {
  if (playedCount === 0) return [];
  const rows = standings.map(({ place, shared, name, wins, draws, losses, points, outInRound }) => [
    `${`${place}${shared ? '=' : '.'}`.padEnd(3)} ${name}`,
    ...(isRoundRobin(format) ? [wins, draws, losses, points] : [wins, outInRound ?? '-']).map(String),
  ]);
  const heads = isRoundRobin(format) ? ['won', 'drawn', 'lost', 'points'] : ['won', 'out in round'];
  return firstFew(aligned([['', ...heads], ...rows]), MOST_STANDINGS + 1);
}

function forecastOf({ forecast, champions, simulation, firstMoverShare }: Tournament): string[] {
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
    ...firstFew(aligned(rows), MOST_CHANCES),
  ];
}

function formatsOf({ formats, format: own }: Tournament): string[] {
  const rows = formats.flatMap(({ format, figures }) => {
    if (!figures) return [];
    const { roundCount, gameCount, byeCount, neverMeetCount, favouriteTitleRate } = figures;
    const counts = [roundCount, gameCount, byeCount].map(formatInteger);
    const unmet = neverMeetCount === null ? '-' : formatInteger(neverMeetCount);
    const label = format === own ? `${format} (this)` : format;
    return [[label, ...counts, unmet, formatPercent(favouriteTitleRate.value)]];
  });
  return aligned([['', 'rounds', 'games', 'byes', 'pairs unmet', 'favourite wins'], ...rows]);
}
