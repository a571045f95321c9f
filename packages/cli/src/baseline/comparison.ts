import {
  boardChanges,
  pluralize,
  describeChange,
  describeFate,
  describeLimit,
  describeTournamentChange,
  describeValue,
  figureDifferences,
  tournamentChanges,
  type BoardResult,
  type ComparedMetric,
  type Estimate,
  type FigureDifference,
  type LifeResult,
  type OkResult,
  type Result,
  type TournamentResult,
} from '@boardwright/engine';
import type { Comparison } from '../verdicts/judged.ts';

const MAX_CHANGES = 20;
/** Length and fairness are always shown. Any other figure has to earn its row by moving. */
const ALWAYS_SHOWN: ComparedMetric[] = ['meanRounds', 'p90Rounds', 'seatEdge'];

const MEANINGS: Record<FigureDifference['verdict'], string> = {
  real: 'more than noise',
  slight: 'more than noise, but too small to matter',
  unclear: 'could be noise',
  same: 'no change',
  unknown: 'cannot be compared',
};

export const UNCHANGED: Comparison = { ...remark('Unchanged since the baseline.'), isNews: false };
export const NEW = remark('New since the baseline.');

/** `pairs` is how many files are compared in this run: the more there are, the more noise can pass for a change. */
export function compare(before: Result, after: Result, pairs: number): Comparison {
  if (after.status !== 'ok') {
    return remark(`It was ${before.status === 'ok' ? 'valid' : 'invalid too'} at the baseline.`);
  }
  if (before.status !== 'ok')
    return remark('It was invalid at the baseline, so there is nothing to compare.');
  const comparison = compareGames(before, after, pairs);
  return { ...comparison, changes: [...comparison.changes, ...targetChanges(before, after)] };
}

/** A reviewer must see when a board passes only because its target has moved. */
function targetChanges(before: Result, after: Result): string[] {
  const [old, fresh] = [before, after].map(
    ({ targets }) => new Map(targets.map((target) => [target.metric, describeLimit(target)])),
  );
  return [...new Set([...old.keys(), ...fresh.keys()])].flatMap((metric) => {
    const [was, is] = [old.get(metric), fresh.get(metric)];
    if (was === is) return [];
    if (was && is) return [`The target for ${metric} is now ${is} (before: ${was}).`];
    return [`${is ? 'Added a' : 'Removed the'} target for ${metric}: ${is ?? was}.`];
  });
}

function compareGames(before: OkResult, after: OkResult, pairs: number): Comparison {
  if (before.kind === 'board' && after.kind === 'board') return compareBoards(before, after, pairs);
  if (before.kind === 'tournament' && after.kind === 'tournament') return compareTournaments(before, after);
  if (before.kind === 'life' && after.kind === 'life') return compareLives(before, after);
  return remark(
    `It was a ${before.kind === 'life' ? 'Life file' : before.kind} at the baseline, so there is nothing to compare.`,
  );
}

function compareLives(before: LifeResult, after: LifeResult): Comparison {
  const [was, is] = [before, after].map(({ life }): Record<string, string | number> => ({
    rule: life.rule,
    world: life.world,
    'number of generations': life.generations,
    start: life.soups
      ? `${pluralize(life.soups.count, 'soup')} of density ${life.soups.density} with seed ${life.soups.seed}`
      : pluralize(life.initialPopulation, 'cell'),
    'final population': life.finalPopulation,
  }));
  const changes = Object.keys(is)
    .filter((key) => was[key] !== is[key])
    .map((key) => `The ${key} is now ${is[key]} (before: ${was[key]}).`);
  if (was.start === is.start && before.life.first.rle !== after.life.first.rle)
    changes.push('The first cells differ.');
  const [oldFate, fate] = [before, after].map(({ life }) => describeFate(life));
  const summary =
    oldFate === fate ? `The fate is as at the baseline. ${fate}` : `Now: ${fate} At the baseline: ${oldFate}`;
  return { ...remark(summary), changes };
}

function compareTournaments(before: TournamentResult, after: TournamentResult): Comparison {
  const changes = tournamentChanges(before.tournament, after.tournament).map(describeTournamentChange);
  if (changes.length === 0)
    return remark('The file has changed since the baseline, but the tournament has not.');
  const [was, is] = [before, after].map(
    ({ tournament }) =>
      `${pluralize(tournament.gameCount, 'game')} in ${pluralize(tournament.roundCount, 'round')}`,
  );
  return {
    ...remark(`Since the baseline: ${was === is ? `still ${is}` : `${is} (before: ${was})`}.`),
    changes,
  };
}

function compareBoards(before: BoardResult, after: BoardResult, pairs: number): Comparison {
  const changes = boardChanges(before.board, after.board);
  if (changes.length === 0) return remark('The file has changed since the baseline, but the board has not.');

  const differences = figureDifferences(before, after, pairs);
  const of = (name: ComparedMetric): FigureDifference | undefined =>
    differences.find(({ metric }) => metric === name);
  const hasSeats = after.board.players > 1 || before.board.players > 1;
  const effects = [effectOf(of('meanRounds'), 'length', ['shorter', 'longer'])];
  if (hasSeats) effects.push(effectOf(of('seatEdge'), 'fairness', ['fairer', 'less fair']));
  // Length counts finished games only, so a board that strands its players can seem to have got shorter.
  const unfinished = of('unfinishedRate');
  if (unfinished?.verdict === 'real')
    effects.push(effectOf(unfinished, 'finishing', ['more often finished', 'less often finished']));
  const unlisted = changes.length - MAX_CHANGES;
  return {
    isNews: true,
    summary: `Since the baseline: ${effects.join('; ')}.`,
    changes: [
      ...changes.slice(0, MAX_CHANGES).map(describeChange),
      ...(unlisted > 0 ? [`And ${pluralize(unlisted, 'more change')}.`] : []),
    ],
    figures: differences
      .filter(({ metric, verdict }) => ALWAYS_SHOWN.includes(metric) || verdict === 'real')
      .filter(({ metric }) => hasSeats || metric !== 'seatEdge')
      .map(({ metric, before, after, change, verdict }) => ({
        metric,
        before: shown(before),
        after: shown(after),
        change: (change && change.value > 0 ? '+' : '') + shown(change),
        meaning: MEANINGS[verdict],
      })),
  };
}

function effectOf(figure: FigureDifference | undefined, subject: string, [less, more]: string[]): string {
  if (!figure?.change) return `${subject} cannot be compared`;
  if (figure.verdict === 'same') return `no change in ${subject}`;
  if (figure.verdict === 'unclear') return `no change in ${subject} beyond noise`;
  return `games are ${figure.verdict === 'slight' ? 'slightly ' : ''}${figure.change.value < 0 ? less : more}`;
}

function shown(estimate: Estimate | null): string {
  return describeValue(estimate ?? { value: null, interval: null });
}

function remark(summary: string): Comparison {
  return { isNews: true, summary, changes: [], figures: [] };
}
