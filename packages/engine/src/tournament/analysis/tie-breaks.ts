// Settles ties, alike for the standings and for each simulated tournament.
import type { Points, TieBreak } from '../model.ts';

/** One game, as one of its players had it. */
export interface Encounter {
  opponent: number;
  fate: Exclude<keyof Points, 'bye'>;
  /** Their own, then the opponent's. */
  score?: readonly [number, number];
}

/** All that a tie-break looks at. Points are in hundredths. */
export interface Scoreboard {
  points: Points;
  totals: ArrayLike<number>;
  listEncounters(entrant: number): readonly Encounter[];
}

const SHARES = { win: 1, draw: 0.5, loss: 0 };

/** Scores may have decimals, whose sums would otherwise differ in the last bit. */
const SCORE_SCALE = 1000;

/** More is better. Those that count points give hundredths. `level` are the entrants who are tied so far. */
export function measureTieBreak(
  tieBreak: TieBreak,
  entrant: number,
  scoreboard: Scoreboard,
  level?: ReadonlySet<number>,
): number {
  const { points, totals } = scoreboard;
  const sum = (measure: (encounter: Encounter) => number): number =>
    scoreboard.listEncounters(entrant).reduce((total, encounter) => total + measure(encounter), 0);
  const sumScores = (measure: (own: number, other: number) => number): number =>
    sum(({ score = [0, 0] }) => Math.round(SCORE_SCALE * measure(...score))) / SCORE_SCALE;
  switch (tieBreak) {
    case 'headToHead':
      return sum(({ opponent, fate }) => (level?.has(opponent) ? points[fate] : 0));
    case 'sonnebornBerger':
      return sum(({ opponent, fate }) => SHARES[fate] * totals[opponent]);
    case 'buchholz':
      return sum(({ opponent }) => totals[opponent]);
    case 'wins':
      return sum(({ fate }) => Number(fate === 'win'));
    case 'scoreDifference':
      return sumScores((own, other) => own - other);
    case 'scoreFor':
      return sumScores((own) => own);
  }
}

/** Groups of equals, the best first, each in the order that it was given. */
export function groupByMerit(entrants: readonly number[], measure: (entrant: number) => number): number[][] {
  const groups = new Map<number, number[]>();
  for (const entrant of entrants) {
    const merit = measure(entrant);
    const group = groups.get(merit) ?? [];
    groups.set(merit, group);
    group.push(entrant);
  }
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}

/** Splits those who are level by each tie-break in turn. Gives the groups that stay level, the best first. */
export function breakTies(
  level: readonly number[],
  tieBreaks: readonly TieBreak[],
  scoreboard: Scoreboard,
): number[][] {
  if (level.length < 2 || tieBreaks.length === 0) return [[...level]];
  const members = new Set(level);
  return groupByMerit(level, (entrant) =>
    measureTieBreak(tieBreaks[0], entrant, scoreboard, members),
  ).flatMap((group) => breakTies(group, tieBreaks.slice(1), scoreboard));
}
