import { DEFAULTS } from '@boardwright/engine';
import type { Estimate, EstimateAtCount, Profile, Ranked } from '@boardwright/engine';
import type { LengthUnit } from './brief.ts';
import type { Listed } from './listing.ts';
import { formatFixed, formatLength, formatScore, formatSpan, type WantedLength } from './wording.ts';

export interface Profiled extends Listed {
  profile: Profile;
}

export type Row = Ranked<Profiled>;

export interface Column {
  /** UNIT stands for the brief's unit of length. */
  label: string;
  meaning: string;
  /** What the column is sorted by. */
  read(row: Row): Estimate | EstimateAtCount | null;
  /** By default, the figure as a whole number. */
  format?(figure: Estimate | null, brief: WantedLength, profile: Profile): string;
  /** The cell has the figure at every count of players, and not just the worst. */
  spansCounts?: boolean;
  /** Sorting starts from the highest. */
  highFirst?: boolean;
  /** A figure of the simulation that has no interval. */
  observed?: boolean;
  /** Shown only when the list is sorted by it. */
  extra?: boolean;
}

function fact(name: 'minRounds' | 'maxRounds' | 'squares' | 'players' | 'problems'): Column['read'] {
  return ({ entry }) => {
    const value = entry.board[name];
    return value === null ? null : { value, interval: null };
  };
}

/** In whole percents, since the rougher samples know no more. */
const formatShare = (figure: Estimate | null): string => formatFixed(figure, 0, 'share');
const AT_OWN_COUNT = 'with the most players that its file names';

const columns = {
  score: {
    label: 'Score',
    meaning: 'Out of 100, against the brief',
    read: ({ score }) => score.total,
    format: formatScore,
    highFirst: true,
  },
  mean: {
    label: 'Mean UNIT',
    meaning: 'The length of an average game',
    read: ({ entry }) => entry.profile.longest,
    format: (_, brief, profile) => formatSpan(profile, brief),
    spansCounts: true,
  },
  p90: {
    label: '9 in 10 end by',
    meaning: 'Nine games in ten take no longer than this',
    read: ({ entry }) => entry.profile.p90,
    format: (p90, brief) => formatLength(p90, brief),
  },
  advantage: {
    label: 'Seat advantage',
    meaning: 'How much more often the best seat wins than is fair',
    read: ({ entry }) => entry.profile.seatAdvantage,
    format: formatShare,
  },
  wait: {
    label: `Waits of ${DEFAULTS.longWait}+ turns`,
    meaning: `The share of games in which someone waits ${DEFAULTS.longWait} turns or more in a row`,
    read: ({ entry }) => entry.profile.standardWaitRate,
    format: formatShare,
  },
  comebacks: {
    label: 'Comebacks',
    meaning: 'How often the player who is last at half time wins',
    read: ({ entry }) => entry.profile.comebackRate,
    format: formatShare,
    highFirst: true,
  },
  unfinished: {
    label: 'Unfinished',
    meaning: 'Games that nobody wins',
    read: ({ entry }) => entry.profile.unfinishedRate,
    format: (rate) => formatFixed(rate, 1, 'share'),
    extra: true,
  },
  median: {
    label: 'Median rounds',
    meaning: `Half of all games end by this round, ${AT_OWN_COUNT}`,
    read: ({ entry }) => entry.board.medianRounds,
    extra: true,
  },
  min: {
    label: 'Min rounds',
    meaning: `The shortest simulated game, ${AT_OWN_COUNT}`,
    read: fact('minRounds'),
    observed: true,
    extra: true,
  },
  max: {
    label: 'Max rounds',
    meaning: `The longest simulated game, ${AT_OWN_COUNT}`,
    read: fact('maxRounds'),
    observed: true,
    extra: true,
  },
  squares: { label: 'Squares', meaning: 'The size of the board', read: fact('squares'), extra: true },
  players: { label: 'Players', meaning: 'The most that its file names', read: fact('players'), extra: true },
  problems: {
    label: 'Problems',
    meaning: 'Problems that the report finds',
    read: fact('problems'),
    extra: true,
  },
} satisfies Record<string, Column>;

/** These names are the address's `sort`, so shared links depend on them. */
export type ColumnName = keyof typeof columns;
export const COLUMNS: Record<ColumnName, Column> = columns;
export const COLUMN_NAMES = Object.keys(columns) as ColumnName[];

export function labelColumn(name: ColumnName, unit: LengthUnit): string {
  return COLUMNS[name].label.replace('UNIT', unit);
}
