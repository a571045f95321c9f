import { exactFigures, sampledFigures } from '../../board/analysis/figures.ts';
import { DEFAULTS, EFFORT } from '../../board/model/limits.ts';
import { compile } from '../../board/play/compile.ts';
import { playSample, toSample } from '../../board/simulate/sample.ts';
import { solve, WORK } from '../../board/solve/solve.ts';
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import { exactly } from '../../core/statistics/estimate.ts';
import { shareInterval } from '../../core/statistics/intervals.ts';
import type { Estimate, Interval } from '../../core/statistics/schema.ts';
import { everybody } from '../formats/pairings.ts';
import { measureShape } from '../formats/shape.ts';
import { FORMATS, isRoundRobin, mostEntrants, type Plan } from '../model.ts';
import type { Chance, ComparedFormat, FormatFigures, Tournament } from '../schema.ts';
import { countAffordableGames } from './budget.ts';
import { trackProgress, type Progress } from './progress.ts';
import { simulate, type FirstMoverChance } from './simulate.ts';
import { findContenders } from './standings.ts';

export interface Odds {
  chance: FirstMoverChance;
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
  const titles = decided ? undefined : simulate(plan, odds.chance, progress).titles;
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

/** What a format would make of the field, before any draw or result, and with everybody there from the start. */
export function measureFormat(asked: Plan, odds: Odds): FormatFigures {
  const entrants = asked.entrants.map(({ name, rating }) => ({ name, rating }));
  const plan = { ...asked, entrants, results: [] };
  const { format, games } = plan;
  const shape = measureShape(plan, entrants.length);
  const favourites = findFavourites(plan);
  const mayRepeatByes = format === 'knockout' && shape.mostByes > 1;
  // Where everybody is a favourite, one of them always wins.
  const isLevel = favourites.length === entrants.length;
  if (isLevel && !mayRepeatByes)
    return {
      ...shape,
      severalByesRate: exactly(Number(shape.mostByes > 1)),
      favouriteTitleRate: exactly(1 / entrants.length),
    };

  const undrawn = { ...shape, rounds: [], unplaced: [], strays: [] };
  const { titles, severalByes } = simulate(
    plan,
    odds.chance,
    isRoundRobin(format) ? trackProgress(plan) : undrawn,
  );
  const won = favourites.reduce((sum, entrant) => sum + titles[entrant], 0);
  return {
    ...shape,
    severalByesRate: mayRepeatByes
      ? { value: severalByes / games, interval: shareInterval(severalByes, games) }
      : exactly(Number(shape.mostByes > 1)),
    favouriteTitleRate: isLevel ? exactly(1 / entrants.length) : titleRate(won, games, favourites.length),
  };
}

/** `own` are the figures of the plan's own format. */
export function compareFormats(plan: Plan, odds: Odds, own: FormatFigures): ComparedFormat[] {
  return FORMATS.map((format) => {
    const limit = { format, mostEntrants: mostEntrants(format, plan.legs) };
    if (plan.entrants.length > limit.mostEntrants) return { ...limit, figures: null };
    if (format === plan.format) return { ...limit, figures: own };
    const games = Math.min(plan.games, countAffordableGames({ ...plan, format }));
    return {
      ...limit,
      figures: measureFormat({ ...plan, format, games }, odds),
      ...(games < plan.games && { games }),
    };
  });
}
