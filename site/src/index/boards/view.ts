// Everything that a reader can set, and its form in the address.
import { CRITERIA, OPTION_VALUES, type BoardSummary } from '@boardwright/engine';
import { DEFAULT_BRIEF_VIEW, FIELDS, ROUNDS_BRIEF_VIEW, WEIGHT_NAMES, type BriefView } from './brief.ts';
import { COLUMN_NAMES, type ColumnName } from './columns.ts';

export interface Filter {
  label: string;
  /** By the value that the address holds. */
  choices: Record<string, { label: string; admits(board: BoardSummary): boolean }>;
}

const filters = {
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
      // An entry from before 0.3.0 does not say whether it sets any.
      pass: { label: 'Met', admits: ({ targets, setsTargets = true }) => setsTargets && targets === 'pass' },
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

/** Each field is the parameter of the same name, but for `wanted`, which goes by its unit. An empty filter admits every board. */
export interface View extends BriefView, Record<FilterName, string> {
  q: string;
  sort: ColumnName | 'name';
  reverse: boolean;
  page: number;
  /** The ids that are ticked for comparison. */
  board: string[];
}

export type Change = (changes: Partial<View>) => void;

export const UNFILTERED = { q: '', size: '', preset: '', targets: '', problems: '' };
export const DEFAULT_VIEW: View = {
  ...DEFAULT_BRIEF_VIEW,
  ...UNFILTERED,
  sort: 'score',
  reverse: false,
  page: 1,
  board: [],
};

/** Addresses that set one of these weights, and no length, were shared when every brief was in rounds. */
const ROUNDS_WEIGHTS = ['length', 'fairness', 'comebacks', 'waiting'] as const;

/** Whatever makes no sense is left at its default. */
export function readView(search: string): View {
  const parameters = new URLSearchParams(search);
  const read = (name: string): string => parameters.get(name) ?? '';
  const whole = (name: string, min: number, max: number): number | undefined => {
    const number = /^\d+$/.test(read(name)) ? Number(read(name)) : NaN;
    return number >= min && number <= max ? number : undefined;
  };
  const weight = (name: string): number | undefined => whole(name, 0, WEIGHT_NAMES.length - 1);
  const choice = <Name extends string>(name: string, names: Name[]): Name | undefined =>
    names.find((known) => known === read(name));

  const minutes = FIELDS.minutes.parse(read('minutes'));
  const rounds = FIELDS.rounds.parse(read('rounds'));
  const isInRounds = !minutes && (rounds || ROUNDS_WEIGHTS.some((name) => weight(name) !== undefined));
  const brief = isInRounds ? ROUNDS_BRIEF_VIEW : DEFAULT_BRIEF_VIEW;
  const view: View = {
    ...DEFAULT_VIEW,
    ...brief,
    players: FIELDS.players.parse(read('players')) ?? null,
    wanted: minutes ?? rounds ?? brief.wanted,
    seconds: FIELDS.seconds.parse(read('seconds')) ?? null,
    q: read('q'),
    sort: choice('sort', [...COLUMN_NAMES, 'name' as const]) ?? DEFAULT_VIEW.sort,
    reverse: read('reverse') === 'true',
    page: whole('page', 1, Number.MAX_SAFE_INTEGER) ?? DEFAULT_VIEW.page,
    board: [...new Set(parameters.getAll('board'))],
  };
  for (const name of CRITERIA) view[name] = weight(name) ?? brief[name];
  for (const name of FILTER_NAMES) view[name] = choice(name, Object.keys(FILTERS[name].choices)) ?? '';
  return view;
}

/** The query, without its question mark. */
export function writeView(view: View): string {
  const parameters = new URLSearchParams();
  const defaults = view.unit === 'rounds' ? { ...DEFAULT_VIEW, ...ROUNDS_BRIEF_VIEW } : DEFAULT_VIEW;
  // A brief of the reader's own always names its length, and so its unit.
  const briefNames = Object.keys(DEFAULT_BRIEF_VIEW) as (keyof BriefView)[];
  if (briefNames.some((name) => view[name] !== DEFAULT_BRIEF_VIEW[name]))
    parameters.set(view.unit, String(view.wanted));
  for (const name of Object.keys(defaults) as (keyof View)[]) {
    if (name === 'wanted' || view[name] === defaults[name]) continue;
    for (const value of [view[name]].flat()) parameters.append(name, String(value));
  }
  return parameters.toString();
}
