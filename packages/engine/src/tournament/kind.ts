import type { GameKind } from '../core/kind.ts';
import type { TournamentResult } from '../schema.ts';
import { analyzeTournament } from './analysis/analyze.ts';
import { judgeTournament } from './analysis/metrics.ts';
import { checkSchedule } from './analysis/schedule.ts';
import { headline, overview, summarizeTournament } from './describe.ts';
import { isTournament, readTournamentFile } from './files/read.ts';
import { DOCUMENT } from './files/settings.ts';
import { TOURNAMENT_FORMS, writeSchedule, writeTournament, type TournamentForm } from './files/write.ts';

export const tournamentKind: GameKind<TournamentResult> = {
  name: 'tournament',
  schema: {
    description: 'A tournament: its entrants, its format and the results so far.',
    ...DOCUMENT.schema,
    required: ['entrants'],
  },
  forms: TOURNAMENT_FORMS,
  recognises: isTournament,
  analyze(source, flags, diagnostics) {
    const { about, plan, targets } = readTournamentFile(source, flags, diagnostics);
    const tournament = plan && analyzeTournament(plan, diagnostics);
    if (!tournament) return { about };
    const verdicts = judgeTournament(targets, tournament);
    return { about, body: { kind: 'tournament', status: 'ok', tournament, targets: verdicts } };
  },
  convert(source, form: TournamentForm, flags, diagnostics) {
    const { plan, ...file } = readTournamentFile(source, flags, diagnostics);
    const schedule = plan && checkSchedule(plan, diagnostics);
    if (!schedule) return undefined;
    return form === 'csv' || form === 'tsv'
      ? writeSchedule(schedule.rounds, form)
      : writeTournament({ ...file, plan }, form);
  },
  headline,
  overview,
  summarize: (result) => ({ tournament: summarizeTournament(result) }),
};
