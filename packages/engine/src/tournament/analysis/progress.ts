// Sets the results against the format, to find how far the tournament has come and who plays whom.
import { Random } from '../../core/random.ts';
import { bracketPairings, isBye, runBracket, seedBracket, type BracketRun } from '../formats/bracket.ts';
import { runKnockout } from '../formats/knockout.ts';
import {
  listJoining,
  NOBODY,
  splitField,
  type Decide,
  type Game,
  type Pairings,
} from '../formats/pairings.ts';
import { roundRobin, scheduleRoundRobin } from '../formats/round-robin.ts';
import { countSwissRounds, Swiss, type SwissRound } from '../formats/swiss.ts';
import {
  isRoundRobin,
  resolvePoints,
  toHundredths,
  type Plan,
  type Played,
  type RoundRobinFormat,
} from '../model.ts';
import { findFate, findWinner, ResultBook } from './result-book.ts';

export interface DrawnRound extends Pairings {
  /** One for each game. */
  results: (Played | undefined)[];
  /** Those of `byes` that earn the points for one. */
  paidByes: number[];
}

export interface Progress {
  /** As far as they are known. */
  rounds: DrawnRound[];
  /** Of the whole tournament, if every game that is left is played. */
  roundCount: number;
  gameCount: number;
  byeCount: number;
  /** Results that no game of the schedule has a place for. */
  unplaced: Played[];
  /** Results of a Swiss round in play that stand, though their games are not in its draw. */
  strays: Played[];
  bracket?: BracketRun;
}

type Drawn = Omit<Progress, 'rounds' | 'unplaced' | 'strays'> & {
  rounds: (Pairings & Partial<DrawnRound>)[];
  strays?: Played[];
};

export function trackProgress(plan: Plan): Progress {
  const { format } = plan;
  const book = new ResultBook(plan);
  const decide: Decide = (first, second, round) => findWinner(book.find([first, second], round));
  const drawn = isRoundRobin(format)
    ? drawRoundRobin(format, plan)
    : format === 'swiss'
      ? drawSwiss(plan, book)
      : format === 'bracket'
        ? drawBracket(plan, decide)
        : drawKnockout(plan, decide);
  const rounds = drawn.rounds.map((round, index) => ({
    paidByes: round.byes,
    ...round,
    results: round.games.map((game) => book.find(game, index)),
  }));
  return { strays: [], ...drawn, rounds, unplaced: book.listUnclaimed() };
}

function countAll(rounds: readonly Pairings[]): Pick<Progress, 'roundCount' | 'gameCount' | 'byeCount'> {
  return {
    roundCount: rounds.length,
    gameCount: rounds.reduce((sum, { games }) => sum + games.length, 0),
    byeCount: rounds.reduce((sum, { byes }) => sum + byes.length, 0),
  };
}

function drawRoundRobin(format: RoundRobinFormat, { entrants, legs = 1 }: Plan): Drawn {
  const field = splitField(entrants);
  const rounds = scheduleRoundRobin(format, field, legs);
  // Nearly everybody rests in a late entrant's extra rounds, which would pay them for that entrant's games.
  const ownRounds = legs * roundRobin(format, field.starters.length).length;
  const paid = rounds.map((round, index) => ({
    ...round,
    paidByes: index < ownRounds ? round.byes.filter((entrant) => entrants[entrant].joins === undefined) : [],
  }));
  return { rounds: paid, ...countAll(rounds) };
}

function drawKnockout({ entrants, byes, drawSeed }: Plan, decide: Decide): Drawn {
  const drawFor = (round: number): Random => Random.stream(drawSeed, 'draw', round);
  const knockout = { field: splitField(entrants), rule: byes, drawn: [], drawFor };
  const { rounds } = runKnockout(knockout, decide);
  const playOn: Decide = (first, second, round) =>
    (round < rounds.length ? decide(first, second, round) : first) ?? first;
  return { rounds, ...countAll(runKnockout({ ...knockout, drawn: rounds }, playOn).rounds) };
}

function drawBracket({ entrants, thirdPlace }: Plan, decide: Decide): Drawn {
  const bracket = seedBracket(entrants);
  const run = runBracket(bracket, decide, thirdPlace);
  const places = run.rounds.flat();
  return {
    rounds: bracketPairings(bracket, run),
    roundCount: run.rounds.length,
    gameCount: [...places, run.thirdPlace ?? []].flat().filter((place) => !isBye(place)).length,
    byeCount: places.filter((place) => isBye(place) && place.winner !== NOBODY).length,
    bracket: run,
  };
}

/** Who is drawn in a round of a Swiss, and who joins it. One who has withdrawn is in neither after their last result. */
export function listSwissField({
  entrants,
  results,
}: Plan): (round: number) => Pick<SwissRound, 'playing' | 'joining' | 'gone'> {
  const field = splitField(entrants);
  const lastRounds = entrants.map(({ withdrawn }) => (withdrawn ? 0 : Infinity));
  for (const { players, round = 0 } of results)
    for (const entrant of players) lastRounds[entrant] = Math.max(lastRounds[entrant], round);
  return (round) => {
    const joined = field.newcomers.flatMap((newcomer) => (newcomer.round < round ? newcomer.entrant : []));
    const drawn = [...field.starters, ...joined];
    const isIn = (entrant: number): boolean => round < lastRounds[entrant];
    return {
      playing: drawn.filter(isIn),
      joining: listJoining(field, round).filter(isIn),
      gone: drawn
        .filter((entrant) => !isIn(entrant))
        .sort((a, b) => (entrants[a].withdrawn ?? 0) - (entrants[b].withdrawn ?? 0)),
    };
  };
}

/** Counting from 1. For one who has no result, their first round. */
export function findRoundAfterLastResult(entrant: number, { entrants, results }: Plan): number {
  const own = results.filter(({ players }) => players.includes(entrant));
  return Math.max(entrants[entrant].joins ?? 1, ...own.map(({ round = 0 }) => round + 1));
}

function drawSwiss(plan: Plan, book: ResultBook): Drawn {
  const { entrants, results } = plan;
  const points = toHundredths(resolvePoints('swiss', plan.points));
  const swiss = new Swiss(entrants, points);
  const listField = listSwissField(plan);
  const roundCount = countSwissRounds(splitField(entrants).starters.length, plan.rounds);
  const leavers = entrants.flatMap(({ bye }, entrant) =>
    bye && bye === findRoundAfterLastResult(entrant, plan) ? entrant : [],
  );
  const rounds: Pairings[] = [];
  let strays: Played[] = [];
  let isOpen = false;
  const later = { gameCount: 0, byeCount: 0 };
  for (let index = 0; index < roundCount; index++) {
    const { playing, joining, gone } = listField(index);
    if (isOpen) {
      later.gameCount += (playing.length + joining.length) >> 1;
      later.byeCount += (playing.length + joining.length) % 2;
      continue;
    }
    const free = new Set([...playing, ...joining]);
    const standing = results.filter(({ round, players: [first, second] }) => {
      const fits = round === index + 1 && free.has(first) && free.has(second);
      return fits && !swiss.entrants[first].met.has(second) && free.delete(first) && free.delete(second);
    });
    const played = standing.map(({ players }): Game => players);
    const round = swiss.draw({ playing, joining, gone, played, isLast: index === roundCount - 1 });
    // They have gone, so their bye is no place for a late entrant.
    const keptByes = leavers.filter((entrant) => entrants[entrant].bye === index + 1);
    rounds.push({ games: round.games, byes: [...keptByes, ...round.byes] });
    const outcomes = round.games.flatMap((game) => book.find(game, index) ?? []);
    isOpen = outcomes.length < round.games.length;
    if (isOpen) strays = standing.filter(({ players }) => round.strays.includes(players));
    else swiss.record(round, (entrant, game) => points[findFate(outcomes[game], entrant)]);
  }
  const { gameCount, byeCount } = countAll(rounds);
  return {
    rounds,
    roundCount,
    gameCount: gameCount + later.gameCount,
    byeCount: byeCount + later.byeCount,
    strays,
  };
}
