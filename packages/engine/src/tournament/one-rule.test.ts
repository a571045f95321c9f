// A pairing that has been shown keeps its round, its sides and its board number, whatever happens in the evening.
import { describe, expect, test } from 'vitest';
import { Diagnostics } from '../core/diagnostics.ts';
import { Random } from '../core/random.ts';
import { analyzeTournament } from './analysis/analyze.ts';
import { checkSchedule } from './analysis/schedule.ts';
import { DEFAULTS, FORMATS, isElimination, isRoundRobin } from './model.ts';
import { findClosingBye, findOpenRound, listGames } from './rounds.ts';

/** Thousands take a minute: `EVENINGS=3000 npm test -- one-rule`. */
const EVENINGS = Number(process.env.EVENINGS ?? 60);

function planEvening(format, random) {
  const count = random.between(2, isRoundRobin(format) ? 6 : 13);
  return {
    ...DEFAULTS,
    format,
    games: 20,
    entrants: Array.from({ length: count }, (_, index) => ({
      name: String(index),
      rating: 1400 + 100 * random.below(4),
    })),
    results: [],
    drawSeed: random.below(1000),
    byes: random.below(2) ? 'spread' : 'random',
    legs: random.between(1, 2),
    rounds: random.between(1, Math.min(6, count - 1 + (count % 2))),
    thirdPlace: random.below(2) === 0,
    tieBreaks: random.below(2) ? ['buchholz', 'headToHead'] : [],
  };
}

const listAll = ({ rounds }) =>
  rounds.flatMap((round, index) =>
    listGames(round).map((game) => ({ ...game, round: index + 1, pair: game.players.map(Number) })),
  );

/** A newcomer in a bracket plays the lowest seed with a bye, who must not have been shown another opponent. */
function hasFreeBye({ bracket }, games) {
  const resting = bracket.slots[0].flatMap(({ bye, winner }) => (bye ? winner : []));
  const lowest = bracket.seeds.findLast((name) => resting.includes(name));
  return lowest !== undefined && games.every(({ players }) => !players.includes(lowest));
}

function goOn(plan, schedule, random) {
  const { format, entrants, results } = plan;
  const games = listAll(schedule);
  const open = games.filter(({ outcome }) => !outcome);
  const luck = random.below(12);
  if (luck === 0 && entrants.length < 16 && (format !== 'bracket' || hasFreeBye(schedule, games))) {
    const joins =
      format === 'bracket' ? 1 : Math.min(schedule.roundCount, findOpenRound(schedule) + random.below(2));
    return {
      ...plan,
      entrants: [...entrants, { name: String(entrants.length), rating: 1400 + 100 * random.below(4), joins }],
    };
  }
  if (luck === 1) {
    const leaver = random.below(entrants.length);
    const shown = format === 'swiss' ? open.filter(({ pair }) => pair.includes(leaver)) : [];
    const forfeits = shown.map(({ pair, round }) => ({
      players: [pair[0] + pair[1] - leaver, leaver],
      forfeit: 'loser',
      round,
    }));
    const bye = random.below(2) ? findClosingBye(schedule, String(leaver)) : undefined;
    const withdrawn = 1 + entrants.filter((each) => each.withdrawn).length;
    return {
      ...plan,
      entrants: entrants.with(leaver, { withdrawn, bye, ...entrants[leaver] }),
      results: [...results, ...forfeits],
    };
  }
  const { pair, round } = open[random.below(open.length)];
  const result = {
    players: random.shuffle(pair),
    round,
    drawn: luck === 2 && !isElimination(format),
    forfeit: { 3: 'loser', 4: 'both' }[luck],
  };
  return { ...plan, results: [...results, result] };
}

describe.each(FORMATS)('%s', (format) => {
  test('no result, late entry or withdrawal moves a pairing, and the evening ends', () => {
    for (let evening = 0; evening < EVENINGS; evening++) {
      const random = Random.stream(evening, format);
      let [plan, shown] = [planEvening(format, random), []];
      for (;;) {
        const diagnostics = new Diagnostics();
        const schedule = checkSchedule(plan, diagnostics);
        const faults = diagnostics
          .list()
          .filter(({ severity, code }) => severity === 'error' || code === 'pairing-moved');
        const now = new Set(
          listAll(schedule ?? { rounds: [] }).map(
            ({ round, board, players }) => `${round} ${board} ${players}`,
          ),
        );
        const moved = shown.filter((pairing) => !now.has(pairing));
        if (faults.length + moved.length > 0)
          expect({ faults, moved }, JSON.stringify(plan)).toEqual({ faults: [], moved: [] });
        if (!findOpenRound(schedule)) break;
        [plan, shown] = [goOn(plan, schedule, random), [...now]];
      }

      const { rounds, playedCount, gameCount, champions, standings, entrants } = analyzeTournament(
        plan,
        new Diagnostics(),
      );
      expect(playedCount, JSON.stringify(plan)).toBe(gameCount);
      const twice = rounds.filter(
        ({ games, byes }) => new Set([...games.flat(), ...byes]).size < 2 * games.length + byes.length,
      );
      const early = listAll({ rounds }).filter(({ pair, round }) =>
        pair.some((each) => round < entrants[each].joins),
      );
      expect([twice, early]).toEqual([[], []]);
      const first = standings.filter(
        ({ place, withdrawn, outInRound }) => place === 1 && !withdrawn && !outInRound,
      );
      expect(champions.toSorted(), JSON.stringify(plan)).toEqual(first.map(({ name }) => name).sort());
    }
  });
});
