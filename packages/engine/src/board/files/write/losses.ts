// What a person wrote in a board's file that is no part of the board, and so is lost unless an edit keeps it.
import { Lexer } from 'yaml';
import { Diagnostics } from '../../../core/diagnostics.ts';
import type { Source } from '../../../files/source.ts';
import { readTables } from '../../../files/table.ts';
import { findSheetForm, readBoardFile } from '../read/read.ts';
import { COLUMNS } from '../read/spreadsheet.ts';
import { explainNotes } from '../read/word-columns.ts';
import { findSettingKey } from './edit-sheet.ts';

/** The reader's notes on lines that it passes over. */
const UNREAD_CODES = ['title', 'ignored-key', 'ignored-setting', 'skipped-cell', 'empty-row'];

function listComments(text: string, { form }: Source): string[] {
  if (form === 'code') return text.match(/(?<=^|\s)(#|\/\/).*/gm) ?? [];
  if (form !== 'lines') return [...new Lexer().lex(text)].filter((token) => token.startsWith('#'));
  return text.split('\n').flatMap((line) => {
    const isComment = /^\s*#/.test(line) && !findSettingKey(line.trim());
    return isComment ? line.trim() : (/(?<=\S\s+)#\s[^"]*$/.exec(line)?.[0] ?? []);
  });
}

/** The comments of `typed` that `edited` lacks. */
export function listLostComments(typed: string, source: Source, edited: string): string[] {
  const kept = listComments(edited, source).map((comment) => comment.trimEnd());
  return listComments(typed, source)
    .map((comment) => comment.trimEnd())
    .filter((comment) => !(kept.includes(comment) && kept.splice(kept.indexOf(comment), 1)));
}

/** All that a file written afresh would lack, in a sentence each. */
export function listUnread(typed: string, source: Source): string[] {
  const diagnostics = new Diagnostics();
  const { design } = readBoardFile(source, {}, diagnostics);
  const lines = typed.split('\n');
  const passedOver = diagnostics
    .list()
    .flatMap(({ code, line }) => (line && UNREAD_CODES.includes(code) ? lines[line - 1].trim() : []));
  const anchors =
    source.form === 'yaml' ? [...new Lexer().lex(typed)].filter((token) => token.startsWith('&')) : [];
  return [
    ...listUnreadColumns(source, design?.board.decks !== undefined).map(
      (column) => `The column “${column}” is lost.`,
    ),
    ...listLostComments(typed, source, '').map((comment) => `The comment “${comment}” is lost.`),
    ...passedOver.map((line) => `The line “${line}” is lost.`),
    ...anchors.map((anchor) => `The anchor “${anchor}” is lost, and its aliases are spelt out.`),
    ...(source.form === 'code' ? ['The program around the board is lost.'] : []),
  ];
}

function listUnreadColumns(source: Source, hasDecks: boolean): string[] {
  if (source.form !== 'lines') return [];
  const first = findSheetForm(source.sheet);
  if (typeof first === 'string') return [];
  const names = readTables(source.sheet, first, COLUMNS, new Diagnostics()).flatMap((table) =>
    table.header.cells
      .filter(({ column }) => !column || (column === 'effect' && explainNotes(table, hasDecks)))
      .map(({ written }) => written),
  );
  return [...new Set(names)].filter(Boolean);
}
