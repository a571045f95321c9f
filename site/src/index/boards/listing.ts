// The boards travel inside the page, since a page opened from disk cannot fetch the catalog. They go column by column,
// which compresses far better than board by board, and with no more digits than the page has a use for.
import { compactEstimate, COUNT_DECIMALS, COUNT_FIGURES, expandEstimate } from '@boardwright/engine';
import { scaleEstimate, type BoardSummary, type CompactEstimate, type Estimate } from '@boardwright/engine';
import { toScriptJson } from '../../shared/dom.ts';

export interface Listed {
  id: string;
  key: string;
  name: string;
  board: BoardSummary;
}

/** JSON has no `undefined`, so a field that an entry lacks travels as null. */
type Column<Value> = (Value | null)[];

interface Listing {
  ids: string[];
  /** Null where it is the id. */
  keys: Column<string>;
  names: string[];
  facts: Record<string, Column<unknown>>;
  own: Record<string, CompactEstimate[]>;
  /** For each board, a column of its `otherCounts`. */
  others: Record<string, Column<CompactEstimate[]>>;
}

const FACTS = [
  'squares',
  'players',
  'preset',
  'minRounds',
  'maxRounds',
  'games',
  'targets',
  'problems',
  'minPlayers',
  'secondsPerTurn',
  'setsTargets',
  'eventsPerTurn',
] as const;
const OWN_DECIMALS = { ...COUNT_DECIMALS, medianRounds: 0, longestWait: 1 };
type OwnFigure = keyof typeof OWN_DECIMALS;
const OWN_FIGURES = Object.keys(OWN_DECIMALS) as OwnFigure[];
const OTHER_COLUMNS = ['players', ...COUNT_FIGURES] as const;

function readOwn(board: BoardSummary, name: OwnFigure): Estimate | null | undefined {
  // The mean wait is needed only where it is not known how often waits are long.
  if (name === 'longestWait' && board.standardWaitRate) return null;
  return name === 'seatAdvantage' ? scaleEstimate(board.seatEdge, board.players) : board[name];
}

/** JSON that is safe to put in a script element. */
export function pack(boards: Listed[]): string {
  const tabulate = <Name extends string, Value>(
    names: readonly Name[],
    read: (board: BoardSummary, name: Name) => Value | undefined,
  ): Record<string, Column<Value>> =>
    Object.fromEntries(names.map((name) => [name, boards.map(({ board }) => read(board, name) ?? null)]));
  const listing: Listing = {
    ids: boards.map(({ id }) => id),
    keys: boards.map(({ id, key }) => (key === id ? null : key)),
    names: boards.map(({ name }) => name),
    facts: tabulate(FACTS, (board, name) => board[name]),
    own: tabulate(OWN_FIGURES, (board, name) => compactEstimate(readOwn(board, name), OWN_DECIMALS[name])),
    others: tabulate(OTHER_COLUMNS, (board, name) => board.otherCounts?.[name]),
  };
  return toScriptJson(listing);
}

export function unpack(json: string): Listed[] {
  const { ids, keys, names, facts, own, others } = JSON.parse(json) as Listing;
  return ids.map((id, index) => {
    const fact = <Name extends (typeof FACTS)[number]>(name: Name): BoardSummary[Name] =>
      facts[name][index] as BoardSummary[Name];
    const figure = (name: OwnFigure): Estimate | null => expandEstimate(own[name][index]);
    const column = (name: (typeof OTHER_COLUMNS)[number]): CompactEstimate[] | undefined =>
      others[name][index] ?? undefined;
    const otherPlayers = column('players') as number[] | undefined;
    // Every field is written out, so that all boards have one shape, which the ranking reads several times faster.
    const board: BoardSummary = {
      squares: fact('squares'),
      players: fact('players'),
      preset: fact('preset'),
      minRounds: fact('minRounds'),
      maxRounds: fact('maxRounds'),
      games: fact('games'),
      targets: fact('targets'),
      problems: fact('problems'),
      minPlayers: fact('minPlayers') ?? undefined,
      secondsPerTurn: fact('secondsPerTurn') ?? undefined,
      setsTargets: fact('setsTargets') ?? undefined,
      eventsPerTurn: fact('eventsPerTurn') ?? undefined,
      meanRounds: figure('meanRounds'),
      medianRounds: figure('medianRounds'),
      p90Rounds: figure('p90Rounds'),
      seatEdge: scaleEstimate(figure('seatAdvantage'), 1 / fact('players')),
      unfinishedRate: figure('unfinishedRate') as Estimate,
      deadlockRate: figure('deadlockRate') ?? undefined,
      comebackRate: figure('comebackRate'),
      standardWaitRate: figure('standardWaitRate'),
      longestWait: figure('longestWait'),
      otherCounts: otherPlayers && {
        players: otherPlayers,
        meanRounds: column('meanRounds'),
        p90Rounds: column('p90Rounds'),
        seatAdvantage: column('seatAdvantage'),
        unfinishedRate: column('unfinishedRate'),
        deadlockRate: column('deadlockRate'),
        standardWaitRate: column('standardWaitRate'),
        comebackRate: column('comebackRate'),
      },
    };
    return { id, key: keys[index] ?? id, name: names[index], board };
  });
}
