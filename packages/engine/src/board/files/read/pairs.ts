// A board as a bare list of jumps, `4 14`, perhaps in groups that each start with their count.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatList, pluralize, quote } from '../../../core/prose.ts';
import { noteTitle } from '../../../files/margins.ts';
import { filledCells, rejoinCells, type Line, type Sheet } from '../../../files/sheet.ts';
import { placeJump, type Jump } from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import { toDraft, warnIfAgainstHeading, type Draft, type DraftPlacement } from './draft.ts';
import { readDestination, squareField } from './jump-fields.ts';
import { SKIP_CODE } from './marks.ts';
import { readSheetSettings, SIZE_FIELDS } from './settings.ts';
import { valuesIn } from './text.ts';

type Item = Line &
  ({ type: 'pair'; from: string; to: string } | { type: 'count'; count: number } | { type: 'words' });

/** `4 -> 14`, `4 to 14`, `4:14` or `4-14`. In `4 -3` the sign belongs to the number. */
const ARROW = /(?<=^ {0,20}\d{1,5})(?: ?(?:->|=>|→|to|[:=]) ?|-| - )(?=[\d+-])/i;

function toItem(row: Line): Item {
  const values = valuesIn(row.text.replace(ARROW, ' '));
  const isNumbers = values.every((value) => /^[+−-]?\d+([.,]0)?$/.test(value));
  if (isNumbers && values.length === 2) return { ...row, type: 'pair', from: values[0], to: values[1] };
  if (isNumbers && values.length === 1) return { ...row, type: 'count', count: parseInt(values[0]) };
  return { ...row, type: 'words' };
}

/**
 * The text form is two numbers a line too, and one that is cut short no longer counts its rows. So the lines are
 * jumps only if they could not be the start of a text board: there the second number is a mark, and the first line
 * holds the squares and the players.
 */
export function isPairList(sheet: Sheet): boolean {
  const items = sheet.content.slice(0, 200).map(toItem);
  const pairs = items.flatMap((item) => (item.type === 'pair' ? [[item.from, item.to].map(parseFloat)] : []));
  if (pairs.length === 0 || 4 * pairs.length < items.length) return false;
  if (items.every(({ type, text }) => type !== 'pair' || ARROW.test(text))) return true;
  const [[squares, players], ...rows] = pairs;
  const others = rows.filter(([first, second], index) => second !== 0 && first !== index + 1);
  const jumpLike = others.filter(([, second]) => second > SKIP_CODE || second < 0).length;
  const squareLike = rows.length - others.length;
  if (jumpLike + squareLike > 0) return jumpLike > squareLike;
  const hasCounts = items.some(
    (item, index) =>
      item.type === 'count' &&
      items[index + 1]?.type === 'pair' &&
      leadingRun(items, index + 1).length === item.count &&
      (index > 0 || item.count < pairs.length),
  );
  const couldBeSizes = squares >= LIMITS.squares.min && (players <= LIMITS.players.max || players < squares);
  return hasCounts || !couldBeSizes;
}

export function readPairs(sheet: Sheet, diagnostics: Diagnostics): Draft {
  const all = sheet.content.map(toItem);
  const start = all.findIndex(({ type }) => type !== 'words');
  const items = all.slice(start);
  const draft = toDraft(readSheetSettings(sheet, items[0].line, diagnostics));
  const { settings } = draft;
  const found: string[] = [];
  const jumps: (Jump & DraftPlacement)[] = [];
  let heading: Line | undefined = all[start - 1];

  if (
    heading &&
    filledCells(heading.text).length === 2 &&
    !/:/.test(heading.text) &&
    /[,;\t]/.test(items[0].text)
  ) {
    const message =
      'these columns are not known, so neither is which way the jumps lead; call them "from" and "to"';
    diagnostics.error('missing-column', message, heading.line);
  }

  const setSize = (key: 'squares' | 'players', { count, line }: Item & { type: 'count' }): void => {
    const value = SIZE_FIELDS[key].read(
      { type: 'scalar', text: String(count), line },
      `the number of ${key}`,
      diagnostics,
    );
    const above = key === 'squares' ? settings.squares : settings.players?.max;
    const message = `this line gives ${count} ${key}, but they are set to ${above} above; make them agree`;
    if (value && above && above !== value) diagnostics.error('duplicate-key', message, line);
    if (key === 'squares') settings.squares = value;
    else if (value) settings.players ??= { min: value, max: value };
    found.push(`line ${line} as the number of ${key}`);
  };

  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const { text, line } = item;
    if (item.type === 'pair') {
      const from = squareField.read({ type: 'scalar', text: item.from, line }, 'the square', diagnostics);
      const to = readDestination({ type: 'scalar', text: item.to, line }, from ?? 0, 'its end', diagnostics);
      if (from === undefined || to === undefined) continue;
      jumps.push({ ...placeJump(from, to), line });
      warnIfAgainstHeading({ from, to, line }, heading?.text, diagnostics);
    } else if (item.type === 'words') {
      heading = item;
      const message = `${quote(text)} is not a jump; write its two squares, as in "4 14", or put # before a remark`;
      if (/\d/.test(text) || index === items.length - 1) diagnostics.error('bad-row', message, line);
      else noteTitle(rejoinCells(text), line, diagnostics);
    } else {
      const group = leadingRun(items, index + 1);
      if (group.length === item.count && group[0]?.type === 'words') {
        setSize('players', item);
        index += group.length;
        for (const name of group)
          diagnostics.note(
            'player-name',
            `${quote(name.text.trim())} counts as a player; the name is not kept`,
            name.line,
          );
      } else if (item.count === (group[0]?.type === 'pair' ? group.length : 0)) {
        found.push(`line ${line} as a count of jumps`);
      } else if (
        index === 0 &&
        items.every((each) => each.type !== 'pair' || Math.max(+each.from, +each.to) <= item.count)
      ) {
        setSize('squares', item);
      } else {
        const message = `this line counts ${item.count}, but its group has ${pluralize(group.length, 'line')}; check that the file is whole. To set the size or the players, put "# squares: 100" or "# players: 2" at the top`;
        diagnostics.error('row-count', message, line);
      }
    }
  }
  const [first, ...others] = jumps;
  const couldBeSizes = first?.line === items[0].line && first.to <= LIMITS.players.max && !settings.squares;
  if (couldBeSizes && others.every(({ square, to }) => Math.max(square, to) <= first.square)) {
    const message = `this is read as a slide from ${first.square} to ${first.to}; if it is the squares and the players, write "# squares: ${first.square}" and "# players: ${first.to}" instead`;
    diagnostics.warning('doubtful-row', message, first.line);
  }
  const how = formatList(
    ['each pair of numbers as a square and where it leads', ...found.slice(0, 8)],
    'and',
  );
  diagnostics.note(
    'read-as-pairs',
    `this is read as a list of ${pluralize(jumps.length, 'jump')}: ${how}`,
    items[0].line,
  );
  return { ...draft, placements: [...draft.placements, ...jumps] };
}

/** The items from `start` on that are all of one type. Each count stands alone. */
function leadingRun(items: Item[], start: number): Item[] {
  let end = start;
  while (end < items.length && items[end].type === items[start].type && items[end].type !== 'count') end++;
  return items.slice(start, end);
}
