import { roundTo } from '../../core/statistics/rounding.ts';
import { everybody } from '../formats/pairings.ts';
import {
  isElimination,
  resolvePoints,
  toHundredths,
  type Plan,
  type Played,
  type TieBreak,
} from '../model.ts';
import type { Standing } from '../schema.ts';
import type { DrawnRound, Progress } from './progress.ts';
import { findFate } from './result-book.ts';
import { breakTies, groupByMerit, measureTieBreak, type Encounter, type Scoreboard } from './tie-breaks.ts';

/** Without tie-breaks of its own, a tournament lists those who share a place by these. */
const LISTING_ORDER: TieBreak[] = ['headToHead', 'sonnebornBerger'];

/** A late entrant may yet take a bye's place, so it is not paid before play has begun. */
export function isBegun({ results }: DrawnRound): boolean {
  return results.some((result) => result && !result.isImplied) || !results.includes(undefined);
}

export function buildScoreboard(
  plan: Plan,
  { rounds }: Pick<Progress, 'rounds'>,
): Scoreboard & { totals: Int32Array } {
  const points = toHundredths(resolvePoints(plan.format, isElimination(plan.format) ? {} : plan.points));
  const totals = new Int32Array(plan.entrants.length);
  const encounters = plan.entrants.map((): Encounter[] => []);
  function credit(result: Played, side: 0 | 1): void {
    const { players, score } = result;
    const fate = findFate(result, players[side]);
    totals[players[side]] += points[fate];
    encounters[players[side]].push({
      opponent: players[1 - side],
      fate,
      score: score && [score[side], score[1 - side]],
    });
  }
  for (const round of rounds) {
    for (const result of round.results) if (result) for (const side of [0, 1] as const) credit(result, side);
    if (isBegun(round)) for (const entrant of round.paidByes) totals[entrant] += points.bye;
  }
  return { points, totals, listEncounters: (entrant) => encounters[entrant] };
}

/** For each entrant knocked out, in which round, counting from 1. */
export function findExits({ format }: Plan, { rounds }: Progress): Map<number, number> {
  const exits = new Map<number, number>();
  for (const [index, { results }] of isElimination(format) ? rounds.entries() : []) {
    const losers = results.flatMap(
      (result) => result?.players.filter((each) => findFate(result, each) === 'loss') ?? [],
    );
    for (const loser of losers) if (!exits.has(loser)) exits.set(loser, index + 1);
  }
  return exits;
}

/** Those who are level before any tie-break, the best first. */
function groupByProgress(plan: Plan, progress: Progress, { totals }: Scoreboard): number[][] {
  const { format, entrants } = plan;
  const all = everybody(entrants.length);
  if (!isElimination(format)) {
    // One who has withdrawn keeps their points, but stands behind whoever takes the title.
    const best = Math.max(...all.map((entrant) => (entrants[entrant].withdrawn ? -1 : totals[entrant])));
    const leaders = all.filter((entrant) => !entrants[entrant].withdrawn && totals[entrant] === best);
    return groupByMerit(all, (entrant) => (leaders.includes(entrant) ? Infinity : totals[entrant]));
  }
  // Byes can take a champion through on fewer wins than the runner-up, so a knockout ranks by how long one lasts.
  const exits = findExits(plan, progress);
  const { game, winner } = progress.bracket?.thirdPlace ?? {};
  return groupByMerit(all, (entrant) => {
    const lasted = exits.get(entrant) ?? (entrants[entrant].withdrawn ? progress.roundCount + 1 : Infinity);
    return lasted + (game && entrant === winner ? 0.5 : 0);
  });
}

export function rankEntrants(plan: Plan, progress: Progress): Standing[] {
  const { format, entrants, tieBreaks = [] } = plan;
  const scoreboard = buildScoreboard(plan, progress);
  const { totals } = scoreboard;
  const exits = findExits(plan, progress);
  const byPoints = !isElimination(format);
  const hasScores = plan.results.some(({ score }) => score);
  const listing = tieBreaks.length > 0 ? tieBreaks : LISTING_ORDER;
  const beforeHeadToHead = listing.slice(0, Math.max(0, listing.indexOf('headToHead')));

  function describe(entrant: number, level: ReadonlySet<number>, place: number, shared: boolean): Standing {
    const measure = (tieBreak: TieBreak): number => measureTieBreak(tieBreak, entrant, scoreboard, level);
    const count = (fate: Encounter['fate']): number =>
      scoreboard.listEncounters(entrant).filter((each) => each.fate === fate).length;
    const [scoreFor, scoreDifference] = [measure('scoreFor'), measure('scoreDifference')];
    const { name, withdrawn } = entrants[entrant];
    return {
      name,
      wins: count('win'),
      draws: count('draw'),
      losses: count('loss'),
      place,
      shared,
      points: totals[entrant] / 100,
      headToHead: byPoints && level.size > 1 ? measure('headToHead') / 100 : null,
      sonnebornBerger: byPoints ? measure('sonnebornBerger') / 100 : null,
      ...((format === 'swiss' || tieBreaks.includes('buchholz')) && { buchholz: measure('buchholz') / 100 }),
      ...(hasScores && { scoreFor, scoreAgainst: roundTo(scoreFor - scoreDifference, 3), scoreDifference }),
      ...(withdrawn && { withdrawn: true }),
      outInRound: exits.get(entrant) ?? null,
    };
  }

  const standings: Standing[] = [];
  for (const group of groupByProgress(plan, progress, scoreboard)) {
    // Only games can part those who are still in a knockout.
    const settling = byPoints || exits.has(group[0]) ? tieBreaks : [];
    const levels = breakTies(group, beforeHeadToHead, scoreboard).map((each) => new Set(each));
    for (const equals of breakTies(group, settling, scoreboard)) {
      const place = standings.length + 1;
      const listed = byPoints
        ? breakTies(equals, tieBreaks.length > 0 ? [] : LISTING_ORDER, scoreboard).flat()
        : equals.toSorted((a, b) => totals[b] - totals[a]);
      for (const entrant of listed)
        standings.push(
          describe(
            entrant,
            levels.find((level) => level.has(entrant)) ?? new Set(),
            place,
            equals.length > 1,
          ),
        );
    }
  }
  return standings;
}

/** Those whom the results have not ruled out, and whether the title is already theirs. */
export function findContenders(plan: Plan, progress: Progress): { contenders: number[]; decided: boolean } {
  const { format, entrants, tieBreaks = [] } = plan;
  const { rounds, roundCount } = progress;
  const staying = everybody(entrants.length).filter((entrant) => !entrants[entrant].withdrawn);
  if (isElimination(format)) {
    const exits = findExits(plan, progress);
    const contenders = staying.filter((entrant) => !exits.has(entrant));
    return { contenders, decided: contenders.length <= 1 };
  }

  const scoreboard = buildScoreboard(plan, progress);
  const { win, loss, bye } = scoreboard.points;
  const [least, most] = [[...scoreboard.totals], [...scoreboard.totals]];
  const allow = (entrant: number, low: number, high: number): void => {
    least[entrant] += low;
    most[entrant] += high;
  };
  for (const round of rounds) {
    for (const entrant of round.games.filter((_, game) => !round.results[game]).flat())
      allow(entrant, loss, win);
    if (!isBegun(round)) for (const entrant of round.paidByes) allow(entrant, bye, bye);
  }
  for (const entrant of staying) {
    const undrawn = roundCount - Math.max(rounds.length, (entrants[entrant].joins ?? 1) - 1);
    allow(entrant, undrawn * Math.min(loss, bye), undrawn * Math.max(win, bye));
  }
  const lead = Math.max(...staying.map((entrant) => least[entrant]));
  const contenders = staying.filter((entrant) => most[entrant] >= lead);
  if (rounds.length === roundCount && rounds.every(({ results }) => !results.includes(undefined)))
    return { contenders: breakTies(contenders, tieBreaks, scoreboard)[0], decided: true };
  // A tie-break may hang on the games of others.
  const isShared = tieBreaks.length === 0 && contenders.every((entrant) => least[entrant] === most[entrant]);
  return { contenders, decided: contenders.length <= 1 || isShared };
}
