import { Diagnostics } from '../../../core/diagnostics.ts';
import { FormError } from '../../../core/kind.ts';
import { decode } from '../../../files/decode.ts';
import { CODE_FENCE, parseSource, type Source } from '../../../files/source.ts';
import { filled } from '../../../files/write.ts';
import { boardChanges } from '../../compare/changes.ts';
import type { Board } from '../../model/board.ts';
import { writePlayers, type Design } from '../../model/design.ts';
import type { BoardFlags } from '../flags.ts';
import { findSheetForm, isBoard, readBoardFile, type BoardFile } from '../read/read.ts';
import { editDocument } from './edit-document.ts';
import { editSheet } from './edit-sheet.ts';
import { toDocument, type Setting, type Writable } from './settings.ts';
import { writeBoard, type BoardForm } from './write.ts';

export interface Rewritten {
  text: string;
  /** What could not be kept. */
  warnings: string[];
}

/**
 * A board's file, edited to hold other jumps and marks and to say whatever `flags` said, and otherwise as it was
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

  const warnings = commentsIn(typed)
    .filter((comment) => source.form === 'yaml' && !text.includes(comment))
    .map((comment) => `a comment went with what it stood beside: ${comment}`);
  return { text: dressedLike(original, text), warnings };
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
    return editDocument(
      text,
      source.form === 'json',
      boardChanges(before, after),
      settings,
      after.rules.start,
    );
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
  // A variant's keys stay as they were typed, and so follow the board.
  const write = (file: Writable): string => JSON.stringify(toDocument({ ...file, variants: [] }));
  return design !== undefined && write({ ...about, ...design }) === write(wanted);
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

function commentsIn(yaml: string): string[] {
  return (yaml.match(/(?<=^|\s)#.*/gm) ?? []).map((comment) => comment.trimEnd());
}

/** With the original's line ends, and the byte-order mark by which Excel knows UTF-8. */
function dressedLike(original: Uint8Array, text: string): string {
  const mark = original[0] === 0xef && original[1] === 0xbb ? '\ufeff' : '';
  return mark + (original.includes(0x0d) ? text.replaceAll('\n', '\r\n') : text);
}
