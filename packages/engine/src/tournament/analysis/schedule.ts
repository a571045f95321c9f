// Sets the results against the format, to find how far the tournament has come and who plays whom.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize, quote } from '../../core/prose.ts';
import { Random } from '../../core/random.ts';
import { bracketPairings, runBracket, runKnockout, seedBracket } from '../formats/elimination.ts';
import { pairKey, type Decide, type Game, type Pairings } from '../formats/pairings.ts';
import { neverMeet, roundRobin, tableColours } from '../formats/round-robin.ts';
import { measureShape } from '../formats/shape.ts';
import { isRoundRobin, type Plan, type Played } from '../model.ts';
import type { GameResult, Tournament } from '../schema.ts';

export interface Progress {
  /** As far as they are known. */
  rounds: Pairings[];
  findResult: (game: Game) => Played | undefined;
  /** The winner by the results, where a game cannot be drawn. */
  findWinner: Decide;
  /** For each entrant knocked out, in which round, counting from 1. */
  outInRound: ReadonlyMap<number, number>;
}

/** Gives undefined after reporting each result that the schedule has no place for. */
export function trackProgress(plan: Plan, diagnostics: Diagnostics): Progress | undefined {
  const count = plan.entrants.length;
  const errorsBefore = diagnostics.errorCount;
  const results = resultsByPair(plan, diagnostics);
  const findResult = (game: Game): Played | undefined => results.get(pairKey(game, count));
  const findWinner: Decide = (first, second) => findResult([first, second])?.players[0];
  const rounds = drawRounds(plan, findWinner);

  const unplaced = new Set(results.values());
  const outInRound = new Map<number, number>();
  rounds.forEach(({ games }, round) => {
    for (const result of games.map(findResult)) {
      if (!result) continue;
      unplaced.delete(result);
      if (!isRoundRobin(plan.format)) outInRound.set(result.players[1], round + 1);
    }
  });
  const progress = { rounds, findResult, findWinner, outInRound };
  for (const result of unplaced) reportUnplaced(result, plan, progress, diagnostics);
  return diagnostics.errorCount === errorsBefore ? progress : undefined;
}

function drawRounds({ format, entrants, byes, drawSeed }: Plan, findWinner: Decide): Pairings[] {
  const count = entrants.length;
  if (isRoundRobin(format)) return roundRobin(format, count);
  if (format === 'bracket') return bracketPairings(runBracket(seedBracket(entrants), findWinner));
  const drawFor = (round: number): Random => Random.stream(drawSeed, 'draw', round);
  return runKnockout({ count, rule: byes, drawn: [], drawFor }, findWinner).rounds;
}

function both({ players }: Played, { entrants }: Plan): string {
  return players.map((entrant) => quote(entrants[entrant].name)).join(' and ');
}

/** No format lets a pair meet twice, so the pair names the game. */
function resultsByPair(plan: Plan, diagnostics: Diagnostics): Map<number, Played> {
  const results = new Map<number, Played>();
  for (const result of plan.results) {
    const key = pairKey(result.players, plan.entrants.length);
    const earlier = results.get(key);
    if (result.drawn && !isRoundRobin(plan.format)) {
      const message = `${both(result, plan)} drew, but every game of a ${plan.format} needs a winner; enter whoever won the tie-break`;
      diagnostics.error('draw-in-knockout', message, result.line);
    } else if (earlier) {
      const where = earlier.line === undefined ? '' : `, on line ${earlier.line}`;
      const message = `the game between ${both(result, plan)} already has a result${where}; they meet only once, so remove one of the two`;
      diagnostics.error('duplicate-result', message, result.line);
    } else results.set(key, result);
  }
  return results;
}

function reportUnplaced(result: Played, plan: Plan, progress: Progress, diagnostics: Diagnostics): undefined {
  const { players, line } = result;
  const name = (entrant: number): string => quote(plan.entrants[entrant].name);
  const missing = `the schedule has no game between ${both(result, plan)}`;
  if (isRoundRobin(plan.format)) {
    const message = `${missing}: they never meet at an even table; check the names, or use format: anchor`;
    return diagnostics.error('result-not-scheduled', message, line);
  }
  const out = players.find((entrant) => progress.outInRound.has(entrant));
  if (out !== undefined) {
    const message = `${missing}: ${name(out)} went out in round ${progress.outInRound.get(out)}; check the names and the earlier results`;
    return diagnostics.error('result-not-scheduled', message, line);
  }
  const { round, game } = nextGame(players, progress);
  const redrawn =
    plan.format === 'knockout' ? ', and that the entrants and drawSeed are as they were at the draw' : '';
  const message = `${missing} so far: ${game.map(name).join(' against ')} in round ${round} has no result; enter that first, or check the names${redrawn}`;
  return diagnostics.error('result-not-scheduled', message, line);
}

/** The earliest open game of one of two survivors, or failing that of anybody. */
function nextGame(players: Game, { rounds, findResult }: Progress): { round: number; game: Game } {
  let anybody: { round: number; game: Game } | undefined;
  for (const [index, { games }] of rounds.entries()) {
    const theirs = games.find(
      (game) => (players.includes(game[0]) || players.includes(game[1])) && !findResult(game),
    );
    if (theirs) return { round: index + 1, game: theirs };
    const open = anybody ? undefined : games.find((game) => !findResult(game));
    if (open) anybody = { round: index + 1, game: open };
  }
  if (!anybody) throw new Error('two entrants survive, yet no game is open');
  return anybody;
}

/** Who plays whom: the part of a result that needs no simulation. */
type Schedule = Omit<
  Tournament,
  | 'standings'
  | 'champions'
  | 'simulation'
  | 'firstMoverShare'
  | 'favourites'
  | 'favouriteTitleRate'
  | 'forecast'
  | 'formats'
>;

/** Gives undefined after reporting results that do not fit. */
export function checkSchedule(plan: Plan, diagnostics: Diagnostics): Schedule | undefined {
  const progress = trackProgress(plan, diagnostics);
  return progress && buildSchedule(plan, progress, diagnostics);
}

export function buildSchedule(plan: Plan, progress: Progress, diagnostics: Diagnostics): Schedule {
  const { format, entrants, drawSeed, byes } = plan;
  const count = entrants.length;
  const name = (entrant: number): string => entrants[entrant].name;
  const names = ([first, second]: Game): [string, string] => [name(first), name(second)];
  const { roundCount, gameCount, byeCount } = measureShape(format, count, byes);
  const unmet = isRoundRobin(format) ? neverMeet(progress.rounds, count) : [];
  const colours = unmet.length > 0 ? tableColours(count) : null;
  if (colours) {
    const message = `with ${count} entrants, an even number, the table rotation ends after ${pluralize(roundCount, 'round')} and ${formatInteger(unmet.length)} of the ${formatInteger(gameCount + unmet.length)} pairs never meet; use format: anchor, in which everybody meets everybody`;
    diagnostics.warning('pairs-never-meet', message, plan.lines?.format);
  }
  return {
    format,
    entrants: entrants.map(({ name, rating }) => ({ name, rating })),
    drawSeed,
    byes,
    roundCount,
    gameCount,
    byeCount,
    playedCount: plan.results.length,
    rounds: progress.rounds.map((round) => ({
      games: round.games.map(names),
      outcomes: round.games.map((game) => toGameResult(game, progress.findResult(game))),
      byes: round.byes.map(name),
    })),
    neverMeet: unmet.map(names),
    colours: colours && [colours[0].map(name), colours[1].map(name)],
    bracket: format === 'bracket' ? describeBracket(plan, progress) : null,
  };
}

function toGameResult([first]: Game, result: Played | undefined): GameResult | null {
  if (!result) return null;
  if (result.drawn) return 'draw';
  return result.players[0] === first ? 'first' : 'second';
}

function describeBracket({ entrants }: Plan, { findWinner }: Progress): Schedule['bracket'] {
  const bracket = seedBracket(entrants);
  const name = (entrant: number | undefined): string | null =>
    entrant === undefined ? null : entrants[entrant].name;
  return {
    seeds: bracket.seeds.map((entrant) => entrants[entrant].name),
    slots: runBracket(bracket, findWinner).map((slots) =>
      slots.map(({ upper, lower, bye, winner }) => ({
        players: [name(upper), name(lower)],
        bye,
        winner: name(winner),
      })),
    ),
  };
}
