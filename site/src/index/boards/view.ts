// Everything that a reader can set, and its form in the address.
import { CRITERIA, DEFAULT_BRIEF, LIMITS, OPTION_VALUES, pluralize } from '@boardwright/engine';
import type { BoardSummary, Brief } from '@boardwright/engine';
import { COLUMN_NAMES, type ColumnName } from './columns.ts';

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

/** Each field is the parameter of the same name. An empty filter admits every board. */
export interface View extends Brief, Record<FilterName, string> {
  q: string;
  sort: ColumnName | 'name';
  reverse: boolean;
  page: number;
  /** The ids that are ticked for comparison. */
  board: string[];
}

export type Change = (changes: Partial<View>) => void;

export const WEIGHT_NAMES = ['not at all', 'a little', 'a lot', 'most'];
export const MAX_ROUNDS = 10_000;

export const UNFILTERED = { q: '', players: '', size: '', preset: '', targets: '', problems: '' };
export const DEFAULT_VIEW: View = {
  ...DEFAULT_BRIEF,
  ...UNFILTERED,
  sort: 'score',
  reverse: false,
  page: 1,
  board: [],
};

/** Whatever makes no sense is left at its default. */
export function readView(search: string): View {
  const parameters = new URLSearchParams(search);
  const whole = (name: keyof Brief | 'page', min: number, max: number): number => {
    const text = parameters.get(name) ?? '';
    return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
      ? Number(text)
      : DEFAULT_VIEW[name];
  };
  const choice = <Name extends string>(name: string, names: Name[]): Name | undefined =>
    names.find((known) => known === parameters.get(name));

  const view: View = {
    ...DEFAULT_VIEW,
    rounds: whole('rounds', 1, MAX_ROUNDS),
    q: parameters.get('q') ?? '',
    sort: choice('sort', [...COLUMN_NAMES, 'name' as const]) ?? DEFAULT_VIEW.sort,
    reverse: parameters.get('reverse') === 'true',
    page: whole('page', 1, Number.MAX_SAFE_INTEGER),
    board: [...new Set(parameters.getAll('board'))],
  };
  for (const name of CRITERIA) view[name] = whole(name, 0, WEIGHT_NAMES.length - 1);
  for (const name of FILTER_NAMES) view[name] = choice(name, Object.keys(FILTERS[name].choices)) ?? '';
  return view;
}

/** The query, without its question mark. */
export function writeView(view: View): string {
  const parameters = new URLSearchParams();
  for (const name of Object.keys(DEFAULT_VIEW) as (keyof View)[]) {
    if (view[name] === DEFAULT_VIEW[name]) continue;
    for (const value of [view[name]].flat()) parameters.append(name, String(value));
  }
  return parameters.toString();
}
