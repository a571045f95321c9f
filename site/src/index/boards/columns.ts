import { seatAdvantage, type BoardSummary, type Estimate, type Ranked, type Unit } from '@boardwright/engine';
import type { Listed } from './listing.ts';

export type Row = Ranked<Listed>;

export interface Column {
  label: string;
  meaning: string;
  read(row: Row): Estimate | null;
  unit?: Unit;
  /** Sorting starts from the highest. */
  highFirst?: boolean;
  /** A figure of the simulation that has no interval. */
  observed?: boolean;
  /** Shown only when the list is sorted by it. */
  extra?: boolean;
}

type FigureName = Exclude<keyof BoardSummary, 'preset' | 'targets'>;

function field(name: FigureName): Column['read'] {
  return ({ entry }) => {
    const value = entry.board[name];
    return typeof value === 'number' ? { value, interval: null } : (value ?? null);
  };
}

const columns = {
  score: {
    label: 'Score',
    meaning: 'Out of 100, against the brief',
    read: ({ score }) => score.total,
    highFirst: true,
  },
  mean: { label: 'Mean rounds', meaning: 'The length of an average game', read: field('meanRounds') },
  min: {
    label: 'Min',
    meaning: 'The shortest simulated game, in rounds',
    read: field('minRounds'),
    observed: true,
  },
  max: {
    label: 'Max',
    meaning: 'The longest simulated game, in rounds',
    read: field('maxRounds'),
    observed: true,
  },
  advantage: {
    label: 'Seat advantage',
    meaning: 'How much more often the best seat wins than is fair',
    read: ({ entry }) => seatAdvantage(entry.board),
    unit: 'share',
  },
  comebacks: {
    label: 'Comebacks',
    meaning: 'How often the player who is last at half time wins',
    read: field('comebackRate'),
    unit: 'share',
    highFirst: true,
  },
  wait: {
    label: 'Longest wait',
    meaning: 'The most turns in a row without moving, in an average game',
    read: field('longestWait'),
  },
  median: {
    label: 'Median rounds',
    meaning: 'Half of all games end by this round',
    read: field('medianRounds'),
    extra: true,
  },
  p90: {
    label: '9 in 10 end by',
    meaning: 'Nine games in ten end by this round',
    read: field('p90Rounds'),
    extra: true,
  },
  unfinished: {
    label: 'Unfinished',
    meaning: 'Games that nobody wins',
    read: field('unfinishedRate'),
    unit: 'share',
    extra: true,
  },
  squares: { label: 'Squares', meaning: 'The size of the board', read: field('squares'), extra: true },
  players: { label: 'Players', meaning: 'How many play', read: field('players'), extra: true },
  problems: {
    label: 'Problems',
    meaning: 'Problems that the report finds',
    read: field('problems'),
    extra: true,
  },
} satisfies Record<string, Column>;

/** These names are the address's `sort`, so shared links depend on them. */
export type ColumnName = keyof typeof columns;
export const COLUMNS: Record<ColumnName, Column> = columns;
export const COLUMN_NAMES = Object.keys(columns) as ColumnName[];
