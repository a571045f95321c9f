import { everybody } from '../formats/pairings.ts';
import { isRoundRobin, type Plan } from '../model.ts';
import type { Standing } from '../schema.ts';
import type { Progress } from './schedule.ts';

type Score = Pick<Standing, 'wins' | 'draws' | 'losses' | 'points'>;

/** In order of entry. */
export function countScores({ entrants, results }: Plan): Score[] {
  const scores = entrants.map(() => ({ wins: 0, draws: 0, losses: 0 }));
  for (const { players, drawn } of results) {
    scores[players[0]][drawn ? 'draws' : 'wins']++;
    scores[players[1]][drawn ? 'draws' : 'losses']++;
  }
  return scores.map((score) => ({ ...score, points: score.wins + score.draws / 2 }));
}

/** The tie-breaks stand beside a shared place and do not split it: which one counts is the organiser's rule. */
export function rankEntrants(plan: Plan, { outInRound }: Progress): Standing[] {
  const scores = countScores(plan);
  const byPoints = isRoundRobin(plan.format);
  // Byes can take a champion through on fewer wins than the runner-up, so a knockout ranks by how long one lasts.
  const merits = scores.map(({ points }, entrant) =>
    byPoints ? points : (outInRound.get(entrant) ?? Infinity),
  );
  const tieBreaks = computeTieBreaks(plan, scores);
  return everybody(scores.length)
    .map((entrant): Standing => {
      const { wins, draws, losses, points } = scores[entrant];
      const shared = merits.filter((merit) => merit === merits[entrant]).length > 1;
      return {
        name: plan.entrants[entrant].name,
        wins,
        draws,
        losses,
        place: 1 + merits.filter((merit) => merit > merits[entrant]).length,
        shared,
        points,
        headToHead: byPoints && shared ? tieBreaks[entrant].headToHead : null,
        sonnebornBerger: byPoints ? tieBreaks[entrant].sonnebornBerger : null,
        outInRound: outInRound.get(entrant) ?? null,
      };
    })
    .sort((a, b) => a.place - b.place || b.points - a.points);
}

function computeTieBreaks(
  { results }: Plan,
  scores: Score[],
): { headToHead: number; sonnebornBerger: number }[] {
  const tieBreaks = scores.map(() => ({ headToHead: 0, sonnebornBerger: 0 }));
  function credit(entrant: number, opponent: number, points: number): void {
    tieBreaks[entrant].sonnebornBerger += points * scores[opponent].points;
    if (scores[entrant].points === scores[opponent].points) tieBreaks[entrant].headToHead += points;
  }
  for (const { players, drawn } of results) {
    credit(players[0], players[1], drawn ? 0.5 : 1);
    if (drawn) credit(players[1], players[0], 0.5);
  }
  return tieBreaks;
}

/** Those whom the results have not ruled out, and whether the title is already theirs. */
export function findContenders(plan: Plan, progress: Progress): { contenders: number[]; decided: boolean } {
  const entrants = everybody(plan.entrants.length);
  if (!isRoundRobin(plan.format)) {
    const contenders = entrants.filter((entrant) => !progress.outInRound.has(entrant));
    return { contenders, decided: contenders.length === 1 };
  }
  const points = countScores(plan).map((score) => score.points);
  const toPlay = entrants.map(() => 0);
  for (const game of progress.rounds.flatMap(({ games }) => games)) {
    if (!progress.findResult(game)) for (const entrant of game) toPlay[entrant]++;
  }
  const lead = Math.max(...points);
  const contenders = entrants.filter((entrant) => points[entrant] + toPlay[entrant] >= lead);
  return {
    contenders,
    decided: contenders.length === 1 || contenders.every((entrant) => toPlay[entrant] === 0),
  };
}
