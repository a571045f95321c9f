import type { Diagnostics } from '../../../core/diagnostics.ts';
import type { About } from '../../../core/kind.ts';
import { targetsFor } from '../../../core/targets/target.ts';
import type { Sheet } from '../../../files/sheet.ts';
import type { Source } from '../../../files/source.ts';
import { countColumns, type Header } from '../../../files/table.ts';
import type { Board } from '../../model/board.ts';
import { BOARD_METRICS, type Design } from '../../model/design.ts';
import { placeEffect } from '../../model/effects.ts';
import { DEFAULTS, LIMITS } from '../../model/limits.ts';
import { withPlacements } from '../../model/placements.ts';
import { compile } from '../../play/compile.ts';
import type { BoardFlags } from '../flags.ts';
import { resolveBrief } from './brief.ts';
import { checkCards, toDecks } from './decks.ts';
import { placeTags, toColours } from './tags.ts';
import { readDocument } from './document.ts';
import type { Draft } from './draft.ts';
import { readPhrase } from './effect-fields.ts';
import { refuseEndless } from './endless.ts';
import { layOut, listLaidOut } from './layout.ts';
import { isPairList, readPairs } from './pairs.ts';
import { checkNamedDice, resolveRules } from './rules.ts';
import type { Settings } from './settings.ts';
import { warnIfBrief } from './shared-brief.ts';
import { findBoardHeader, readSpreadsheet, type Column } from './spreadsheet.ts';
import { countsItsRows, looksLikeText, readText } from './text.ts';
import { readVariants } from './variants.ts';
import { warnAbout, warnOfJumpsToZero, warnOfUnfitColumns } from './warnings.ts';

export interface BoardFile {
  about: About;
  /** Missing if the file has errors. */
  design?: Design;
}

export function isBoard(source: Source): boolean {
  if (source.form !== 'lines') return source.tree.type === 'mapping';
  const { sheet } = source;
  return findBoardHeader(sheet) !== undefined || isPairList(sheet) || looksLikeText(sheet);
}

/** Which of the three forms a board of lines is in. A table is known by its header row. */
export function findSheetForm(sheet: Sheet): Header<Column> | 'text' | 'pairs' {
  const header = findBoardHeader(sheet);
  // A title such as "Start here, then climb" names a column by chance, and a comment may name the text form's.
  const isSure = countColumns(header) > 1 && header?.cells[0].written !== '#';
  if (header && (isSure || !countsItsRows(sheet))) return header;
  return isPairList(sheet) ? 'pairs' : 'text';
}

function readDraft(source: Source, flags: BoardFlags, diagnostics: Diagnostics): Draft {
  if (source.form !== 'lines') return readDocument(source, diagnostics);
  const form = findSheetForm(source.sheet);
  if (form === 'pairs') return readPairs(source.sheet, diagnostics);
  if (form === 'text') return readText(source.sheet, flags, diagnostics);
  return readSpreadsheet(source.sheet, form, flags, diagnostics);
}

export function readBoardFile(source: Source, flags: BoardFlags, diagnostics: Diagnostics): BoardFile {
  const draft = readDraft(source, flags, diagnostics);
  const { name, description, author, simulation } = draft.settings;
  const about = { name, description, author };
  if (source.form !== 'lines') warnIfBrief(draft.settings, diagnostics);
  const game = buildGame(draft, flags, diagnostics);
  if (!game) return { about };
  if (source.form === 'lines') warnOfJumpsToZero(draft, diagnostics);

  // The flags for rules are in the board that a variant is laid over, so that it can differ from them too.
  const { players, secondsPerTurn, longWait, brief, target } = flags;
  const overruled = (['players', 'secondsPerTurn', 'longWait'] as const).filter(
    (key) => flags[key] ?? brief?.[key],
  );
  const variants = readVariants(
    { game, draft, ruleNames: Object.keys({ ...draft.settings.rules, ...flags }), overruled },
    (tree, own) =>
      buildGame(
        readDocument({ form: 'yaml', tree }, own),
        { players, secondsPerTurn, longWait, brief, target },
        own,
      ),
    diagnostics,
  );
  if (diagnostics.errorCount > 0) return { about };

  const plan = {
    games: flags.games ?? simulation?.games ?? DEFAULTS.games,
    seed: flags.seed ?? simulation?.seed ?? DEFAULTS.seed,
    maxRounds: flags.maxRounds ?? simulation?.maxRounds ?? DEFAULTS.maxRounds,
  };
  const maxRolls = flags.maxRolls ?? (flags.games ? DEFAULTS.maxRollsWithGamesFlag : DEFAULTS.maxRolls);
  return {
    about,
    design: {
      ...game,
      simulation: plan,
      maxRolls,
      exact: flags.exact ?? 'auto',
      quick: flags.quick === 'true',
      variants,
    },
  };
}

function buildGame(
  draft: Draft,
  flags: BoardFlags,
  diagnostics: Diagnostics,
): Pick<Design, 'board' | 'brief' | 'targets'> | undefined {
  const { players, brief } = resolveBrief(draft.settings, flags.brief ?? {}, flags);
  const board = buildBoard(draft, players, flags, diagnostics);
  if (!board) return undefined;
  const shared = (flags.brief?.targets ?? []).map(({ metric, min, max }) => ({ metric, min, max }));
  const targets = [
    ...targetsFor(BOARD_METRICS, draft.settings.targets, flags.target, diagnostics),
    ...shared.map((target) => ({ ...target, source: 'brief' as const })),
  ];
  return { board, brief, targets };
}

function buildBoard(
  draft: Draft,
  players: number,
  flags: BoardFlags,
  diagnostics: Diagnostics,
): Board | undefined {
  const { settings } = draft;
  const squares = flags.squares ?? resolveSize(settings, diagnostics);
  const decks = toDecks(settings.decks ?? []);
  const rules = resolveRules(settings, flags, { squares, decks }, diagnostics);
  const colours = toColours(settings.colours, draft.colours, squares, diagnostics);
  const labels = placeTags('label', draft.labels, [rules.start, squares], diagnostics);
  checkCards(settings.decks ?? [], { squares, rules, colours }, diagnostics);

  // One phrase for many squares is one mistake.
  const wrong = new Set<string>();
  const phrased = draft.phrases.flatMap((phrase) => {
    const key = `${phrase.line} ${phrase.text}`;
    const effect = wrong.has(key) ? undefined : readPhrase(phrase, rules.start, diagnostics);
    if (!effect) wrong.add(key);
    return effect ? { ...placeEffect(phrase.square, effect), line: phrase.line } : [];
  });
  const placements = [...draft.placements, ...phrased];
  const layout = layOut(placements, { squares, rules, decks }, diagnostics);
  checkNamedDice(placements, rules, diagnostics);
  if (diagnostics.errorCount > 0) return undefined;

  const board = withPlacements(
    {
      squares,
      columns: settings.columns?.value,
      players,
      decks,
      colours,
      labels: labels.length > 0 ? Object.fromEntries(labels) : undefined,
      rules,
    },
    listLaidOut(layout),
  );
  const compiled = compile(board);
  refuseEndless(compiled, layout, settings.decks?.[0]?.line, diagnostics);
  if (diagnostics.errorCount > 0) return undefined;
  warnAbout(compiled, layout, diagnostics);
  warnOfUnfitColumns(board, settings.columns?.line, diagnostics);
  for (const { name, line } of settings.decks ?? []) {
    const message = `nothing draws from the deck ${name}; put "draw ${name}" on a square, or "deck: ${name}" in the rules`;
    if (!compiled.decks.has(name)) diagnostics.warning('unused-deck', message, line);
  }
  return board;
}

function resolveSize(settings: Settings, diagnostics: Diagnostics): number {
  // After a mistake in the size, the largest board is assumed, so that no jump is blamed for it.
  if ('squares' in settings) return settings.squares ?? LIMITS.squares.max;
  const message = `the file gives no size, so the board has ${DEFAULTS.squares} squares; set squares to say so, or to change it`;
  diagnostics.warning('assumed-size', message);
  return DEFAULTS.squares;
}
