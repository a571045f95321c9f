// What Compare concludes, and what could mislead it. A topic names each board once at most.
import {
  formatList,
  listPlacements,
  listPlayerCounts,
  pluralize,
  ruleChanges,
  ruleWords,
} from '@boardwright/engine';
import type { Board, ComparedMetric, FigureDifference, Rules } from '@boardwright/engine';
import { listAskedCounts, type ReaderBrief } from '../shared/brief.ts';
import { formatFigure, formatGap, VERDICTS } from '../shared/metrics.ts';
import { compareFigure, readFigure, type Contender, type Lineup } from './contenders.ts';

/** `better` says what the board that comes first does, and goes before "than". */
type Topic = [metric: ComparedMetric, title: string, better: string, order: string];

const TOPICS: Topic[] = [
  ['meanMinutes', 'Length', 'is shorter on average', 'Shortest first'],
  ['seatAdvantage', 'Fairness', 'gives its best seat less of an advantage', 'Least advantage first'],
  ['p90Minutes', 'Long games', 'ends 9 games in 10 sooner', '9 in 10 end soonest first'],
  ['longWaitRate', 'Waiting', 'has fewer games with a long wait', 'Fewest games with a long wait first'],
  ['comebackRate', 'Comebacks', 'has more wins from last place', 'Most wins from last place first'],
  ['unfinishedRate', 'Unfinished games', 'leaves fewer games unfinished', 'Fewest first'],
];

export interface Conclusion {
  title: string;
  /** Some difference is both beyond chance and large enough to matter. */
  real: boolean;
  text: string;
  /** For three boards or more. `doubt` is about the gap from the one before. */
  ranking: { label: string; figure: string; doubt?: string }[];
  /** Of the boards that take no part. */
  absent: string[];
}

/** A topic is left out if no board has it, or it is nil for them all. */
export function listConclusions(boards: Contender[]): Conclusion[] {
  return TOPICS.filter(([metric]) => boards.some((board) => readFigure(board, metric)?.value)).map((topic) =>
    conclude(boards, topic),
  );
}

function conclude(boards: Contender[], [metric, title, better, order]: Topic): Conclusion {
  const readValue = (board: Contender): number => readFigure(board, metric)?.value ?? 0;
  const direction = metric === 'comebackRate' ? -1 : 1;
  const ranked = boards
    .filter((board) => readFigure(board, metric))
    .sort((a, b) => direction * (readValue(a) - readValue(b)));
  const pairs = ranked.flatMap((ahead, index) =>
    ranked.slice(index + 1).flatMap((behind) => compareFigure(boards, metric, ahead, behind) ?? []),
  );
  const real = pairs.some(({ verdict }) => verdict === 'real');
  const lacking = boards.filter((board) => !ranked.includes(board));
  const conclusion = { title, real, ranking: [], absent: describeAbsent(lacking, metric) };

  if (!real) return { ...conclusion, text: pairs.length > 0 ? describeNoDifference(pairs) : '' };
  if (pairs.length === 1 && pairs[0].change) {
    const [first, second] = ranked;
    const text = `${first.label} ${better} than ${second.label}, by ${formatGap(metric, pairs[0].change)}.`;
    return { ...conclusion, text };
  }
  const ranking = ranked.map((board, index) => {
    const gap = index > 0 ? compareFigure(boards, metric, ranked[index - 1], board)?.verdict : undefined;
    const doubt = gap && gap !== 'real' ? `gap from the one above: ${VERDICTS[gap]}` : undefined;
    return { label: board.label, figure: formatFigure(metric, readFigure(board, metric)), doubt };
  });
  return { ...conclusion, text: `${order}:`, ranking };
}

function describeAbsent(boards: Contender[], metric: ComparedMetric): string[] {
  const isSolo = ({ result }: Contender): boolean => metric === 'seatAdvantage' && result.board.players === 1;
  const [solo, others] = [true, false].map((wanted) =>
    boards.filter((board) => isSolo(board) === wanted).map(({ label }) => label),
  );
  return [
    solo.length > 0 &&
      `${formatList(solo, 'and')} ${solo.length > 1 ? 'are' : 'is'} for one player, so no seat can gain.`,
    others.length > 0 && `There is no such figure for ${formatList(others, 'or')}.`,
  ].flatMap((sentence) => sentence || []);
}

function describeNoDifference(pairs: FigureDifference[]): string {
  const has = (wanted: FigureDifference['verdict']): boolean =>
    pairs.some(({ verdict }) => verdict === wanted);
  if (!has('unclear'))
    return has('slight') ? 'They differ, but by too little to matter.' : 'They are exactly alike.';
  return `The games played cannot tell them apart: any gap could be chance${has('slight') ? ', or is too small to matter' : ''}.`;
}

/** Where the count of players is not the one asked for, or not one that a board is meant for. */
export function describeCount({ boards, players }: Lineup, brief: ReaderBrief): string {
  const asked = brief.players ? listAskedCounts(brief.players).at(-1) : undefined;
  const unsuited = boards
    .filter(({ result, figures }) => !listPlayerCounts(result).includes(figures.players))
    .map(({ label }) => label);
  return [
    asked && asked !== players && `Not every board was measured with ${pluralize(asked, 'player')}.`,
    players &&
      unsuited.length > 0 &&
      `${formatList(unsuited, 'and')} ${unsuited.length > 1 ? 'are' : 'is'} not meant for ${pluralize(players, 'player')}, but played so here.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the page's minutes and long waits stand for. */
export function describeTerms(boards: Contender[]): string {
  const [{ secondsPerTurn, longWait }] = boards;
  const pace = boards.every((board) => board.secondsPerTurn === secondsPerTurn)
    ? `${pluralize(secondsPerTurn, 'second')} a turn`
    : `each board’s own pace: ${formatList(
        boards.map((board) => `${pluralize(board.secondsPerTurn, 'second')} a turn for ${board.label}`),
        'and',
      )}`;
  const isOverruled = boards.some(({ result }) => result.brief.longWait !== longWait);
  return `Minutes are at ${pace}. A long wait is ${pluralize(longWait, 'turn')} or more in a row${isOverruled ? ', whatever a board’s file calls long' : ''}.`;
}

/** A board that is played with cards rolls the dice in a trap at most. */
function usesOption(board: Board, option: keyof Rules): boolean {
  if (board.rules.deck === undefined) return true;
  if (option === 'dice') return listPlacements(board).some(({ type }) => type === 'trap');
  return !['rollAgainOn', 'thirdInARow', 'trapRoll', 'opening'].includes(option);
}

/** A subject, and what is said of it on each board where it comes up. */
export type Contrast = [subject: string, predicates: (string | undefined)[]];

/** What besides the layout could explain a difference. */
export function listContrasts(boards: Contender[]): Contrast[] {
  const results = boards.map(({ result }) => result);
  const { rules } = results[0].board;
  const options = new Set(
    results.flatMap(({ board }) => ruleChanges(rules, board.rules)).map(({ option }) => option),
  );
  const contrasts: Contrast[] = [
    ['The figures', boards.map(({ figures }) => `are for ${pluralize(figures.players, 'player')}`)],
    ...[...options].map((option): Contrast => [
      ruleWords(option, rules[option])[0],
      results.map(({ board }) =>
        usesOption(board, option) ? ruleWords(option, board.rules[option])[1] : undefined,
      ),
    ]),
    ['The pace', boards.map(({ secondsPerTurn }) => `is ${pluralize(secondsPerTurn, 'second')} a turn`)],
    [
      'A game',
      results.map(({ simulation }) => `is given up after ${pluralize(simulation.maxRounds, 'round')}`),
    ],
  ];
  return contrasts.filter(([, predicates]) => new Set(predicates.filter(Boolean)).size > 1);
}
