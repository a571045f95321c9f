// Which pairings an edit moved, and which part of it was the cause.
import { replayResults } from './analysis/replay.ts';
import { isRoundRobin, resolvePoints } from './model.ts';
import {
  compareEntrants,
  MOST_NAMES,
  nameFirstFew,
  type Entrant,
  type Named,
  type Roster,
} from './roster.ts';
import { findClosingBye, findOpenRound, findRoundToJoin, listByeHolders, listGames } from './rounds.ts';
import type { Schedule } from './schema.ts';

const MOST_STORED = 10;
const MOST_NAMES_IN_ORDER = 32;

export interface MovedPairing {
  round: number;
  board: number;
  was: [string, string];
  /** Who is on that board now, if anybody. */
  now: [string, string] | null;
}

/** An entrant's entry in the list, and its `place` there, counting from 1. `bye` is one that they would lose by leaving. */
export type ListEntry = Pick<Entrant, 'rating' | 'joins'> & { place: number; bye?: number };

/** `entries` has one for each of `names`, except in older histories. */
export type NamedEntries = Named & { entries?: ListEntry[] };

export type Forfeit = { round: number } & ({ winner: string; loser: string } | { both: [string, string] });

export type MoveCause =
  /** `joins` is null if a bracket had too few byes left for them. */
  | ({ type: 'added'; joins: number | null; takesBye?: boolean } & NamedEntries)
  /** Late entrants whose `joins` is a round that is over. This `joins` is the round in play. */
  | ({ type: 'backdated'; joins: number } & Named)
  | ({ type: 'inserted' | 'tookBye' | 'madeLate' | 'afterEnd' | 'returned' } & Named)
  /** Their `entries` are as they were. */
  | ({ type: 'removed' | 'ratings' | 'joins' } & NamedEntries)
  /** Older histories lack `games`. */
  | ({ type: 'unforfeited'; games?: Forfeit[] } & Named)
  /** `was` is the list as it stood. Older histories lack it. */
  | { type: 'order'; was?: Named }
  /** `was` is the line of the file as it stood. */
  | { type: 'setting'; was: string };

export interface PairingMove {
  type: 'moved';
  /** The first few of `count`. */
  pairings: MovedPairing[];
  count: number;
  causes: MoveCause[];
  /** Only settings changed, and no result is in. */
  isNewDraw: boolean;
  /** The round that was in play after the edit, if any. */
  openRound?: number;
  /** The same, before the edit. Older histories lack it. */
  openRoundBefore?: number;
}

/** A forfeit that follows from a withdrawal is not a result that anybody entered. */
export function hasResults({ rounds }: Schedule): boolean {
  return rounds.some((round) =>
    listGames(round).some(({ outcome, forfeit }) => outcome && forfeit !== 'withdrawal'),
  );
}

/** A corrected result also changes the rounds that hang on it. That is no fault of the edit, so it needs a cause. */
export function findMove(before: Schedule, after: Schedule, roster: Roster): PairingMove | undefined {
  const causes = [...listEntrantCauses(before, after, roster), ...listSettingCauses(before, after, roster)];
  if (causes.length === 0) return undefined;
  const moved = listMoved(before, after, roster);
  if (moved.length === 0) return undefined;
  return {
    type: 'moved',
    pairings: moved.slice(0, MOST_STORED),
    count: moved.length,
    causes,
    isNewDraw: !hasResults(after) && causes.every(({ type }) => type === 'setting'),
    openRound: findOpenRound(after),
    openRoundBefore: findOpenRound(before),
  };
}

/** The move that came with a file's errors. That is never a new draw: `salvaged` may have no result only because none fits. */
export function findBreakingMove(lastGood: Schedule, salvaged: Schedule): PairingMove | undefined {
  const roster = compareEntrants(lastGood, salvaged);
  const move = findMove(lastGood, salvaged, roster);
  // A mistyped result takes the later rounds with it, which is no fault of a harmless edit beside it.
  if (!move || listMoved(lastGood, replayResults(lastGood, salvaged, roster), roster).length === 0)
    return undefined;
  return { ...move, isNewDraw: false };
}

function listMoved(before: Schedule, after: Schedule, { rename }: Roster): MovedPairing[] {
  return before.rounds.flatMap((round, index) => {
    const boards = mapBoards(after, index + 1);
    return listGames(round).flatMap(({ board, players: [first, second] }): MovedPairing[] => {
      const was: MovedPairing['was'] = [rename(first), rename(second)];
      const now = boards.get(board) ?? null;
      return isSamePairing(was, now) ? [] : [{ round: index + 1, board, was, now }];
    });
  });
}

/** Whether the pairings are back where they were before the move. */
export function isUndone({ pairings }: PairingMove, tournament: Schedule): boolean {
  return pairings.every(({ round, board, was }) =>
    isSamePairing(was, mapBoards(tournament, round).get(board)),
  );
}

function mapBoards({ rounds }: Schedule, round: number): Map<number, [string, string]> {
  const games = rounds.slice(round - 1, round).flatMap(listGames);
  return new Map(games.map(({ board, players }) => [board, players]));
}

function isSamePairing([first, second]: [string, string], other?: [string, string] | null): boolean {
  return first === other?.[0] && second === other[1];
}

/** Putting an entrant back as withdrawn is how a move is mended, so that is no cause. */
function listEntrantCauses(before: Schedule, after: Schedule, roster: Roster): MoveCause[] {
  const { kept, removed, isReordered } = roster;
  const isSwiss = after.format === 'swiss';
  // A bracket seeds its late entrants last, whatever their ratings.
  const isSeeded = ({ joins }: Entrant): boolean => isSwiss || (after.format === 'bracket' && !joins);
  const added = roster.added.filter(({ joins, withdrawn }) => !joins && !withdrawn);
  const select = (test: (entrant: Roster['kept'][number]) => unknown): Entrant[] =>
    kept.filter(test).map(({ fresh }) => fresh);
  const listAsBefore = (test: (entrant: Roster['kept'][number]) => unknown): NamedEntries => ({
    ...listEntries(
      kept.filter(test).map(({ old }) => old),
      before,
    ),
    ...nameFirstFew(select(test)),
  });
  const causes: (MoveCause & Named)[] = [
    findAdditionCause(added, before, after),
    { type: 'removed', ...listEntries(removed, before) },
    { type: 'ratings', ...listAsBefore(({ old, fresh }) => isSeeded(old) && old.rating !== fresh.rating) },
    { type: 'joins', ...listAsBefore(({ old, fresh }) => old.joins && old.joins !== fresh.joins) },
    ...(isSwiss ? [findUnforfeited(before, after, roster)] : []),
    {
      type: 'returned',
      ...nameFirstFew(select(({ old, fresh }) => isSwiss && old.withdrawn && !fresh.withdrawn)),
    },
    ...listLateEntryCauses(before, after, roster),
  ];
  const names = before.entrants.slice(0, MOST_NAMES_IN_ORDER).map(({ name }) => roster.rename(name));
  const order: MoveCause = { type: 'order', was: { names, count: before.entrants.length } };
  return [...causes.filter(({ count }) => count > 0), ...(isReordered ? [order] : [])];
}

/** A Swiss stops pairing one who has withdrawn, even in a round that it has shown. */
function findUnforfeited(before: Schedule, after: Schedule, roster: Roster): MoveCause & Named {
  const { kept, removed, rename } = roster;
  const dropped = kept.flatMap(({ old, fresh }) =>
    fresh.withdrawn && !old.withdrawn && countGames(after, fresh.name) < countGames(before, old.name)
      ? old
      : [],
  );
  const round = before.rounds.length;
  const open = listGames(before.rounds[round - 1]).filter(({ outcome }) => !outcome);
  const leavers = [...removed, ...dropped].filter(({ name }) =>
    open.some(({ players }) => players.includes(name)),
  );
  const hasLeft = (player: string): boolean => leavers.some(({ name }) => name === player);
  const games = open
    .filter(({ players }) => players.some(hasLeft))
    .slice(0, MOST_NAMES)
    .map(({ players }): Forfeit => {
      const [winner, loser] = (hasLeft(players[0]) ? players.toReversed() : players).map(rename);
      return players.every(hasLeft) ? { both: [loser, winner], round } : { winner, loser, round };
    });
  return { type: 'unforfeited', ...nameFirstFew(leavers), games };
}

function listEntries(some: Entrant[], schedule: Schedule): NamedEntries {
  const entries = some.slice(0, MOST_NAMES).map((entrant) => ({
    rating: entrant.rating,
    joins: entrant.joins,
    place: schedule.entrants.indexOf(entrant) + 1,
    bye: schedule.format === 'swiss' ? findClosingBye(schedule, entrant.name) : undefined,
  }));
  return { ...nameFirstFew(some), entries };
}

/** The ways of using `joins` that do not keep the pairings. */
function listLateEntryCauses(before: Schedule, after: Schedule, roster: Roster): (MoveCause & Named)[] {
  const { format, entrants } = after;
  const joins = findRoundToJoin(before);
  const isBefore = (entrant: Entrant, test: (other: Entrant) => unknown): boolean =>
    entrants.indexOf(entrant) < entrants.findLastIndex(test);
  const wereLate = new Set(roster.kept.flatMap(({ old, fresh }) => (old.joins ? fresh : [])));
  const newcomers = roster.added.filter((entrant) => entrant.joins);
  const inserted = newcomers.filter((entrant) => isBefore(entrant, (other) => wereLate.has(other)));
  const backdated = newcomers.filter(
    (entrant) => (format === 'swiss' || format === 'knockout') && (entrant.joins ?? 1) < (joins ?? Infinity),
  );
  // Results that fit only without the last few entrants draw the advice to give them `joins`. That is no fault.
  const madeLate = roster.kept
    .flatMap(({ old, fresh }) => (fresh.joins && !old.joins ? fresh : []))
    .filter((entrant) => !hasResults(before) || isBefore(entrant, (other) => !other.joins));
  return [
    { type: 'inserted', ...nameFirstFew(inserted) },
    { ...(joins ? { type: 'backdated', joins } : { type: 'afterEnd' }), ...nameFirstFew(backdated) },
    { type: 'tookBye', ...nameFirstFew(format === 'bracket' && inserted.length === 0 ? newcomers : []) },
    { type: 'madeLate', ...nameFirstFew(madeLate) },
  ];
}

function countGames({ rounds }: Schedule, name: string): number {
  return rounds.filter(({ games }) => games.some((game) => game.includes(name))).length;
}

function findAdditionCause(added: Entrant[], before: Schedule, after: Schedule): MoveCause & Named {
  const joins = findRoundToJoin(before);
  if (!joins) return { type: 'afterEnd', ...nameFirstFew(added) };
  const entries = listEntries(added, after);
  if (!before.bracket) return { type: 'added', joins, ...entries };
  const holders = listByeHolders(before.bracket).slice(-added.length);
  const hasPlayedOn = before.rounds
    .flatMap(listGames)
    .some(({ players, outcome }) => outcome && players.some((name) => holders.includes(name)));
  const hasRoom = holders.length >= added.length && !hasPlayedOn;
  return { type: 'added', joins: hasRoom ? 1 : null, takesBye: true, ...entries };
}

function listSettingCauses(before: Schedule, after: Schedule, { added, removed }: Roster): MoveCause[] {
  const { format } = before;
  const [old, fresh] = [before, after].map((tournament) => {
    const { drawSeed, byes, legs = 1, roundCount, points } = tournament;
    if (format !== after.format) return [`format: ${tournament.format}`];
    if (format === 'knockout') return [`drawSeed: ${drawSeed}`, `byes: ${byes}`];
    if (isRoundRobin(format)) return [`legs: ${legs}`];
    if (format !== 'swiss') return [];
    const { win, draw, loss, bye } = resolvePoints(format, points);
    return [
      `points: { win: ${win}, draw: ${draw}, loss: ${loss}, bye: ${bye} }`,
      // The usual number of rounds follows the number of entrants.
      ...(added.length === removed.length ? [`rounds: ${roundCount}`] : []),
    ];
  });
  return old.filter((line) => !fresh.includes(line)).map((was) => ({ type: 'setting', was }));
}
