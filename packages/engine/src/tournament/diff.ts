// What an upload changed. Histories store these, so they are small, hold only a few names, and their fields are permanent.
import { formatList, pluralize } from '../core/prose.ts';
import { overlap } from '../core/statistics/estimate.ts';
import { TIE_BREAK_NAMES } from './describe.ts';
import {
  isRoundRobin,
  resolvePoints,
  type ByeRule,
  type Format,
  type Points,
  type TieBreak,
} from './model.ts';
import { findMove, type PairingMove } from './moved.ts';
import { describeMovedPairings, describeRemedy } from './moved-wording.ts';
import {
  compareEntrants,
  formatLeaver,
  formatNamed,
  isSpeltAlike,
  MOST_NAMES,
  nameFirstFew,
  type Named,
  type Roster,
} from './roster.ts';
import { findClosingBye, listGames } from './rounds.ts';
import type { Tournament, TournamentResult } from './schema.ts';

type How = 'added' | 'removed' | 'changed';

export type TournamentChange =
  | { type: 'format'; from: Format; to: Format }
  | { type: 'byes'; from: ByeRule; to: ByeRule }
  | { type: 'drawSeed' | 'legs' | 'rounds'; from: number; to: number }
  | { type: 'points'; from: Points; to: Points }
  | { type: 'tieBreaks'; from: TieBreak[]; to: TieBreak[] }
  | { type: 'thirdPlace'; from: boolean; to: boolean }
  | { type: 'order' | 'board' }
  /** Older histories have no `names`. */
  | { type: 'entrants'; how: How; count: number; names?: string[] }
  | { type: 'results' | 'forfeits' | 'scores'; how: How; count: number }
  /** `from` has the earlier name of each of `names`. */
  | ({ type: 'renamed' | 'replaced'; from: string[] } & Named)
  /** `round` is null for those who are now there from the start. */
  | ({ type: 'joins'; round: number | null } & Named)
  | ({ type: 'withdrawn' | 'returned' } & Named)
  | { type: 'lostBye'; name: string; round: number }
  | PairingMove;

export interface TournamentDiff {
  tournament: TournamentChange[];
}

export function tournamentChanges(before: Tournament, after: Tournament): TournamentChange[] {
  const roster = compareEntrants(before, after);
  const [played, playedNow] = [mapResults(before, roster.rename), mapResults(after)];
  const move = findMove(before, after, roster);
  const counted = [
    ...listRenames(
      roster,
      [...played].flatMap(([key, { players }]) => (playedNow.has(key) ? players : [])),
    ),
    ...listEntrantChanges(roster),
    ...listResultChanges(played, playedNow),
  ];
  return [
    ...listSettingChanges(before, after),
    ...(hasOtherOdds(before, after) ? [{ type: 'board' } as const] : []),
    ...(roster.isReordered ? [{ type: 'order' } as const] : []),
    ...counted.filter(({ count }) => count > 0),
    ...listLostByes(before, after, roster).slice(0, MOST_NAMES),
    ...(move ? [move] : []),
  ];
}

/** A Swiss stops drawing one who has withdrawn after their last result, and a bye is no result. */
function listLostByes(before: Tournament, after: Tournament, { kept }: Roster): TournamentChange[] {
  return kept.flatMap(({ old, fresh: { name, withdrawn } }) => {
    const round = withdrawn && after.format === 'swiss' && findClosingBye(before, old.name);
    const drawn = round && after.rounds.at(round - 1);
    const isLost = drawn && ![...drawn.games.flat(), ...drawn.byes].includes(name);
    return isLost ? { type: 'lostBye', name, round } : [];
  });
}

type Counted = Extract<TournamentChange, { count: number }>;

/** A result leaves out the settings that its format has no use for, so those are compared only between like formats. */
function listSettingChanges(before: Tournament, after: Tournament): TournamentChange[] {
  const isAlike =
    before.format === after.format || [before, after].every(({ format }) => isRoundRobin(format));
  const read = <Value>(pick: (tournament: Tournament) => Value): { from: Value; to: Value } => ({
    from: pick(before),
    to: pick(after),
  });
  const shared: Extract<TournamentChange, { to: unknown }>[] = [
    { type: 'format', ...read(({ format }) => format) },
    { type: 'byes', ...read(({ byes }) => byes) },
    { type: 'drawSeed', ...read(({ drawSeed }) => drawSeed) },
    { type: 'tieBreaks', ...read(({ tieBreaks = [] }) => tieBreaks) },
  ];
  const particular: typeof shared = [
    { type: 'legs', ...read(({ legs = 1 }) => legs) },
    { type: 'rounds', ...read(({ format, roundCount }) => (format === 'swiss' ? roundCount : 0)) },
    { type: 'points', ...read(({ format, points }) => resolvePoints(format, points)) },
    { type: 'thirdPlace', ...read(({ bracket }) => Boolean(bracket?.thirdPlace)) },
  ];
  return [...shared, ...(isAlike ? particular : [])].filter(
    ({ from, to }) => JSON.stringify(from) !== JSON.stringify(to),
  );
}

/** A result holds only the board's odds. Sampled ones also move with the seed, which is no change of board. */
function hasOtherOdds({ firstMoverShare: old }: Tournament, { firstMoverShare: fresh }: Tournament): boolean {
  if (!old || !fresh) return old !== fresh;
  return !overlap(old, fresh);
}

/** A wholly different name is still the same person if it kept their results. Otherwise it is a substitute. */
function listRenames({ kept }: Roster, keptResults: string[]): Counted[] {
  const hasPlayed = new Set(keptResults);
  const changed = kept.filter(({ old, fresh }) => old.name !== fresh.name);
  return (['renamed', 'replaced'] as const).map((type) => {
    const own = changed.filter(
      ({ old, fresh }) =>
        (hasPlayed.has(fresh.name) || isSpeltAlike(old.name, fresh.name)) === (type === 'renamed'),
    );
    const from = nameFirstFew(own.map(({ old }) => old)).names;
    return { type, from, ...nameFirstFew(own.map(({ fresh }) => fresh)) };
  });
}

function listEntrantChanges({ kept, added, removed }: Roster): Counted[] {
  const select = (test: (entrant: Roster['kept'][number]) => unknown): Roster['added'] =>
    kept.filter(test).map(({ fresh }) => fresh);
  const joining = [
    ...added.filter(({ joins }) => joins),
    ...select(({ old, fresh }) => old.joins !== fresh.joins),
  ];
  const rounds = [...new Set(joining.map(({ joins }) => joins))].slice(0, MOST_NAMES);
  const leaving = [
    ...added.filter(({ withdrawn }) => withdrawn),
    ...select(({ old, fresh }) => fresh.withdrawn && !old.withdrawn),
  ];
  return [
    { type: 'entrants', how: 'added', ...nameFirstFew(added.filter(({ joins }) => !joins)) },
    { type: 'entrants', how: 'removed', ...nameFirstFew(removed) },
    {
      type: 'entrants',
      how: 'changed',
      ...nameFirstFew(select(({ old, fresh }) => old.rating !== fresh.rating)),
    },
    ...rounds.map((round): Counted => ({
      type: 'joins',
      round: round ?? null,
      ...nameFirstFew(joining.filter(({ joins }) => joins === round)),
    })),
    { type: 'withdrawn', ...nameFirstFew(leaving) },
    { type: 'returned', ...nameFirstFew(select(({ old, fresh }) => old.withdrawn && !fresh.withdrawn)) },
  ];
}

/** A result, told without its sides, which a new schedule may change. */
interface Entered {
  players: string[];
  /** The winner, or how it came about that there is none. */
  outcome: string;
  isForfeit: boolean;
  score?: string;
}

/** The results that the file gives, by pair and by which of their meetings it is. */
function mapResults({ rounds }: Tournament, rename = (name: string): string => name): Map<string, Entered> {
  const meetings = new Map<string, number>();
  const results = new Map<string, Entered>();
  for (const game of rounds.flatMap(listGames)) {
    const { outcome, forfeit, score } = game;
    const players = game.players.map(rename);
    const pair = players.toSorted().join('\n');
    const meeting = (meetings.get(pair) ?? 0) + 1;
    meetings.set(pair, meeting);
    if (!outcome || forfeit === 'withdrawal') continue;
    results.set(`${pair}\n${meeting}`, {
      players,
      outcome: { first: `won ${players[0]}`, second: `won ${players[1]}`, draw: 'draw', neither: 'neither' }[
        outcome
      ],
      isForfeit: forfeit !== null,
      score: score?.toSorted((a, b) => b - a).join('-'),
    });
  }
  return results;
}

function listResultChanges(old: Map<string, Entered>, fresh: Map<string, Entered>): Counted[] {
  const counts = new Map<string, Counted>();
  function count(type: 'results' | 'forfeits' | 'scores', how: How): void {
    const key = `${type} ${how}`;
    counts.set(key, { type, how, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  for (const [key, { isForfeit }] of fresh)
    if (!old.has(key)) count(isForfeit ? 'forfeits' : 'results', 'added');
  for (const [key, was] of old) {
    const now = fresh.get(key);
    if (!now) count(was.isForfeit ? 'forfeits' : 'results', 'removed');
    else if (was.outcome !== now.outcome || was.isForfeit !== now.isForfeit) count('results', 'changed');
    else if (was.score !== now.score)
      count('scores', !was.score ? 'added' : now.score ? 'changed' : 'removed');
  }
  return [...counts.values()];
}

const VERBS = { added: 'Added', removed: 'Removed', changed: 'Changed' };
const NOUNS = { results: 'result', forfeits: 'forfeit', scores: 'score' };

/** A sentence for each change. Moved pairings get one more for each way to have them back. */
export function describeTournamentDiff({ tournament }: TournamentDiff): string[] {
  return tournament.flatMap((change) => {
    const remedies = change.type === 'moved' && !change.isNewDraw ? change.causes.map(describeRemedy) : [];
    return [describeChange(change), ...remedies.map(({ text, code }) => (code ? `${text} ${code}` : text))];
  });
}

function describeChange(change: TournamentChange): string {
  switch (change.type) {
    case 'format':
      return `The format is now ${change.to} (before: ${change.from}).`;
    case 'byes':
      return `Byes are now ${change.to} (before: ${change.from}).`;
    case 'drawSeed':
      return `The seed of the draw is now ${change.to} (before: ${change.from}).`;
    case 'legs':
      return `It is now played over ${pluralize(change.to, 'leg')} (before: ${change.from}).`;
    case 'rounds':
      return `It now has ${pluralize(change.to, 'round')} (before: ${change.from}).`;
    case 'points':
      return `A win, draw, loss and bye now earn ${listPoints(change.to)} (before: ${listPoints(change.from)}).`;
    case 'tieBreaks':
      return `The tie-breaks are now ${listTieBreaks(change.to)} (before: ${listTieBreaks(change.from)}).`;
    case 'thirdPlace':
      return `${change.to ? 'Added' : 'Removed'} the game for third place.`;
    case 'order':
      return 'The entrants are in another order.';
    case 'board':
      return 'Added, removed or changed the board that decides the games.';
    case 'entrants': {
      const { how, count, names } = change;
      const who = names ? `: ${formatNamed({ names, count })}` : '';
      return `${VERBS[how]} ${pluralize(count, how === 'changed' ? 'rating' : 'entrant')}${who}.`;
    }
    case 'renamed':
    case 'replaced': {
      const [verb, link] = change.type === 'renamed' ? ['Renamed', 'to'] : ['Replaced', 'with'];
      const names = change.names.map((name, index) => `“${change.from[index]}” ${link} “${name}”`);
      return `${verb} ${formatNamed({ names, count: change.count })}.`;
    }
    case 'joins':
      return change.round === null
        ? `In from the start, and no longer late: ${formatNamed(change)}.`
        : `Late entry, from round ${change.round}: ${formatNamed(change)}.`;
    case 'withdrawn':
      return `${formatNamed(change)} withdrew.`;
    case 'returned':
      return `No longer withdrawn: ${formatNamed(change)}.`;
    case 'lostBye':
      return `${change.name}’s bye in round ${change.round} no longer counts. To keep it, write under “withdrawn”: ${formatLeaver(change.name, change.round)}`;
    case 'results':
    case 'forfeits':
    case 'scores':
      return `${VERBS[change.how]} ${pluralize(change.count, NOUNS[change.type])}.`;
    case 'moved':
      return describeMovedPairings(change);
  }
}

function listPoints({ win, draw, loss, bye }: Points): string {
  return formatList([win, draw, loss, bye], 'and');
}

function listTieBreaks(tieBreaks: TieBreak[]): string {
  return tieBreaks.map((tieBreak) => TIE_BREAK_NAMES[tieBreak]).join(', then ') || 'none';
}

export function describeImpact(
  before: TournamentResult,
  after: TournamentResult,
  diff: TournamentDiff,
): { effect: string } {
  const [was, is] = [before, after].map(
    ({ tournament }) =>
      `${pluralize(tournament.gameCount, 'game')} in ${pluralize(tournament.roundCount, 'round')}`,
  );
  const size = was === is ? `still ${is}` : `${is} (before: ${was})`;
  const move = diff.tournament.find((change) => change.type === 'moved');
  if (!move) return { effect: size };
  return {
    effect: `${move.isNewDraw ? 'a new draw' : `${pluralize(move.count, 'pairing')} moved`}; ${size}`,
  };
}
