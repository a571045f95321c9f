import { Diagnostics } from '../src/core/diagnostics.ts';
import { analyzeTournament } from '../src/tournament/analysis/analyze.ts';
import { checkSchedule } from '../src/tournament/analysis/schedule.ts';

const nameOf = (index) => (index < 26 ? String.fromCharCode(65 + index) : `P${index + 1}`);
const indexOf = (name) => (name.length === 1 ? name.charCodeAt(0) - 65 : Number(name.slice(1)) - 1);

/** `field` is a count or a list of ratings. Results read `A>B`, `A=B` or with a round `A>B@2`, and the first is on line 1. */
function planOf(format, field, { results = [], ...settings }: Record<string, unknown> = {}) {
  const ratings = typeof field === 'number' ? new Array(field).fill(1500) : field;
  return {
    format,
    entrants: ratings.map((rating, index) => ({ name: nameOf(index), rating })),
    results: (results as string[]).map((result, index) => {
      const [game, round] = result.split('@');
      const [first, second] = game.split(/[>=]/).map(indexOf);
      return {
        players: [first, second] as const,
        drawn: game.includes('='),
        round: Number(round) || undefined,
        line: index + 1,
      };
    }),
    drawSeed: 1,
    byes: 'random' as const,
    games: 1000,
    seed: 1,
    ...settings,
  };
}

function orThrow(run, plan) {
  const diagnostics = new Diagnostics();
  const answer = run(plan, diagnostics);
  if (!answer) throw new Error(JSON.stringify(diagnostics.list()));
  return answer;
}

export const scheduled = (format, field, settings?) =>
  orThrow(checkSchedule, planOf(format, field, settings));
export const analysed = (format, field, settings?) =>
  orThrow(analyzeTournament, planOf(format, field, settings));

export function reported(format, field, settings?) {
  const diagnostics = new Diagnostics();
  analyzeTournament(planOf(format, field, settings), diagnostics);
  return diagnostics.list();
}

/** A win for the first mover in every listed game that has no result. */
export const openGamesWon = ({ rounds }) =>
  rounds.flatMap(({ games, outcomes }) =>
    games.filter((_, at) => !outcomes[at]).map((game) => game.join('>')),
  );
