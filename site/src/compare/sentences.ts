import {
  figureDifferences,
  formatList,
  listPlacements,
  pluralize,
  readMetric,
  ruleChanges,
  ruleWords,
} from '@boardwright/engine';
import type { Board, ComparedMetric, FigureDifference, Rules } from '@boardwright/engine';
import type { LoadedBoard } from '../board/stored.ts';
import { formatGap, VERDICTS } from '../shared/metrics.ts';

/** `lower` says what the board with the lower figure does, and goes before "than". */
type Topic = [metric: ComparedMetric, title: string, lower: string, order: string];

const TOPICS: Topic[] = [
  ['meanRounds', 'Length', 'is shorter on average', 'shortest to longest'],
  ['seatEdge', 'Fairness', 'gives its best seat less of an edge', 'fairest to least fair'],
  ['p90Rounds', 'Long games', 'ends 9 games in 10 sooner', 'soonest over to latest'],
  ['unfinishedRate', 'Unfinished games', 'leaves fewer games unfinished', 'fewest to most'],
  ['comebackRate', 'Comebacks', 'has fewer wins from last place', 'fewest to most'],
  ['longestWait', 'Waiting', 'keeps a player stuck for less time', 'least to most'],
];

export interface Conclusion {
  title: string;
  /** Some difference is both beyond chance and large enough to matter. */
  real: boolean;
  text: string;
}

/** One figure of two of the boards, judged as one among all the pairs on the page. */
export function compareFigure(
  boards: LoadedBoard[],
  metric: ComparedMetric,
  from: LoadedBoard,
  to: LoadedBoard,
): FigureDifference {
  const pairs = (boards.length * (boards.length - 1)) / 2;
  return figureDifferences(from.result, to.result, pairs).filter((each) => each.metric === metric)[0];
}

export function listConclusions(boards: LoadedBoard[]): Conclusion[] {
  return TOPICS.map((topic) => conclude(boards, topic));
}

function conclude(boards: LoadedBoard[], [metric, title, lower, order]: Topic): Conclusion {
  const readValue = ({ result }: LoadedBoard): number => readMetric(result, metric)?.value ?? NaN;
  const ranked = boards
    .filter((board) => !isNaN(readValue(board)))
    .sort((a, b) => readValue(a) - readValue(b));
  const lacking = boards.filter((board) => !ranked.includes(board)).map(({ name }) => name);
  const pairs = ranked.flatMap((low, index) =>
    ranked.slice(index + 1).map((high) => ({ low, high, ...compareFigure(boards, metric, low, high) })),
  );
  const real = pairs.some(({ verdict }) => verdict === 'real');
  const sentences: string[] = [];

  if (!real) {
    if (pairs.length > 0) sentences.push(describeNoDifference(pairs));
  } else if (pairs.length === 1 && pairs[0].change) {
    const [{ low, high }] = pairs;
    sentences.push(`${low.name} ${lower} than ${high.name}, by ${formatGap(metric, pairs[0].change)}.`);
  } else {
    sentences.push(`From ${order}: ${ranked.map(({ name }) => name).join(', then ')}.`);
    sentences.push(describeDoubtfulGaps(pairs));
  }
  if (lacking.length > 0) sentences.push(`There is no such figure for ${formatList(lacking, 'or')}.`);
  return { title, real, text: sentences.join(' ') };
}

function describeDoubtfulGaps(pairs: (FigureDifference & { low: LoadedBoard; high: LoadedBoard })[]): string {
  const doubtful = pairs.filter(({ verdict }) => verdict !== 'real');
  if (doubtful.length === 0) return 'Every gap is real.';
  const tied = [...new Set(doubtful.flatMap(({ low, high }) => [low.name, high.name]))];
  if (tied.length > 2 && doubtful.length === (tied.length * (tied.length - 1)) / 2) {
    return `But there is no real gap among ${formatList(tied, 'and')}.`;
  }
  const exceptions = doubtful.map(
    ({ low, high, verdict }) => `between ${low.name} and ${high.name} (${VERDICTS[verdict]})`,
  );
  return `Every gap is real except ${formatList(exceptions, 'and')}.`;
}

function describeNoDifference(pairs: FigureDifference[]): string {
  const has = (wanted: FigureDifference['verdict']): boolean =>
    pairs.some(({ verdict }) => verdict === wanted);
  if (!has('unclear'))
    return has('slight') ? 'They differ, but by too little to matter.' : 'They are exactly alike.';
  return `The games played cannot tell them apart: any gap could be chance${has('slight') ? ', or is too small to matter' : ''}.`;
}

/** A board that is played with cards rolls the dice in a trap at most. */
function usesOption(board: Board, option: keyof Rules): boolean {
  if (board.rules.deck === undefined) return true;
  if (option === 'dice') return listPlacements(board).some(({ type }) => type === 'trap');
  return !['rollAgainOn', 'thirdInARow', 'trapRoll', 'opening'].includes(option);
}

/** What besides the layout could explain a difference. */
export function listWarnings(boards: LoadedBoard[]): string[] {
  const contrast = (say: (board: Board, maxRounds: number) => string, among = boards): string | undefined => {
    const names = new Map<string, string[]>();
    for (const { name, result } of among) {
      const words = say(result.board, result.simulation.maxRounds);
      names.set(words, [...(names.get(words) ?? []), name]);
    }
    if (names.size <= 1) return undefined;
    return [...names].map(([words, those]) => `${words} in ${formatList(those, 'and')}`).join('; ');
  };
  const { rules } = boards[0].result.board;
  const options = new Set(
    boards.flatMap(({ result }) => ruleChanges(rules, result.board.rules)).map(({ option }) => option),
  );
  const contrasts = [
    ['The game is', contrast(({ players }) => `for ${pluralize(players, 'player')}`)],
    ...[...options].map((option) => [
      ruleWords(option, rules[option])[0],
      contrast(
        (board) => ruleWords(option, board.rules[option])[1],
        boards.filter(({ result }) => usesOption(result.board, option)),
      ),
    ]),
    ['A game counts as unfinished', contrast((_, maxRounds) => `after ${pluralize(maxRounds, 'round')}`)],
  ];
  return contrasts.filter(([, words]) => words).map(([subject, words]) => `${subject} ${words}.`);
}
