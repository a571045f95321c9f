// Plays whole tournaments, from wherever the results have brought them.
import { Random } from '../../core/random.ts';
import { runBracket, seedBracket } from '../formats/bracket.ts';
import { runKnockout } from '../formats/knockout.ts';
import { pairKey, type Decide } from '../formats/pairings.ts';
import { roundRobin } from '../formats/round-robin.ts';
import { isRoundRobin, type Plan, type RoundRobinFormat } from '../model.ts';
import type { Odds } from './odds.ts';
import type { Progress } from './progress.ts';
import { countScores } from './standings.ts';

export interface Tally {
  /** For each entrant. A shared title is split. */
  titles: Float64Array;
  /** The tournaments in which somebody had more than one bye. */
  severalByes: number;
}

/** Chances are compared with this many random bits, few enough to stay a small integer in V8. */
const CERTAIN = 2 ** 30;

/** Without `progress`, each tournament starts afresh: nothing is drawn and no result counts. */
export function simulate(plan: Plan, odds: Odds, progress?: Progress): Tally {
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
