import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import { runBracket, seedBracket } from '../formats/bracket.ts';
import type { Game } from '../formats/pairings.ts';
import { neverMeet, tableColours } from '../formats/round-robin.ts';
import { measureShape } from '../formats/shape.ts';
import { isRoundRobin, type Plan, type Played } from '../model.ts';
import type { GameResult, Tournament } from '../schema.ts';
import { trackProgress, type Progress } from './progress.ts';

/** Who plays whom: the part of a result that needs no simulation. */
export type Schedule = Pick<
  Tournament,
  | 'format'
  | 'entrants'
  | 'drawSeed'
  | 'byes'
  | 'roundCount'
  | 'gameCount'
  | 'byeCount'
  | 'playedCount'
  | 'rounds'
  | 'neverMeet'
  | 'colours'
  | 'bracket'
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
    diagnostics.warning(
      'pairs-never-meet',
      `with ${count} entrants, an even number, the table rotation ends after ${pluralize(roundCount, 'round')} and ${formatInteger(unmet.length)} of the ${formatInteger(gameCount + unmet.length)} pairs never meet; use format: anchor, in which everybody meets everybody`,
      plan.lines?.format,
    );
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
