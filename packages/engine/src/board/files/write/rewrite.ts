import { Diagnostics } from '../../../core/diagnostics.ts';
import { FormError } from '../../../core/kind.ts';
import { decode } from '../../../files/decode.ts';
import { dressedLike, listEncodingLosses } from '../../../files/encode.ts';
import { CODE_FENCE, parseSource, type Source } from '../../../files/source.ts';
import { filled, isMap, type Value } from '../../../files/write.ts';
import { boardChanges } from '../../compare/changes.ts';
import type { Board } from '../../model/board.ts';
import { writePlayers, type Design } from '../../model/design.ts';
import type { BoardFlags } from '../flags.ts';
import { findSheetForm, isBoard, readBoardFile, type BoardFile } from '../read/read.ts';
import { editDocument } from './edit-document.ts';
import { editSheet } from './edit-sheet.ts';
import { listLostComments, listUnread } from './losses.ts';
import { isSame, listChangedSettings, toDocument, type Setting, type Writable } from './settings.ts';
import { writeBoard, type BoardForm } from './write.ts';

export interface Rewritten {
  text: string;
  /** What could not be kept. */
  warnings: string[];
}

/**
 * A board's file, edited to hold other effects and to say whatever `flags` said, and otherwise as it was
 * typed. The file must be a sound board under those flags.
 */
export function rewriteBoardFile(original: Uint8Array, edited: Board, given: BoardFlags): Rewritten {
  // A shared brief stays in its own file.
  const flags = { ...given, brief: undefined };
  const typed = decode(original, new Diagnostics()) ?? '';
  const { about, design, source } = parseBoard(typed, flags);
  if (!design || !source) throw new FormError('only a sound board can be rewritten');

  const board = given.brief ? { ...edited, players: design.board.players } : edited;
  const wanted = { ...about, ...design, board };
  const settings = listSettings(design, flags);
  const text = edit(typed, source, design.board, board, settings);
  // People write files in more ways than an edit can foresee, so the reader has the last word.
  if (text === undefined || !holds(text, wanted)) return writeAfresh(wanted, chooseForm(source));

  const warnings = listLostComments(typed, source, text).map(
    (comment) => `a comment went with what it stood beside: ${comment}`,
  );
  return { text: dressedLike(original, text), warnings };
}

export interface EditedFile {
  bytes: Uint8Array;
  form: BoardForm;
  /** The form is not the original's, so the original's name may not suit it. */
  isConverted: boolean;
  /** What could not be kept, in a sentence each. */
  losses: string[];
}

/**
 * A sound board's file, edited to hold all of `wanted`, and otherwise as it was typed: the same bytes if nothing
 * differs. With no `original`, or for another `form`, it is written afresh, as YAML if the form cannot hold it.
 * @example
 * const { about, design } = readBoard(bytes);
 * editBoardFile(bytes, { ...about, ...design, name: 'Winter' }).losses; // []
 */
export function editBoardFile(
  original: Uint8Array | undefined,
  wanted: Writable,
  form?: BoardForm,
): EditedFile {
  if (!original) return { ...writeInForm(wanted, form ?? 'yaml'), isConverted: false };
  const typed = decode(original, new Diagnostics()) ?? '';
  const { about, design, source } = parseBoard(typed, {});
  if (!design || !source) throw new FormError('only a sound board can be rewritten');

  const ownForm = chooseForm(source);
  const isOwnForm = (form ?? ownForm) === ownForm;
  const text = isOwnForm ? editUntilHeld(typed, wanted) : undefined;
  if (text === typed) return { bytes: original, form: ownForm, isConverted: false, losses: [] };
  if (text !== undefined) {
    const losses = listLostComments(typed, source, text).map(
      (comment) => `The comment “${comment}” goes with what it stood beside.`,
    );
    return {
      bytes: new TextEncoder().encode(dressedLike(original, text)),
      form: ownForm,
      isConverted: false,
      losses: [...losses, ...listEncodingLosses(original)],
    };
  }
  const fresh = writeInForm(wanted, form ?? ownForm);
  // A file that the writer made has no layout of its own to lose.
  const isAsWritten = typed === new TextDecoder().decode(writeInForm({ ...about, ...design }, ownForm).bytes);
  return {
    ...fresh,
    isConverted: fresh.form !== ownForm || source.form === 'code',
    losses: [
      ...fresh.losses,
      ...(isAsWritten ? [] : ['The file is written afresh, so its own layout and wording are lost.']),
      ...listUnread(typed, source),
      ...listEncodingLosses(original),
    ],
  };
}

/** A new start or preset can change what the untouched lines mean, which a second pass puts right. */
function editUntilHeld(text: string, wanted: Writable, passes = 2): string | undefined {
  const { about, design, source } = parseBoard(text, {});
  if (!design || !source) return undefined;
  const present = { ...about, ...design };
  if (isSame(toComparable(present), toComparable(wanted))) return text;
  if (passes === 0) return undefined;
  const edited = edit(text, source, design.board, wanted.board, listChangedSettings(present, wanted));
  return edited === undefined ? undefined : editUntilHeld(edited, wanted, passes - 1);
}

function writeInForm(file: Writable, form: BoardForm): Omit<EditedFile, 'isConverted'> {
  try {
    return { bytes: new TextEncoder().encode(writeBoard(file, form)), form, losses: [] };
  } catch (error) {
    if (!(error instanceof FormError)) throw error;
    const [reason] = error.message.split('; use ');
    return { ...writeInForm(file, 'yaml'), losses: [`It becomes YAML, since ${reason}.`] };
  }
}

function parseBoard(text: string, flags: BoardFlags): BoardFile & { source?: Source } {
  const diagnostics = new Diagnostics();
  const source = parseSource(text.replace(CODE_FENCE, ''), diagnostics);
  return source && isBoard(source) ? { ...readBoardFile(source, flags, diagnostics), source } : { about: {} };
}

/** A list of pairs and program code have no place for marks or settings, and give undefined. */
function edit(
  text: string,
  source: Source,
  before: Board,
  after: Board,
  settings: Setting[],
): string | undefined {
  if (source.form === 'code') return undefined;
  if (source.form !== 'lines')
    return editDocument(text, source.form === 'json', boardChanges(before, after), settings, {
      before: before.rules.start,
      after: after.rules.start,
    });
  const form = findSheetForm(source.sheet);
  return form === 'pairs' ? undefined : editSheet(source, form, before, after, settings);
}

function listSettings(design: Design, flags: BoardFlags): Setting[] {
  const { board, simulation, targets } = design;
  const { secondsPerTurn, longWait } = design.brief;
  const flagged = (values: Record<string, Setting['value']>, parent?: string): Setting[] =>
    Object.entries(values)
      .filter(([key]) => key in flags)
      .map(([key, value]) => ({ parent, key, value }));
  const limits = targets.map(({ metric, min, max }) => ({
    parent: 'targets',
    key: metric,
    value: filled({ min, max }),
    isInFile: !flags.target?.some((target) => target.metric === metric),
  }));
  return [
    ...flagged({ squares: board.squares, players: writePlayers(design), secondsPerTurn, longWait }),
    ...flagged({ trapRoll: 'again', deck: null, ...board.rules }, 'rules'),
    ...flagged({ ...simulation }, 'simulation'),
    ...limits,
  ];
}

function holds(text: string, wanted: Writable): boolean {
  const { about, design } = parseBoard(text, {});
  return design !== undefined && isSame(toComparable({ ...about, ...design }), toComparable(wanted));
}

/** A variant's keys stay as they were typed, and so follow the board. Of all the orders, only the cards' matters. */
function toComparable(file: Writable): unknown {
  const sort = (value: Value, key = ''): unknown =>
    isMap(value) && key !== 'cards'
      ? Object.keys(value)
          .sort()
          .map((inner) => [inner, sort(value[inner], inner)])
      : value;
  return sort(toDocument({ ...file, variants: file.variants?.map(({ name }) => ({ name, keys: {} })) }));
}

function chooseForm(source: Source): BoardForm {
  if (source.form !== 'lines') return source.form === 'json' ? 'json' : 'yaml';
  const form = findSheetForm(source.sheet);
  if (typeof form === 'string') return form === 'text' ? 'text' : 'csv';
  return form.separator === '\t' ? 'tsv' : 'csv';
}

function writeAfresh(file: Writable, form: BoardForm): Rewritten {
  const lost =
    'the file could not be edited as it stood, so it is written afresh, without its comments and layout';
  try {
    return { text: writeBoard(file, form), warnings: [lost] };
  } catch (error) {
    if (!(error instanceof FormError)) throw error;
    return { text: writeBoard(file, 'yaml'), warnings: [lost, `it is now YAML, since ${error.message}`] };
  }
}
