import { exactFigures, sampledFigures } from '../../board/analysis/figures.ts';
import { DEFAULTS, EFFORT } from '../../board/model/limits.ts';
import { compile } from '../../board/play/compile.ts';
import { playSample, toSample } from '../../board/simulate/sample.ts';
import { solve, WORK } from '../../board/solve/solve.ts';
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import { Random } from '../../core/random.ts';
import { exactly } from '../../core/statistics/estimate.ts';
import { shareInterval } from '../../core/statistics/intervals.ts';
import type { Estimate, Interval } from '../../core/statistics/schema.ts';
import { runBracket, runKnockout, seedBracket } from '../formats/elimination.ts';
import { everybody, pairKey, type Decide } from '../formats/pairings.ts';
import { roundRobin } from '../formats/round-robin.ts';
import { measureShape } from '../formats/shape.ts';
import { FORMATS, isRoundRobin, mostEntrants, type Plan, type RoundRobinFormat } from '../model.ts';
import type { Chance, ComparedFormat, FormatFigures, Tournament } from '../schema.ts';
import type { Progress } from './schedule.ts';
import { countScores, findContenders } from './standings.ts';

export interface Odds {
  /** The chance that the first mover wins. */
  chance: (first: number, second: number) => number;
  /** null if ratings decide. */
  firstMoverShare: Estimate | null;
}

/** Gives undefined after reporting a board that cannot decide a game. */
export function computeOdds(
  { entrants, board, seed, lines }: Plan,
  diagnostics: Diagnostics,
): Odds | undefined {
  if (!board) {
    // Rounding hides the last bits of the power, which may differ between machines. Division does not.
    const strengths = entrants.map(({ rating }) => Number((10 ** (rating / 400)).toPrecision(9)));
    return {
      chance: (first, second) => strengths[first] / (strengths[first] + strengths[second]),
      firstMoverShare: null,
    };
  }

  const table = compile({ ...board, players: 2 });
  const { maxRounds } = DEFAULTS;
  const solution = solve(table, { maxRounds, maxWork: WORK.auto });
  const remedy = 'analyse the board by itself to see why, or remove it to let ratings decide';
  let share: Estimate | undefined;
  if ('exact' in solution) share = exactFigures(solution.exact).seatShares.at(0);
  else {
    const plan = { games: EFFORT.refined.games, seed, maxRounds };
    const sample = toSample(playSample(table, plan, 'first mover', EFFORT.refined.rolls), plan);
    if (sample.finished < EFFORT.fewestGames) {
      const message = `only ${formatInteger(sample.finished)} of ${pluralize(sample.games, 'game')} on this board finished, too few to tell who wins; ${remedy}`;
      return diagnostics.error('board-never-finishes', message, lines?.board);
    }
    share = sampledFigures(sample).seatShares[0];
  }
  if (!share) {
    const message = `nobody can finish this board, so it cannot decide a game; ${remedy}`;
    return diagnostics.error('board-never-finishes', message, lines?.board);
  }
  const { value } = share;
  return { chance: () => value, firstMoverShare: share };
}

/** The share of `games` titles that so many entrants take each. Split titles vary less than Wilson's interval allows for. */
function titleRate(titles: number, games: number, entrants = 1): { value: number; interval: Interval } {
  // Thirds of a title do not add up exactly, and must not come to more than were played for.
  const won = Math.min(games, exactly(titles).value);
  const each = (rate: number): number => exactly(rate / entrants).value;
  const [low, high] = shareInterval(won, games);
  return { value: each(won / games), interval: [each(low), each(high)] };
}

export function forecastTitles(
  plan: Plan,
  progress: Progress,
  odds: Odds,
): Pick<Tournament, 'champions' | 'forecast'> {
  const { contenders, decided } = findContenders(plan, progress);
  const titles = decided ? undefined : simulate(plan, odds, progress).titles;
  const forecast = plan.entrants.map(({ name }, entrant): Chance => {
    const contends = contenders.includes(entrant);
    if (titles && contends) {
      const { value, interval } = titleRate(titles[entrant], plan.games);
      return { name, titleRate: value, titleRateInterval: interval };
    }
    const { value } = exactly(contends ? 1 / contenders.length : 0);
    return { name, titleRate: value, titleRateInterval: [value, value] };
  });
  return { champions: decided ? contenders.map((entrant) => plan.entrants[entrant].name) : [], forecast };
}

export function findFavourites({ entrants }: Plan): number[] {
  const best = Math.max(...entrants.map(({ rating }) => rating));
  return everybody(entrants.length).filter((entrant) => entrants[entrant].rating === best);
}

/** What a format would make of the field, before any draw or result. */
export function measureFormat(plan: Plan, odds: Odds): FormatFigures {
  const { format, entrants, byes, games } = plan;
  const shape = measureShape(format, entrants.length, byes);
  const favourites = findFavourites(plan);
  const { titles, severalByes } = simulate(plan, odds);
  const won = favourites.reduce((sum, entrant) => sum + titles[entrant], 0);
  return {
    ...shape,
    severalByesRate:
      shape.mostByes > 1
        ? { value: severalByes / games, interval: shareInterval(severalByes, games) }
        : exactly(0),
    // Where everybody is a favourite, one of them always wins.
    favouriteTitleRate:
      favourites.length === entrants.length
        ? exactly(1 / entrants.length)
        : titleRate(won, games, favourites.length),
  };
}

/** `own` are the figures of the plan's own format. */
export function compareFormats(plan: Plan, odds: Odds, own: FormatFigures): ComparedFormat[] {
  return FORMATS.map((format) => {
    const limit = { format, mostEntrants: mostEntrants(format) };
    if (plan.entrants.length > limit.mostEntrants) return { ...limit, figures: null };
    return { ...limit, figures: format === plan.format ? own : measureFormat({ ...plan, format }, odds) };
  });
}

interface TitleCounts {
  /** For each entrant. A shared title is split. */
  titles: Float64Array;
  /** The tournaments in which somebody had more than one bye. */
  severalByes: number;
}

/** Chances are compared with this many random bits, few enough to stay a small integer in V8. */
const CERTAIN = 2 ** 30;

/** Plays whole tournaments on from `progress`. Without it, each starts afresh: nothing is drawn and no result counts. */
function simulate(plan: Plan, odds: Odds, progress?: Progress): TitleCounts {
  const { format, entrants, games, seed } = plan;
  const count = entrants.length;
  const random = Random.stream(seed, 'tournaments');
  if (isRoundRobin(format))
    return { titles: roundRobinTitles(format, plan, odds, random, progress), severalByes: 0 };

  const decide: Decide = (first, second) =>
    progress?.findWinner(first, second) ??
    (random.bits() >>> 2 < odds.chance(first, second) * CERTAIN ? first : second);
  const bracket = seedBracket(entrants);
  const knockout = { count, rule: plan.byes, drawn: progress?.rounds ?? [], drawFor: () => random };
  const tally = { titles: new Float64Array(count), severalByes: 0 };
  for (let played = 0; played < games; played++) {
    let champion: number | undefined;
    if (format === 'bracket') champion = runBracket(bracket, decide).at(-1)?.[0].winner;
    else {
      const run = runKnockout(knockout, decide);
      const byes = run.rounds.flatMap((round) => round.byes);
      if (byes.some((entrant, at) => byes.indexOf(entrant) < at)) tally.severalByes++;
      champion = run.champion;
    }
    if (champion !== undefined) tally.titles[champion]++;
  }
  return tally;
}

function roundRobinTitles(
  format: RoundRobinFormat,
  plan: Plan,
  { chance }: Odds,
  random: Random,
  progress?: Progress,
): Float64Array {
  const count = plan.entrants.length;
  // Games are played by pair and not by round, so that formats with the same games get the same luck and the same
  // figures. Otherwise noise would make one of two equal formats look the better.
  const open = roundRobin(format, count)
    .flatMap(({ games }) => games)
    .filter((game) => !progress?.findResult(game))
    .sort((a, b) => pairKey(a, count) - pairKey(b, count));
  const earlier = Int32Array.from(open, (game) => Math.min(...game));
  const later = Int32Array.from(open, (game) => Math.max(...game));
  const earlierWins = Int32Array.from(open, ([first, second]) => {
    const firstWins = chance(first, second);
    return Math.round(CERTAIN * (first < second ? firstWins : 1 - firstWins));
  });
  const earned = Int32Array.from(countScores(plan), ({ points }) => (progress ? 2 * points : 0));

  const titles = new Float64Array(count);
  const halfPoints = new Int32Array(count);
  for (let played = 0; played < plan.games; played++) {
    halfPoints.set(earned);
    // The largest field comes here 100 million times, and a branch on a random bit would be mispredicted half of them.
    for (let game = 0; game < earlier.length; game++) {
      const won = (((random.bits() >>> 2) - earlierWins[game]) >> 31) & 2;
      halfPoints[earlier[game]] += won;
      halfPoints[later[game]] += 2 - won;
    }
    shareTitle(halfPoints, titles);
  }
  return titles;
}

function shareTitle(scores: Int32Array, titles: Float64Array): void {
  let best = 0;
  let sharers = 0;
  for (const score of scores) {
    if (score > best) [best, sharers] = [score, 0];
    if (score === best) sharers++;
  }
  for (let entrant = 0; entrant < scores.length; entrant++) {
    if (scores[entrant] === best) titles[entrant] += 1 / sharers;
  }
}
