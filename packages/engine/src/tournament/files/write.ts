import Papa from 'papaparse';
import { toDocument as toBoardDocument } from '../../board/files/write/settings.ts';
import { Diagnostics } from '../../core/diagnostics.ts';
import { FormError } from '../../core/kind.ts';
import { MAX_FILE_BYTES } from '../../core/limits.ts';
import { parseSource } from '../../files/source.ts';
import { changed, filled, writeJson, writeYaml, type Values } from '../../files/write.ts';
import { DEFAULTS, isRoundRobin, type Plan } from '../model.ts';
import type { Round } from '../schema.ts';
import type { TournamentFile } from './read.ts';

export const TOURNAMENT_FORMS = ['yaml', 'json', 'csv', 'tsv'] as const;
export type TournamentForm = (typeof TOURNAMENT_FORMS)[number];

/** A document that reads back as the same tournament. The results come last, where it is easy to add more. */
export function writeTournament(file: TournamentFile & { plan: Plan }, form: 'yaml' | 'json'): string {
  const document = toDocument(file);
  const withResults = { ...document, results: document.results ?? [] };
  const layouts =
    form === 'json'
      ? [writeJson(withResults), JSON.stringify(withResults)]
      : [writeYaml(document) + (document.results ? '' : placeForResults(file.plan))];
  const text = layouts.find((each) => new TextEncoder().encode(each).length <= MAX_FILE_BYTES);
  if (text && parseSource(text, new Diagnostics())) return text;
  throw new FormError(`as ${form} this tournament would be too large to read back; keep the file as it is`);
}

function placeForResults({ format }: Plan): string {
  const draw = isRoundRobin(format) ? '  # - { draw: [NAME, NAME] }\n' : '';
  return `results:\n  # - { winner: NAME, loser: NAME }\n${draw}`;
}

function toDocument({ about, plan, targets }: TournamentFile & { plan: Plan }): Values {
  const { format, entrants, results, drawSeed, byes, board, games, seed } = plan;
  return filled({
    kind: 'tournament',
    ...about,
    format,
    ...changed({ drawSeed, byes }, DEFAULTS),
    board: board && toBoardDocument({ board }),
    simulation: changed({ games, seed }, DEFAULTS),
    targets: Object.fromEntries(targets.map(({ metric, min, max }) => [metric, filled({ min, max })])),
    entrants: entrants.map(({ name, rating }) => (rating === DEFAULTS.rating ? name : { name, rating })),
    results: results.map(({ players, drawn }): Values => {
      const [winner, loser] = players.map((index) => entrants[index].name);
      return drawn ? { draw: [winner, loser] } : { winner, loser };
    }),
  });
}

/** A row for each game and bye that is known. A result is a word, because a spreadsheet takes 1-0 for a date. */
export function writeSchedule(rounds: readonly Round[], form: 'csv' | 'tsv'): string {
  const rows = rounds.flatMap(({ games, outcomes, byes }, round) => [
    ...games.map((pair, game) => {
      const [first, second] = pair.map(escapeFormula);
      const outcome = outcomes[game];
      const winner = outcome && { first, second, draw: '' }[outcome];
      return [round + 1, game + 1, first, second, winner ? 'win' : outcome, winner];
    }),
    ...byes.map((name) => [round + 1, '', escapeFormula(name), '', 'bye', '']),
  ]);
  const header = ['round', 'game', 'first', 'second', 'result', 'winner'];
  return `${Papa.unparse([header, ...rows], { delimiter: form === 'csv' ? ',' : '\t', newline: '\n' })}\n`;
}

/** Disarms a formula at the start of a name, and wherever a spreadsheet with another separator would start a cell. */
function escapeFormula(name: string): string {
  return name.replace(/(^|[,;])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
}
