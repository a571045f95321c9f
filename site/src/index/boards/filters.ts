import { LIMITS, OPTION_VALUES, pluralize, type BoardSummary } from '@boardwright/engine';

export interface Filter {
  label: string;
  /** By the value that the address holds. */
  choices: Record<string, { label: string; admits(board: BoardSummary): boolean }>;
}

const playerCounts = Array.from({ length: LIMITS.players.max }, (_, index) => index + 1);

const filters = {
  players: {
    label: 'Players',
    choices: Object.fromEntries(
      playerCounts.map((count) => [
        count,
        { label: pluralize(count, 'player'), admits: ({ players }: BoardSummary) => players === count },
      ]),
    ),
  },
  size: {
    label: 'Squares',
    choices: {
      small: { label: 'Under 50', admits: ({ squares }) => squares < 50 },
      medium: { label: '50 to 100', admits: ({ squares }) => squares >= 50 && squares <= 100 },
      large: { label: 'Over 100', admits: ({ squares }) => squares > 100 },
    },
  },
  preset: {
    label: 'Rules',
    choices: Object.fromEntries(
      OPTION_VALUES.preset.map((name) => [
        name,
        { label: name, admits: ({ preset }: BoardSummary) => preset === name },
      ]),
    ),
  },
  targets: {
    label: 'Targets',
    choices: {
      pass: { label: 'Met', admits: ({ targets }) => targets === 'pass' },
      unclear: { label: 'Unclear', admits: ({ targets }) => targets === 'unclear' },
      fail: { label: 'Missed', admits: ({ targets }) => targets === 'fail' },
    },
  },
  problems: {
    label: 'Problems',
    choices: {
      none: { label: 'None', admits: ({ problems }) => problems === 0 },
      some: { label: 'Some', admits: ({ problems }) => problems > 0 },
    },
  },
} satisfies Record<string, Filter>;

export type FilterName = keyof typeof filters;
export const FILTERS: Record<FilterName, Filter> = filters;
export const FILTER_NAMES = Object.keys(filters) as FilterName[];
