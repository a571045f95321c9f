// Plays whole tournaments on from where one stands, and counts who takes the title.
import { Random } from '../../core/random.ts';
import { runBracket, seedBracket } from '../formats/bracket.ts';
import { runKnockout } from '../formats/knockout.ts';
import {
  everybody,
  NOBODY,
  pairKey,
  sortByRating,
  splitField,
  type Decide,
  type Game,
} from '../formats/pairings.ts';
import { listNaturalOpponents } from '../formats/swiss-matching.ts';
import { isElimination, type Plan } from '../model.ts';
import { listSwissField, type Progress } from './progress.ts';
import { findWinner, forfeitIfWithdrawn } from './result-book.ts';
import { buildScoreboard, isBegun } from './standings.ts';
import { breakTies, groupByMerit, type Encounter, type Scoreboard } from './tie-breaks.ts';

export type FirstMoverChance = (first: number, second: number) => number;

export interface TitleCounts {
  /** For each entrant. A shared title is split. */
  titles: Float64Array;
  /** The knockouts in which somebody had more than one bye. */
  severalByes: number;
}

/** Chances are compared with this many random bits, few enough to stay a small integer in V8. */
const CERTAIN = 2 ** 30;

/** A knockout is drawn afresh from the first round that `progress` does not have. */
export function simulate(plan: Plan, chance: FirstMoverChance, progress: Progress): TitleCounts {
  const random = Random.stream(plan.seed, 'tournaments');
  if (isElimination(plan.format)) return simulateElimination(plan, chance, progress, random);
  const titles = (plan.format === 'swiss' ? simulateSwiss : simulateRoundRobin)(
    plan,
    chance,
    progress,
    random,
  );
  return { titles, severalByes: 0 };
}

function simulateElimination(
  plan: Plan,
  chance: FirstMoverChance,
  { rounds }: Progress,
  random: Random,
): TitleCounts {
  const { format, entrants, games } = plan;
  const count = entrants.length;
  const winners = new Map(
    rounds.flatMap(({ games, results }) =>
      games.map((game, at) => [pairKey(game, count), findWinner(results[at])]),
    ),
  );
  const hasResults =
    rounds.some(({ results }) => results.some(Boolean)) || entrants.some(({ withdrawn }) => withdrawn);
  const findKnown = (game: Game): number | undefined =>
    winners.get(pairKey(game, count)) ?? findWinner(forfeitIfWithdrawn(game, plan));
  const decide: Decide = (first, second) =>
    (hasResults ? findKnown([first, second]) : undefined) ??
    (random.bits() >>> 2 < chance(first, second) * CERTAIN ? first : second);

  const bracket = seedBracket(entrants);
  const knockout = { field: splitField(entrants), rule: plan.byes, drawn: rounds, drawFor: () => random };
  const tally = { titles: new Float64Array(count), severalByes: 0 };
  for (let played = 0; played < games; played++) {
    let champion: number | undefined;
    if (format === 'bracket') champion = runBracket(bracket, decide).rounds.at(-1)?.[0].winner;
    else {
      const run = runKnockout(knockout, decide);
      const byes = run.rounds.flatMap((round) => round.byes);
      if (byes.some((entrant, at) => byes.indexOf(entrant) < at)) tally.severalByes++;
      champion = run.champion;
    }
    if (champion !== undefined && champion !== NOBODY) tally.titles[champion]++;
  }
  return tally;
}

/** The games that are drawn and have no result, and the scoreboard with every bye of the drawn rounds paid. */
function takeStock(
  plan: Plan,
  { rounds }: Progress,
): { open: Game[]; scoreboard: ReturnType<typeof buildScoreboard> } {
  const scoreboard = buildScoreboard(plan, { rounds });
  for (const round of rounds)
    if (!isBegun(round))
      for (const entrant of round.paidByes) scoreboard.totals[entrant] += scoreboard.points.bye;
  return { open: rounds.flatMap(({ games, results }) => games.filter((_, at) => !results[at])), scoreboard };
}

/** Gives a way to add one tournament's title. `listSimulated` gives an entrant's games since the real results. */
function shareTitles(
  { entrants, tieBreaks = [] }: Plan,
  real: Scoreboard,
  totals: Int32Array,
  listSimulated: (entrant: number) => Encounter[],
): { titles: Float64Array; award(): void } {
  const titles = new Float64Array(entrants.length);
  const staying = everybody(entrants.length).filter((entrant) => !entrants[entrant].withdrawn);
  const listEncounters = (entrant: number): Encounter[] => [
    ...real.listEncounters(entrant),
    ...listSimulated(entrant),
  ];
  return {
    titles,
    award() {
      const best = staying.reduce((most, entrant) => Math.max(most, totals[entrant]), 0);
      const leaders = staying.filter((entrant) => totals[entrant] === best);
      const [champions] = breakTies(leaders, tieBreaks, { points: real.points, totals, listEncounters });
      for (const champion of champions) titles[champion] += 1 / champions.length;
    },
  };
}

function simulateRoundRobin(
  plan: Plan,
  chance: FirstMoverChance,
  progress: Progress,
  random: Random,
): Float64Array {
  const count = plan.entrants.length;
  const { open, scoreboard } = takeStock(plan, progress);
  // Games are played by pair and not by round, so that formats with the same games get the same luck and the same
  // figures. Otherwise noise would make one of two equal formats look the better.
  open.sort((a, b) => pairKey(a, count) - pairKey(b, count));
  const earlier = Int32Array.from(open, (game) => Math.min(...game));
  const later = Int32Array.from(open, (game) => Math.max(...game));
  const earlierWins = Int32Array.from(open, ([first, second]) => {
    const firstWins = chance(first, second);
    return Math.round(CERTAIN * (first < second ? firstWins : 1 - firstWins));
  });
  const { win, loss } = scoreboard.points;
  const prize = win - loss;
  const gamesByEntrant = plan.entrants.map((): number[] => []);
  for (const [index, game] of open.entries()) for (const entrant of game) gamesByEntrant[entrant].push(index);
  const assured = scoreboard.totals.map((total, entrant) => total + loss * gamesByEntrant[entrant].length);

  const totals = new Int32Array(count);
  const earlierWon = new Int8Array(open.length);
  const { titles, award } = shareTitles(plan, scoreboard, totals, (entrant) =>
    gamesByEntrant[entrant].map((game) => ({
      opponent: earlier[game] + later[game] - entrant,
      fate: (earlierWon[game] !== 0) === (earlier[game] === entrant) ? 'win' : 'loss',
    })),
  );
  for (let played = 0; played < plan.games; played++) {
    totals.set(assured);
    // The largest field comes here 100 million times, and a branch on a random bit would be mispredicted half of them.
    for (let game = 0; game < earlier.length; game++) {
      const mask = ((random.bits() >>> 2) - earlierWins[game]) >> 31;
      earlierWon[game] = mask;
      totals[earlier[game]] += mask & prize;
      totals[later[game]] += ~mask & prize;
    }
    award();
  }
  return titles;
}

/** A matching for each simulated round would take minutes, so each entrant meets their natural opponent, or the nearest new one. */
function simulateSwiss(
  plan: Plan,
  chance: FirstMoverChance,
  progress: Progress,
  random: Random,
): Float64Array {
  const { entrants } = plan;
  const { rounds, roundCount } = progress;
  const count = entrants.length;
  const { open, scoreboard } = takeStock(plan, progress);
  const { win, loss, bye } = scoreboard.points;
  const byRating = sortByRating(everybody(count), entrants);
  const listField = listSwissField(plan);
  const fields = everybody(roundCount - rounds.length).map((later) => {
    const { playing, joining } = listField(rounds.length + later);
    const present = new Set([...playing, ...joining]);
    return byRating.filter((entrant) => present.has(entrant));
  });

  /** A row for each entrant: their opponents so far, and whether they won each simulated game. */
  const [opponents, hasWon] = [new Int32Array(count * roundCount), new Uint8Array(count * roundCount)];
  const real = {
    gameCounts: new Int32Array(count),
    firstMoves: new Int32Array(count),
    byes: new Int32Array(count),
  };
  for (const { games, results, byes } of rounds) {
    for (const [first, second] of games.filter((_, at) => results[at])) {
      opponents[first * roundCount + real.gameCounts[first]++] = second;
      opponents[second * roundCount + real.gameCounts[second]++] = first;
      real.firstMoves[first]++;
    }
    for (const entrant of byes) real.byes[entrant]++;
  }
  const [totals, gameCounts, firstMoves, byes] = everybody(4).map(() => new Int32Array(count));

  function note(entrant: number, opponent: number, isWinner: boolean): void {
    const at = entrant * roundCount + gameCounts[entrant]++;
    opponents[at] = opponent;
    hasWon[at] = Number(isWinner);
    totals[entrant] += isWinner ? win : loss;
  }
  function play(first: number, second: number): void {
    const firstWins = random.bits() >>> 2 < chance(first, second) * CERTAIN;
    note(first, second, firstWins);
    note(second, first, !firstWins);
    firstMoves[first]++;
  }
  function haveMet(a: number, b: number): boolean {
    for (let at = a * roundCount, end = at + gameCounts[a]; at < end; at++)
      if (opponents[at] === b) return true;
    return false;
  }
  function playRound(field: readonly number[]): void {
    const ranked = groupByMerit(field, (entrant) => totals[entrant]).flat();
    if (ranked.length % 2 === 1) {
      const [resting] = ranked.splice(
        ranked.findLastIndex((entrant) => byes[entrant] === 0),
        1,
      );
      totals[resting] += bye;
      byes[resting]++;
    }
    const natural = listNaturalOpponents(ranked.map((entrant) => totals[entrant]));
    const isPaired = new Uint8Array(ranked.length);
    for (let place = 0; place < ranked.length; place++) {
      if (isPaired[place]) continue;
      const a = ranked[place];
      isPaired[place] = 1;
      let other = natural[place];
      if (isPaired[other] || haveMet(a, ranked[other])) {
        for (other = place + 1; other < ranked.length && (isPaired[other] || haveMet(a, ranked[other]));)
          other++;
        if (other === ranked.length) other = isPaired.indexOf(0, place);
      }
      isPaired[other] = 1;
      const b = ranked[other];
      if ((firstMoves[a] - firstMoves[b] || (place % 2) - 0.5) < 0) play(a, b);
      else play(b, a);
    }
  }

  const { titles, award } = shareTitles(plan, scoreboard, totals, (entrant) =>
    everybody(gameCounts[entrant] - real.gameCounts[entrant]).map((game) => {
      const at = entrant * roundCount + real.gameCounts[entrant] + game;
      return { opponent: opponents[at], fate: hasWon[at] ? 'win' : 'loss' };
    }),
  );
  for (let played = 0; played < plan.games; played++) {
    totals.set(scoreboard.totals);
    gameCounts.set(real.gameCounts);
    firstMoves.set(real.firstMoves);
    byes.set(real.byes);
    for (const [first, second] of open) play(first, second);
    for (const field of fields) playRound(field);
    award();
  }
  return titles;
}
