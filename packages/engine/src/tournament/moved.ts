// Which pairings an edit moved, and what would have kept them.
import { formatInteger, pluralize } from '../core/prose.ts';
import { isRoundRobin, resolvePoints } from './model.ts';
import {
  compareEntrants,
  formatNamed,
  nameFirstFew,
  type Entrant,
  type Named,
  type Roster,
} from './roster.ts';
import { findOpenRound, listGames } from './rounds.ts';
import type { Schedule } from './schema.ts';

const MOST_STORED = 10;
const MOST_IN_A_SENTENCE = 4;

export interface MovedPairing {
  round: number;
  board: number;
  was: [string, string];
  /** Who is on that board now, if anybody. */
  now: [string, string] | null;
}

export type MoveCause =
  /** `joins` is null if a bracket had too few byes for them. */
  | ({ type: 'added'; joins: number | null } & Named)
  /** Late entrants whose `joins` is a round that is over. This `joins` is the round in play. */
  | ({ type: 'backdated'; joins: number } & Named)
  | ({ type: 'inserted' | 'tookBye' | 'madeLate' } & Named)
  | ({ type: 'removed' | 'ratings' | 'joins' | 'unforfeited' | 'returned' } & Named)
  | { type: 'order' }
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
  const moved = before.rounds.flatMap((round, index) => {
    const boards = mapBoards(after, index + 1);
    return listGames(round).flatMap(({ board, players: [first, second] }): MovedPairing[] => {
      const was: MovedPairing['was'] = [roster.rename(first), roster.rename(second)];
      const now = boards.get(board) ?? null;
      return isSamePairing(was, now) ? [] : [{ round: index + 1, board, was, now }];
    });
  });
  if (moved.length === 0) return undefined;
  return {
    type: 'moved',
    pairings: moved.slice(0, MOST_STORED),
    count: moved.length,
    causes,
    isNewDraw: !hasResults(after) && causes.every(({ type }) => type === 'setting'),
    openRound: findOpenRound(after),
  };
}

/** The move that came with a file's errors. That is never a new draw: `salvaged` may have no result only because none fits. */
export function findBreakingMove(lastGood: Schedule, salvaged: Schedule): PairingMove | undefined {
  const move = findMove(lastGood, salvaged, compareEntrants(lastGood, salvaged));
  return move && { ...move, isNewDraw: false };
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
  const select = (test: (entrant: Roster['kept'][number]) => unknown): Named =>
    nameFirstFew(kept.filter(test).map(({ fresh }) => fresh));
  // A Swiss stops pairing one who has withdrawn, even in a round that it has shown.
  const isDropped = ({ old, fresh }: Roster['kept'][number]): boolean =>
    countGames(after, fresh.name) < countGames(before, old.name);
  const causes: (MoveCause & Named)[] = [
    { type: 'added', joins: findJoiningRound(before, added.length), ...nameFirstFew(added) },
    { type: 'removed', ...nameFirstFew(removed) },
    { type: 'ratings', ...select(({ old, fresh }) => isSeeded(old) && old.rating !== fresh.rating) },
    { type: 'joins', ...select(({ old, fresh }) => old.joins && old.joins !== fresh.joins) },
    {
      type: 'unforfeited',
      ...select((each) => isSwiss && each.fresh.withdrawn && !each.old.withdrawn && isDropped(each)),
    },
    { type: 'returned', ...select(({ old, fresh }) => isSwiss && old.withdrawn && !fresh.withdrawn) },
    ...listLateEntryCauses(before, after, roster),
  ];
  return [...causes.filter(({ count }) => count > 0), ...(isReordered ? [{ type: 'order' } as const] : [])];
}

/** The ways of using `joins` that do not keep the pairings. */
function listLateEntryCauses(before: Schedule, after: Schedule, roster: Roster): (MoveCause & Named)[] {
  const { format, entrants } = after;
  const joins = findOpenRound(before) ?? before.roundCount;
  const isBefore = (entrant: Entrant, test: (other: Entrant) => unknown): boolean =>
    entrants.indexOf(entrant) < entrants.findLastIndex(test);
  const wereLate = new Set(roster.kept.flatMap(({ old, fresh }) => (old.joins ? fresh : [])));
  const newcomers = roster.added.filter((entrant) => entrant.joins);
  const inserted = newcomers.filter((entrant) => isBefore(entrant, (other) => wereLate.has(other)));
  const backdated = newcomers.filter(
    (entrant) => (format === 'swiss' || format === 'knockout') && (entrant.joins ?? joins) < joins,
  );
  // Results that fit only without the last few entrants draw the advice to give them `joins`. That is no fault.
  const madeLate = roster.kept
    .flatMap(({ old, fresh }) => (fresh.joins && !old.joins ? fresh : []))
    .filter((entrant) => !hasResults(before) || isBefore(entrant, (other) => !other.joins));
  return [
    { type: 'inserted', ...nameFirstFew(inserted) },
    { type: 'backdated', joins, ...nameFirstFew(backdated) },
    { type: 'tookBye', ...nameFirstFew(format === 'bracket' && inserted.length === 0 ? newcomers : []) },
    { type: 'madeLate', ...nameFirstFew(madeLate) },
  ];
}

function countGames({ rounds }: Schedule, name: string): number {
  return rounds.filter(({ games }) => games.some((game) => game.includes(name))).length;
}

function findJoiningRound(before: Schedule, newcomers: number): number | null {
  if (!before.bracket) return findOpenRound(before) ?? before.roundCount;
  return before.bracket.slots[0].filter(({ bye }) => bye).length >= newcomers ? 1 : null;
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

export function describeMovedPairings({ pairings, count, isNewDraw }: PairingMove): string {
  if (isNewDraw) return `A new draw, before any result, changed ${pluralize(count, 'pairing')}.`;
  const shown = pairings
    .slice(0, MOST_IN_A_SENTENCE)
    .map(({ round, board, was }) => `${was.join(' v ')} (round ${round}, board ${board})`);
  const rest = count > shown.length ? [`and ${formatInteger(count - shown.length)} more`] : [];
  return `${pluralize(count, 'pairing')} moved: ${[...shown, ...rest].join('; ')}.`;
}

/** What was done, and how to have the pairings back. `code` is to be written in the file. */
export function describeRemedy(cause: MoveCause): { text: string; code?: string } {
  if (cause.type === 'order') return { text: 'The entrants were put in another order. Put it back.' };
  if (cause.type === 'setting') return { text: 'A setting was changed. Put it back:', code: cause.was };
  const who = formatNamed(cause);
  const were = `${who} ${cause.count === 1 ? 'was' : 'were'}`;
  const quoted = cause.names.map((name) => JSON.stringify(name));
  switch (cause.type) {
    case 'added':
      return cause.joins === null
        ? { text: `${were} added, and the bracket had too few byes to fit them in. Take them out again.` }
        : {
            text: `${were} added to the draw. Enter them as late instead:`,
            code: quoted.map((name) => `{ name: ${name}, joins: ${cause.joins} }`).join(', '),
          };
    case 'backdated':
      return {
        text: `${were} entered for a round that is over. Give them the round in play:`,
        code: `joins: ${cause.joins}`,
      };
    case 'inserted':
      return { text: `${were} listed above an earlier late entrant. Move them to the end of the list.` };
    case 'tookBye':
      return {
        text: `${were} given the place of a bye, so that seed must now win in round 1 first. Take them out again.`,
      };
    case 'madeLate':
      return {
        text: `${were} given “joins”, so the draw is now made without them. That is right if they came after the draw. If not, remove it.`,
      };
    case 'returned':
      return { text: `${were} brought back after a round was drawn without them. Withdraw them again.` };
    case 'removed':
      return {
        text: `${were} removed. Put them back where they were in the list, with any results, and add:`,
        code: `withdrawn: [${quoted.join(', ')}]`,
      };
    case 'ratings':
      return { text: `${were} given another rating, and ratings seed the draw. Put the old one back.` };
    case 'joins':
      return { text: `${were} moved to another first round. Put their “joins” back as it was.` };
    case 'unforfeited':
      return {
        text: `${were} withdrawn with a game still to play. Enter it as a win for the opponent, with:`,
        code: 'forfeit: true',
      };
  }
}
