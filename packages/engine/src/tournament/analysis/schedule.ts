// Writes down who plays whom, by name, as a result holds it.
import { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import { isBye, seedBracket, type BracketPlace } from '../formats/bracket.ts';
import { splitField, type Game } from '../formats/pairings.ts';
import { neverMeet, tableColours } from '../formats/round-robin.ts';
import { isElimination, isRoundRobin, resolvePoints, type Plan, type Played } from '../model.ts';
import type { BracketSlot, GameResult, Round, Schedule } from '../schema.ts';
import { checkProgress, trackUsableResults } from './check.ts';
import type { DrawnRound, Progress } from './progress.ts';

/** Gives undefined after reporting results that do not fit. */
export function checkSchedule(plan: Plan, diagnostics: Diagnostics): Schedule | undefined {
  const progress = checkProgress(plan, diagnostics);
  return progress && buildSchedule(plan, progress, diagnostics);
}

/** The schedule with those of the results that fit it. Undefined if not even the entrants make one. */
export function salvageSchedule(plan: Plan): Schedule | undefined {
  const unheard = new Diagnostics();
  // A name more or less can leave a bracket no bye for a late entrant. It is then drawn without them.
  const drawn = plan.entrants.filter(({ joins }) => !joins || plan.format !== 'bracket');
  if (drawn.length < 2 || !checkProgress({ ...plan, entrants: drawn, results: [] }, unheard))
    return undefined;
  return buildSchedule(plan, trackUsableResults(plan), unheard);
}

export function buildSchedule(plan: Plan, progress: Progress, diagnostics: Diagnostics): Schedule {
  const { format, entrants, drawSeed, byes, legs = 1, tieBreaks = [] } = plan;
  const { rounds, roundCount, gameCount, byeCount, bracket } = progress;
  const name = (entrant: number): string => entrants[entrant].name;
  const { starters } = splitField(entrants);
  const unmet = isRoundRobin(format) ? neverMeet(rounds, entrants.length) : [];
  const nameSeats = (seats: number[]): string[] => seats.map((seat) => name(starters[seat]));
  const colours = unmet.length > 0 ? tableColours(starters.length) : null;
  if (colours) {
    const pairs = (entrants.length * (entrants.length - 1)) / 2;
    const message = `with ${starters.length} entrants, an even number, the table rotation ends after ${pluralize(starters.length / 2, 'round')} and ${formatInteger(unmet.length)} of the ${formatInteger(pairs)} pairs never meet; everybody meets everybody under format: berger, which shares out the first move, or anchor, in which one entrant always moves first`;
    diagnostics.warning('pairs-never-meet', message, plan.lines?.format);
  }
  const points = resolvePoints(format, plan.points);
  const toSlot = (place: BracketPlace): BracketSlot => {
    const [upper, lower, winner] = [place.upper, place.lower, place.winner].map(
      (entrant = -1) => entrants[entrant]?.name ?? null,
    );
    return { players: [upper, lower], bye: isBye(place), winner };
  };
  return {
    format,
    entrants: entrants.map(({ name, rating, joins, withdrawn }) => ({
      name,
      rating,
      ...(joins && { joins }),
      ...(withdrawn && { withdrawn: true }),
    })),
    ...(legs > 1 && isRoundRobin(format) && { legs }),
    ...((plan.points ?? format === 'swiss') && !isElimination(format) && { points }),
    ...(tieBreaks.length > 0 && { tieBreaks: [...tieBreaks] }),
    drawSeed,
    byes,
    roundCount,
    gameCount,
    byeCount,
    playedCount: rounds.reduce((sum, { results }) => sum + results.filter(Boolean).length, 0),
    rounds: rounds.map((round) => nameRound(round, name)),
    neverMeet: unmet.map(([first, second]) => [name(first), name(second)]),
    colours: colours && [nameSeats(colours[0]), nameSeats(colours[1])],
    bracket: bracket
      ? {
          seeds: seedBracket(entrants).seeds.map(name),
          slots: bracket.rounds.map((places) => places.map(toSlot)),
          ...(bracket.thirdPlace && { thirdPlace: toSlot(bracket.thirdPlace) }),
        }
      : null,
  };
}

function nameRound({ games, results, byes, boards }: DrawnRound, name: (entrant: number) => string): Round {
  const forfeits = results.map((result) =>
    result?.forfeit ? (result.isImplied ? 'withdrawal' : 'entered') : null,
  );
  const scores = results.map((result, index): [number, number] | null => {
    if (!result?.score) return null;
    const [first, second] = result.score;
    return result.players[0] === games[index][0] ? [first, second] : [second, first];
  });
  return {
    games: games.map(([first, second]) => [name(first), name(second)]),
    outcomes: games.map((game, index) => toGameResult(game, results[index])),
    byes: byes.map(name),
    ...(boards && { boards }),
    ...(forfeits.some(Boolean) && { forfeits }),
    ...(scores.some(Boolean) && { scores }),
  };
}

function toGameResult([first]: Game, result: Played | undefined): GameResult | null {
  if (!result) return null;
  if (result.drawn) return 'draw';
  if (result.forfeit === 'both') return 'neither';
  return result.players[0] === first ? 'first' : 'second';
}
