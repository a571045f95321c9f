import {
  formatInteger,
  formatList,
  formatNumber,
  isElimination,
  pluralize,
  type Chance,
  type Estimate,
  type Format,
  type Tournament,
  type TournamentSummary,
} from '@boardwright/engine';

export const FORMAT_NAMES: Record<Format, string> = {
  knockout: 'Knockout',
  table: 'Table rotation',
  anchor: 'Anchored table',
  berger: 'Berger round robin',
  bracket: 'Seeded bracket',
  swiss: 'Swiss',
};

/** Keeps a right-to-left name from reordering the sentence round it. */
export const isolateBidi = (name: string): string =>
  /^[ -\u024f]*$/.test(name) ? name : `\u2068${name}\u2069`;

/** `Aino, Eero, Ida and 4 more`. */
export function listNames(names: string[], most = 3, count = names.length): string {
  const shown = names.slice(0, most).map(isolateBidi);
  const rest = count > shown.length ? [`${formatNumber(count - shown.length)} more`] : [];
  return formatList([...shown, ...rest], 'and');
}

/** Points: `½`, `3`, `4¼`, `2.1`. */
export function formatScore(points: number | null): string {
  if (points === null) return '–';
  if (!Number.isInteger(4 * points)) return formatInteger(points);
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4];
  return points < 1 && fraction ? fraction : formatNumber(Math.floor(points)) + fraction;
}

type Lead = Pick<TournamentSummary, 'format' | 'playedCount' | 'leaders' | 'leaderCount' | 'decided'>;

export function describeLead({ format, playedCount, leaders, leaderCount, decided }: Lead): string {
  if (leaderCount === 0)
    return playedCount === 0 ? 'No game has been played yet' : 'Forfeits leave nobody to take the title';
  if (!decided && isElimination(format) && leaderCount > 2)
    return `${pluralize(leaderCount, 'entrant')} are still in`;
  const [one, several] = decided
    ? ['has won', 'share the title']
    : isElimination(format)
      ? ['is still in', 'are still in']
      : ['leads', 'share the lead'];
  return `${listNames(leaders, 3, leaderCount)} ${leaderCount === 1 ? one : several}`;
}

/** The champions, or else those in first place or still in. Nobody leads before the first game. */
export function listLeaders({ champions, standings, playedCount }: Tournament): string[] {
  if (champions.length > 0 || playedCount === 0) return champions;
  return standings
    .filter(({ place, withdrawn, outInRound }) => place === 1 && !withdrawn && !outInRound)
    .map(({ name }) => name);
}

export function describeState(tournament: Tournament): string {
  const leaders = listLeaders(tournament);
  const decided = tournament.champions.length > 0;
  return describeLead({ ...tournament, leaders, leaderCount: leaders.length, decided });
}

/** An interval with no width means that the results leave no doubt. */
export function titleChance({ titleRate, titleRateInterval: [low, high] }: Chance): Estimate {
  return { value: titleRate, interval: low === high ? null : [low, high] };
}
