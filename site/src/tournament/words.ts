import {
  formatList,
  formatNumber,
  type Chance,
  type Estimate,
  type Format,
  type Tournament,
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

/** `½`, `3`, `4¼`. */
export function formatScore(points: number | null): string {
  if (points === null) return '–';
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4];
  return points < 1 && fraction ? fraction : formatNumber(Math.floor(points)) + fraction;
}

export function describeLead(leaders: string[], decided: boolean, count = leaders.length): string {
  if (count === 0) return 'No game has been played yet';
  const [one, several] = decided ? ['has won', 'share the title'] : ['leads', 'share the lead'];
  return `${listNames(leaders, 3, count)} ${count === 1 ? one : several}`;
}

export function describeState({ champions, standings, playedCount, format }: Tournament): string {
  if (champions.length > 0 || playedCount === 0) return describeLead(champions, true);
  if (format === 'knockout' || format === 'bracket')
    return `${formatNumber(standings.filter(({ outInRound }) => outInRound === null).length)} entrants are still in`;
  const leaders = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  return describeLead(leaders, false);
}

/** An interval with no width means that the results leave no doubt. */
export function titleChance({ titleRate, titleRateInterval: [low, high] }: Chance): Estimate {
  return { value: titleRate, interval: low === high ? null : [low, high] };
}
