import type { GameKind } from '../core/kind.ts';
import type { TournamentResult } from '../schema.ts';
import { analyzeTournament } from './analysis.ts';
import { judgeTournament } from './metrics.ts';
import { headline, overview } from './overview.ts';
import { isTournament, readTournamentFile } from './read/read.ts';
import { DOCUMENT } from './read/settings.ts';
import { scheduleOf } from './schedule.ts';
import { summarizeTournament } from './summary.ts';
import { writeSchedule } from './write-schedule.ts';
import { TOURNAMENT_FORMS, writeTournament, type TournamentForm } from './write.ts';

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
    const schedule = plan && scheduleOf(plan, diagnostics);
    if (!schedule) return undefined;
    return form === 'csv' || form === 'tsv'
      ? writeSchedule(schedule.rounds, form)
      : writeTournament({ ...file, plan }, form);
  },
  headline,
  overview,
  summarize: (result) => ({ tournament: summarizeTournament(result) }),
};
