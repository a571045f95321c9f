// The boards on the page: what each is called there, and the count of players at which they are set side by side.
import {
  DEFAULTS,
  figureDifferences,
  listPlayerCounts,
  readMetric,
  scaleEstimate,
  toMinutes,
  truncate,
} from '@boardwright/engine';
import type { ComparedMetric, Estimate, FigureDifference, Figures } from '@boardwright/engine';
import type { LoadedBoard } from '../board/stored.ts';
import { listAskedCounts, type ReaderBrief } from '../shared/brief.ts';
import { readStandardWaits } from '../shared/metrics.ts';

export interface Contender extends LoadedBoard {
  /** Short, and unlike any other on the page. */
  label: string;
  /** At the count that is compared, or at the board's own if they have none in common, and on the two terms below. */
  figures: Figures;
  /** The reader's, or else the board's own. */
  secondsPerTurn: number;
  /** The same for every board: their own if they agree, and otherwise the standard. */
  longWait: number;
}

export interface Lineup {
  boards: Contender[];
  /** The counts for which every board has figures, rising. */
  counts: number[];
  /** Absent if there is no such count. */
  players?: number;
}

const LONGEST_LABEL = 24;

/** The count is the highest that the reader asks for and every board has, or else the highest that suits the most boards. */
export function lineUp(boards: LoadedBoard[], brief: ReaderBrief = {}): Lineup {
  const findFigures = ({ result }: LoadedBoard, players?: number): Figures | undefined =>
    [result.figures, ...result.playerCounts].find((each) => each.players === players);
  const known = boards.flatMap(({ result }) => [result.figures, ...result.playerCounts]);
  const counts = [...new Set(known.map(({ players }) => players))]
    .filter((count) => boards.every((board) => findFigures(board, count)))
    .sort((a, b) => a - b);
  const countSuited = (count: number): number =>
    boards.filter(({ result }) => listPlayerCounts(result).includes(count)).length;
  const asked = brief.players ? listAskedCounts(brief.players) : [];
  const players =
    counts.findLast((count) => asked.includes(count)) ??
    counts.toSorted((a, b) => countSuited(a) - countSuited(b)).at(-1);
  const labels = chooseLabels(boards);
  const waitsDiffer = new Set(boards.map(({ result }) => result.brief.longWait)).size > 1;
  return {
    counts,
    players,
    boards: boards.map((board, index) => {
      const own = board.result.brief;
      const secondsPerTurn = brief.seconds ?? own.secondsPerTurn;
      const figures = changePace(findFigures(board, players) ?? board.result.figures, secondsPerTurn);
      return {
        ...board,
        label: labels[index],
        figures: waitsDiffer ? { ...figures, longWaitRate: readStandardWaits(figures, own) } : figures,
        secondsPerTurn,
        longWait: waitsDiffer ? DEFAULTS.longWait : own.longWait,
      };
    }),
  };
}

function changePace(figures: Figures, secondsPerTurn: number): Figures {
  const round = toMinutes(1, figures.players, secondsPerTurn);
  return {
    ...figures,
    meanMinutes: scaleEstimate(figures.meanRounds, round),
    p90Minutes: scaleEstimate(figures.p90Rounds, round),
    p99Minutes: scaleEstimate(figures.p99Rounds, round),
  };
}

/** A name up to its subtitle. Boards that this would confuse go by their whole names, or else by their files'. */
function chooseLabels(boards: LoadedBoard[]): string[] {
  const choices = boards.map(({ name, result: { source } }) => {
    const title = name.split(/(?<=\S)(?::|,| [–—-]) | \(/)[0];
    const file = source.key.replace(/^.*\//, '');
    const short = [name.length > LONGEST_LABEL ? title : name, name, file];
    return [...short.map((each) => truncate(each, LONGEST_LABEL)), source.key];
  });
  return choices.map((own) => {
    const others = choices.filter((each) => each !== own).flat();
    return own.find((label) => !others.includes(label)) ?? own[own.length - 1];
  });
}

/** A board for one has no seats to be fair to, even where its figures are for more. */
export function readFigure({ result, figures }: Contender, metric: ComparedMetric): Estimate | null {
  if (metric === 'seatAdvantage' && result.board.players === 1) return null;
  return readMetric({ figures, experience: null }, metric);
}

/** One figure of two of the boards, judged as one among all the pairs on the page. Absent if either lacks it. */
export function compareFigure(
  boards: Contender[],
  metric: ComparedMetric,
  from: Contender,
  to: Contender,
): FigureDifference | undefined {
  if (!readFigure(from, metric) || !readFigure(to, metric)) return undefined;
  const pairs = (boards.length * (boards.length - 1)) / 2;
  const [before, after] = [from, to].map(({ figures }) => ({ figures, experience: null }));
  return figureDifferences(before, after, pairs).find((each) => each.metric === metric);
}
