// Entrants with no header: a name on each line, perhaps numbered, perhaps with a rating.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { pluralize, quote } from '../../core/prose.ts';
import { filledCells, type Line, type Sheet } from '../../files/sheet.ts';
import { LIMITS } from '../model.ts';
import { nameField, type DraftEntrant } from './entrants.ts';

/** A few words. Anything more like a sentence, a setting or code keeps a file from being a list. */
const NAME = /^[\p{L}\p{N}'‘’"][\p{L}\p{M}\p{N} '‘’".,&()#/_–-]*$/u;
const MOST_WORDS = 5;
export const PAIRING = /\p{L} (vs?\.?|[-–]) \p{L}/u;
/** Such as `4 to 14`, `17 7 ouch` or `Ladder from 4 to 14`, each of which could pass for a name. */
export const JUMP_IN_WORDS = /^\d+(?: +| *(?:to|[-–]) *)\d+(?: |$)|^(?:ladder|snake|slide|chute)\D+\d+\D+\d/i;
const BULLET = /^(?:[-*•–]|\d{1,4}[.)]?)(?: +|$)/;
const RATING = /^(.*?)[ ,]+\(?(0|[1-9]\d\d|[1-3]\d{3})\)?$/;

interface Listed extends Line {
  name: string;
  rating?: number;
}

function parseLine({ text, line }: Line): Listed | undefined {
  const cells = filledCells(text.replace(/\s#(\s.*|$)/, ''));
  // `Virtanen, Aino` is one name, but `Aino,Oulu` is a row of some table.
  const isOneName = /\p{L}, \p{L}/u.test(text);
  const words = cells.filter((cell) => /\p{L}/u.test(cell));
  if (words.length !== 1 && !(words.length === 2 && isOneName)) return undefined;
  const before = cells.slice(0, cells.indexOf(words[0]));
  const after = cells.slice(cells.indexOf(words.at(-1) ?? '') + 1);
  const whole = [words.join(', ').replace(BULLET, ''), ...after].join(' ');
  const [, name = whole, rating] = RATING.exec(whole) ?? [];
  const isSound =
    NAME.test(name) &&
    name.split(' ').length <= MOST_WORDS &&
    name.length <= LIMITS.nameLength &&
    !/\p{Ll}{4}\.$/u.test(name);
  if (!isSound || before.length > 1 || after.length > (rating ? 1 : 0)) return undefined;
  return { text: words.join(', '), line, name, rating: rating === undefined ? undefined : Number(rating) };
}

/** The list, below any title. A title is set off by a blank line or a colon, or is the header of rated rows. */
function findList({ content }: Sheet): Listed[] | undefined {
  if (content.length > 10 * LIMITS.entrants.max) return undefined;
  const lines = content.map(parseLine);
  const isDense = (from: number): boolean =>
    content[content.length - 1].line - content[from].line === content.length - 1 - from;
  const titleCount = [0, 1, 2, 3].findLast((count) => {
    if (count === 0) return true;
    if (count + 2 > content.length) return false;
    const isSetOff =
      content[count].line > content[count - 1].line + 1 && isDense(count) && content.length - count > count;
    const areRated = lines.slice(count).every((each) => each?.rating !== undefined);
    return isSetOff || (!lines[count - 1] && (areRated || /:\s*$|^\w+: /.test(content[count - 1].text)));
  });
  const list = lines.slice(titleCount);
  return list.length >= LIMITS.entrants.min && list.every((each) => each !== undefined) ? list : undefined;
}

/** Lines that are all in lower case are more likely notes or code. */
export function isNameList(sheet: Sheet): boolean {
  const { content } = sheet;
  return (
    findList(sheet) !== undefined &&
    !content.every(({ text }) => /^\p{Ll}/u.test(text) || PAIRING.test(text)) &&
    2 * content.filter(({ text }) => JUMP_IN_WORDS.test(text)).length <= content.length
  );
}

/** `top` is the line of the first entrant. */
export function readNameList(
  sheet: Sheet,
  diagnostics: Diagnostics,
): { top: number; entrants: DraftEntrant[] } {
  const list = findList(sheet) ?? [];
  // One number among plain names, as in `Class 2024`, is part of the name.
  const areRated = 2 * list.filter(({ rating }) => rating !== undefined).length >= list.length;
  const areNumbered = list.every(({ text }) => BULLET.test(text));
  const entrants = list.flatMap(({ text, line, name, rating }) => {
    const typed = areNumbered ? text.replace(BULLET, '') : text;
    const isRated = rating !== undefined && (areRated || !typed.includes(String(rating)));
    const cut = isRated ? typed.slice(0, typed.indexOf(name) + name.length) : typed;
    const read = nameField.read({ type: 'scalar', text: cut, line }, 'the name', diagnostics);
    return read === undefined ? [] : [{ name: read, rating: (isRated && rating) || undefined, line }];
  });
  const top = list[0]?.line ?? 1;
  const message = `this is read as a list of ${pluralize(entrants.length, 'entrant')}${areRated ? ' and their ratings' : ''}, from ${quote(entrants[0]?.name ?? '')} on; to be sure of that, put the header "${areRated ? 'name,rating' : 'name'}" above the first`;
  diagnostics.note('read-as-entrants', message, top);
  return { top, entrants };
}
