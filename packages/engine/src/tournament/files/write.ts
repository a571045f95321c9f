import Papa from 'papaparse';
import { toDocument as toBoardDocument } from '../../board/files/write/settings.ts';
import { Diagnostics } from '../../core/diagnostics.ts';
import { FormError } from '../../core/kind.ts';
import { MAX_FILE_BYTES } from '../../core/limits.ts';
import { parseSource } from '../../files/source.ts';
import { changed, filled, writeJson, writeYaml, type Value, type Values } from '../../files/write.ts';
import { DEFAULTS, isElimination, type Entrant, type Plan, type Played } from '../model.ts';
import { listGames } from '../rounds.ts';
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
      : [writeYaml(document, { tieBreaks: 'flow' }) + (document.results ? '' : placeForResults(file.plan))];
  const text = layouts.find((each) => new TextEncoder().encode(each).length <= MAX_FILE_BYTES);
  if (text && parseSource(text, new Diagnostics())) return text;
  throw new FormError(`as ${form} this tournament would be too large to read back; keep the file as it is`);
}

function placeForResults({ format }: Plan): string {
  const round = format === 'swiss' ? ', round: 1' : '';
  const draw = isElimination(format) ? '' : `  # - { draw: [NAME, NAME]${round} }\n`;
  return `results:\n  # - { winner: NAME, loser: NAME${round} }\n${draw}`;
}

function toDocument({ about, plan, targets }: TournamentFile & { plan: Plan }): Values {
  const {
    format,
    entrants,
    results,
    drawSeed,
    byes,
    board,
    games,
    seed,
    legs,
    rounds,
    thirdPlace,
    points,
    tieBreaks,
  } = plan;
  return filled({
    kind: 'tournament',
    ...about,
    format,
    legs,
    rounds,
    thirdPlace,
    points: filled({ ...points }),
    tieBreaks,
    ...changed({ drawSeed, byes }, DEFAULTS),
    board: board && toBoardDocument({ board }),
    simulation: changed({ games, seed }, DEFAULTS),
    targets: Object.fromEntries(targets.map(({ metric, min, max }) => [metric, filled({ min, max })])),
    entrants: entrants.map(writeEntrant),
    withdrawn: listWithdrawn(entrants),
    results: results.map((result) => writeResult(result, entrants)),
  });
}

/** In the order in which they left. */
export function listWithdrawn(entrants: readonly Entrant[]): Value[] {
  return entrants
    .filter(({ withdrawn }) => withdrawn)
    .sort((a, b) => (a.withdrawn ?? 0) - (b.withdrawn ?? 0))
    .map(writeLeaver);
}

export function writeLeaver({ name, bye }: Pick<Entrant, 'name' | 'bye'>): Value {
  return bye ? { name, bye } : name;
}

export function writeEntrant({ name, rating, joins }: Entrant): Value {
  const extras = filled({ rating: rating === DEFAULTS.rating ? undefined : rating, joins });
  return Object.keys(extras).length > 0 ? { name, ...extras } : name;
}

export function writeResult(
  { players, drawn, forfeit, score, round }: Played,
  entrants: readonly Entrant[],
): Values {
  const [winner, loser] = players.map((index) => entrants[index].name);
  const outcome = drawn
    ? { draw: [winner, loser] }
    : forfeit === 'both'
      ? { forfeit: [winner, loser] }
      : { winner, loser, forfeit: forfeit && true };
  return filled({ ...outcome, score: score?.join('-'), round });
}

/** A row for each game and bye that is known. No cell is like 1-0, which a spreadsheet takes for a date. */
export function writeSchedule(rounds: readonly Round[], form: 'csv' | 'tsv'): string {
  const hasScores = rounds.some(({ scores }) => scores);
  const noScore = hasScores ? ['', ''] : [];
  const rows = rounds.flatMap((round, index) => [
    ...listGames(round).map(({ board, players, outcome, forfeit, score }) => {
      const [first, second] = players.map(escapeFormula);
      const winner = outcome && { first, second, draw: '', neither: '' }[outcome];
      return [
        index + 1,
        board,
        first,
        second,
        forfeit ? 'forfeit' : winner ? 'win' : outcome,
        winner,
        ...(score ?? noScore),
      ];
    }),
    ...round.byes.map((name) => [index + 1, '', escapeFormula(name), '', 'bye', '', ...noScore]),
  ]);
  const header = [
    'round',
    'game',
    'first',
    'second',
    'result',
    'winner',
    ...(hasScores ? ['first score', 'second score'] : []),
  ];
  const text = `${Papa.unparse([header, ...rows], { delimiter: form === 'csv' ? ',' : '\t', newline: '\n' })}\n`;
  // Excel reads UTF-8 only after a byte-order mark, which plain ASCII can do without.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

/** Disarms a formula at the start of a name, and wherever a spreadsheet with another separator would start a cell. */
function escapeFormula(name: string): string {
  return name.replace(/(^|[,;])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
}
