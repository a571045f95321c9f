import type { GameKind } from '../core/kind.ts';
import { analyzeTournament, judgeTournament, TOURNAMENT_METRICS } from './analysis/analyze.ts';
import { checkSchedule, salvageSchedule } from './analysis/schedule.ts';
import { headline, overview, summarizeTournament, type TournamentSummary } from './describe.ts';
import { describeImpact, describeTournamentDiff, tournamentChanges, type TournamentDiff } from './diff.ts';
import { isTournament, readTournamentFile } from './files/read.ts';
import { DOCUMENT, TOURNAMENT_FLAGS, type TournamentFlags } from './files/settings.ts';
import { TOURNAMENT_FORMS, writeSchedule, writeTournament, type TournamentForm } from './files/write.ts';
import type { TournamentResult } from './schema.ts';

export const tournamentKind: GameKind<TournamentResult, TournamentFlags, TournamentSummary, TournamentDiff> =
  {
    name: 'tournament',
    noun: 'tournament',
    schema: {
      description: 'A tournament: its entrants, its format and the results so far.',
      ...DOCUMENT.schema,
      required: ['entrants'],
    },
    forms: TOURNAMENT_FORMS,
    flags: { heading: 'Tournaments (beats the file):', file: TOURNAMENT_FLAGS },
    metrics: TOURNAMENT_METRICS,
    findKey: DOCUMENT.keyFor,
    recognises: isTournament,
    analyze(source, flags, diagnostics) {
      const { about, plan, partialPlan = plan, targets } = readTournamentFile(source, flags, diagnostics);
      const tournament = plan && analyzeTournament(plan, diagnostics);
      if (!tournament) {
        const schedule = partialPlan && salvageSchedule(partialPlan);
        return { about, salvaged: schedule && { schedule } };
      }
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
    summarize: summarizeTournament,
    diff: (before, after) => ({ tournament: tournamentChanges(before.tournament, after.tournament) }),
    describeDiff: describeTournamentDiff,
    unchanged: 'The entrants, format and results are unchanged.',
    describeImpact,
  };
