// Sets the results against the format, to find how far the tournament has come.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { quote } from '../../core/prose.ts';
import { Random } from '../../core/random.ts';
import { bracketPairings, runBracket, seedBracket } from '../formats/bracket.ts';
import { runKnockout } from '../formats/knockout.ts';
import { pairKey, type Decide, type Game, type Pairings } from '../formats/pairings.ts';
import { roundRobin } from '../formats/round-robin.ts';
import { isRoundRobin, type Plan, type Played } from '../model.ts';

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
