import { readBoardFile } from '../../board/files/read/read.ts';
import { DOCUMENT as BOARD_DOCUMENT } from '../../board/files/read/settings.ts';
import type { Board } from '../../board/model/board.ts';
import type { Diagnostics } from '../../core/diagnostics.ts';
import type { About } from '../../core/kind.ts';
import { targetsFor, type Target } from '../../core/targets/target.ts';
import { nearest } from '../../files/nearest.ts';
import type { Source } from '../../files/source.ts';
import type { Mapping } from '../../files/tree.ts';
import { TOURNAMENT_METRICS, type TournamentMetric } from '../analysis/analyze.ts';
import { DEFAULTS, isElimination, isRoundRobin, resolvePoints, type Format, type Plan } from '../model.ts';
import { markWithdrawn, resolveEntrants } from './entrants.ts';
import { resolveResults } from './results.ts';
import { DOCUMENT, type Settings, type TournamentFlags } from './settings.ts';
import { isTournamentSheet, readSpreadsheet } from './spreadsheet.ts';

export interface TournamentFile {
  about: About;
  /** Missing if the file has errors. */
  plan?: Plan;
  /** In place of `plan`, if the only errors are the names in `results` or `withdrawn`. It leaves those lines out. */
  partialPlan?: Plan;
  targets: Target<TournamentMetric>[];
}

/** A document with a mistyped key goes to the kind that more of its keys belong to, to get that kind's advice. */
export function isTournament(source: Source): boolean {
  if (source.form === 'lines') return isTournamentSheet(source.sheet);
  const keys = source.tree.type === 'mapping' ? source.tree.entries.map(({ key }) => key) : [];
  if (keys.some((key) => DOCUMENT.keyFor(key) === 'entrants')) return true;
  const own = keys.filter((key) => !['board', undefined].includes(DOCUMENT.keyFor(key)));
  const slips = keys.slice(0, 100).filter((key) => nearest(key, ['entrants']));
  // `players: 8` is a likely mistake for `entrants: 8`.
  const boards = keys.filter((key) => !['players', undefined].includes(BOARD_DOCUMENT.keyFor(key)));
  return own.length + slips.length > boards.length;
}

function readSettings(source: Source, diagnostics: Diagnostics): Settings {
  if (source.form === 'lines') return readSpreadsheet(source.sheet, diagnostics);
  const settings = DOCUMENT.read(source.tree, 'a tournament', diagnostics) ?? {};
  const message = 'a tournament needs entrants; list them, as in "entrants: [Aino, Eero]", or give a number';
  if (!('entrants' in settings)) diagnostics.error('missing-key', message, source.tree.line);
  return settings;
}

export function readTournamentFile(
  source: Source,
  flags: TournamentFlags,
  diagnostics: Diagnostics,
): TournamentFile {
  const settings = readSettings(source, diagnostics);
  const { name, description, author, simulation } = settings;
  const about = { name, description, author };
  const targets = targetsFor(TOURNAMENT_METRICS, settings.targets, flags.target, diagnostics);
  const format = flags.format ?? ('format' in settings ? settings.format?.value : DEFAULTS.format);
  const board = settings.board && readInnerBoard(settings.board, flags, diagnostics);
  const entrants =
    settings.entrants && resolveEntrants(settings.entrants, format, settings.legs?.value, diagnostics);
  if (format) checkOptions(settings, format, diagnostics);
  const isSoundSoFar = diagnostics.errorCount === 0;
  const results = entrants && resolveResults(settings.results ?? [], entrants, diagnostics);
  const field = entrants && markWithdrawn(entrants, settings.withdrawn ?? [], diagnostics);
  if (!format || !field || !results || !isSoundSoFar) return { about, targets };

  const plan: Plan = {
    format,
    entrants: field,
    results,
    legs: settings.legs?.value,
    rounds: settings.rounds?.value,
    thirdPlace: settings.thirdPlace?.value,
    points: settings.points?.value,
    tieBreaks: [...new Set(settings.tieBreaks)],
    drawSeed: settings.drawSeed ?? DEFAULTS.drawSeed,
    byes: settings.byes ?? DEFAULTS.byes,
    board,
    games: flags.games ?? simulation?.games?.value ?? DEFAULTS.games,
    seed: flags.seed ?? simulation?.seed ?? DEFAULTS.seed,
    budget: flags.games ? DEFAULTS.budgetWithGamesFlag : DEFAULTS.budget,
    lines: {
      format: flags.format ? undefined : settings.format?.line,
      board: settings.board?.line,
      rounds: settings.rounds?.line,
      entrants: settings.entrants?.map(({ line }) => line),
      withdrawn: settings.withdrawn?.map(({ name }) => name.line),
      games: flags.games ? undefined : simulation?.games?.line,
    },
  };
  return diagnostics.errorCount === 0 ? { about, plan, targets } : { about, partialPlan: plan, targets };
}

const OPTION_USES = {
  legs: ['a round robin', isRoundRobin],
  rounds: ['a Swiss', (format) => format === 'swiss'],
  thirdPlace: ['a bracket', (format) => format === 'bracket'],
  points: ['a round robin or a Swiss', (format) => !isElimination(format)],
} satisfies Record<string, [user: string, applies: (format: Format) => boolean]>;

function checkOptions(settings: Settings, format: Format, diagnostics: Diagnostics): void {
  for (const [key, [user, applies]] of Object.entries(OPTION_USES)) {
    const given = settings[key as keyof typeof OPTION_USES];
    const message = `${key} is for ${user}, and does nothing in the format ${format}; remove it, or change the format`;
    if (given?.value && !applies(format)) diagnostics.warning('ignored-key', message, given.line);
  }
  const { win, draw, loss } = resolvePoints(format, settings.points?.value);
  if (win > loss && win >= draw && draw >= loss) return;
  const message = `a win earns ${win}, a draw ${draw} and a loss ${loss}, but a win must earn more than a loss, and a draw must lie between them; set all three`;
  diagnostics.error('bad-points', message, settings.points?.line);
}

const IGNORED_IN_A_BOARD = ['simulation', 'targets', 'variants'];

/** The flags for rules reach the board. Targets are the tournament's. */
function readInnerBoard(tree: Mapping, flags: TournamentFlags, diagnostics: Diagnostics): Board | undefined {
  for (const { key, line } of tree.entries) {
    const known = BOARD_DOCUMENT.keyFor(key);
    const message = `a tournament ignores its board's ${known}; remove this, or set the tournament's own`;
    if (IGNORED_IN_A_BOARD.includes(known ?? '')) diagnostics.warning('ignored-key', message, line);
  }
  const boardFlags = { ...flags, players: { min: 2, max: 2 }, target: undefined, brief: undefined };
  return readBoardFile({ form: 'yaml', tree }, boardFlags, diagnostics).design?.board;
}
