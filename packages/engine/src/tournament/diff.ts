// What an upload changed. Histories store these, so they are small, hold no names, and their fields are permanent.
import { pluralize } from '../core/prose.ts';
import { overlap } from '../core/statistics/estimate.ts';
import { nameKey } from './files/entrants.ts';
import type { ByeRule, Format } from './model.ts';
import type { Tournament, TournamentResult } from './schema.ts';

export type TournamentChange =
  | { type: 'format'; from: Format; to: Format }
  | { type: 'byes'; from: ByeRule; to: ByeRule }
  | { type: 'drawSeed'; from: number; to: number }
  | { type: 'order' | 'board' }
  | { type: 'entrants' | 'results'; how: 'added' | 'removed' | 'changed'; count: number };

export interface TournamentDiff {
  tournament: TournamentChange[];
}

export function tournamentChanges(before: Tournament, after: Tournament): TournamentChange[] {
  const changes: TournamentChange[] = [];
  if (before.format !== after.format) changes.push({ type: 'format', from: before.format, to: after.format });
  if (before.byes !== after.byes) changes.push({ type: 'byes', from: before.byes, to: after.byes });
  if (before.drawSeed !== after.drawSeed)
    changes.push({ type: 'drawSeed', from: before.drawSeed, to: after.drawSeed });
  if (hasOtherOdds(before, after)) changes.push({ type: 'board' });

  const [old, fresh] = [before, after].map(ratingsByName);
  const orderIn = (one: typeof old, other: typeof old): string =>
    [...one.keys()].filter((key) => other.has(key)).join('\n');
  if (orderIn(old, fresh) !== orderIn(fresh, old)) changes.push({ type: 'order' });
  const [played, playedNow] = [before, after].map(winnersByPair);
  return [...changes, ...differences('entrants', old, fresh), ...differences('results', played, playedNow)];
}

/** A result holds only the board's odds. Sampled ones also move with the seed, which is no change of board. */
function hasOtherOdds({ firstMoverShare: old }: Tournament, { firstMoverShare: fresh }: Tournament): boolean {
  if (!old || !fresh) return old !== fresh;
  return !overlap(old, fresh);
}

function ratingsByName({ entrants }: Tournament): Map<string, number> {
  return new Map(entrants.map(({ name, rating }) => [nameKey(name), rating]));
}

/** The winner of each pair that has played; null for a draw. */
function winnersByPair({ rounds, entrants }: Tournament): Map<string, string | null> {
  const keys = new Map(entrants.map(({ name }) => [name, nameKey(name)]));
  const winners = new Map<string, string | null>();
  for (const { games, outcomes } of rounds) {
    for (const [game, outcome] of outcomes.entries()) {
      if (!outcome) continue;
      const [first, second] = games[game].map((name) => keys.get(name) ?? name);
      winners.set([first, second].sort().join('\n'), { first, second, draw: null, neither: '' }[outcome]);
    }
  }
  return winners;
}

function differences<Value>(
  type: 'entrants' | 'results',
  old: Map<string, Value>,
  fresh: Map<string, Value>,
): TournamentChange[] {
  const kept = [...old.keys()].filter((key) => fresh.has(key));
  const changes: (TournamentChange & { count: number })[] = [
    { type, how: 'added', count: fresh.size - kept.length },
    { type, how: 'removed', count: old.size - kept.length },
    { type, how: 'changed', count: kept.filter((key) => old.get(key) !== fresh.get(key)).length },
  ];
  return changes.filter(({ count }) => count > 0);
}

const VERBS = { added: 'Added', removed: 'Removed', changed: 'Changed' };

export function describeTournamentChange(change: TournamentChange): string {
  switch (change.type) {
    case 'format':
      return `The format is now ${change.to} (before: ${change.from}).`;
    case 'byes':
      return `Byes are now ${change.to} (before: ${change.from}).`;
    case 'drawSeed':
      return `The seed of the draw is now ${change.to} (before: ${change.from}).`;
    case 'order':
      return 'The entrants are in another order.';
    case 'board':
      return 'Added, removed or changed the board that decides the games.';
    case 'entrants':
      return `${VERBS[change.how]} ${pluralize(change.count, change.how === 'changed' ? 'rating' : 'entrant')}.`;
    case 'results':
      return `${VERBS[change.how]} ${pluralize(change.count, 'result')}.`;
  }
}

export function describeImpact(before: TournamentResult, after: TournamentResult): { effect: string } {
  const [was, is] = [before, after].map(
    ({ tournament }) =>
      `${pluralize(tournament.gameCount, 'game')} in ${pluralize(tournament.roundCount, 'round')}`,
  );
  return { effect: was === is ? `still ${is}` : `${is} (before: ${was})` };
}
