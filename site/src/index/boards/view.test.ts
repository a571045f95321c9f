import { DEFAULT_BRIEF } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { madeUpCatalog } from '../../../../test/support/catalogs.ts';
import { FIELDS, toBrief } from './brief.ts';
import { pack, unpack } from './listing.ts';
import { fitAxes, placeDots } from './scatter.ts';
import { profileBoards, rankRows, searchRows, sortRows } from './selection.ts';
import { DEFAULT_VIEW, readView, writeView } from './view.ts';
import { formatSpan } from './wording.ts';

const listed = (count) =>
  madeUpCatalog(count).reports.map(({ id, key, name, board }) => ({ id, key, name, board }));

const rank = (boards, view = DEFAULT_VIEW) => rankRows(profileBoards(boards, view), view);

test('a view survives the address, which holds only what differs from the default', () => {
  const view = {
    ...DEFAULT_VIEW,
    wanted: 22.5,
    seconds: 7.5,
    waiting: 0,
    q: 'a & b',
    players: '2-4',
    sort: 'wait',
    reverse: true,
    page: 3,
    board: ['a/b.txt', 'c'],
  };
  expect(readView(writeView(view))).toEqual(view);
  for (const changes of [{ fairness: 0 }, { unit: 'rounds' }, { unit: 'rounds', wanted: 20, longGames: 0 }])
    expect(readView(writeView({ ...DEFAULT_VIEW, ...changes }))).toEqual({ ...DEFAULT_VIEW, ...changes });
  expect(writeView(readView(''))).toBe('');
});

test.each([
  ['?rounds=35&waiting=3', { rounds: 35, waiting: 3 }],
  ['?fairness=0', { fairness: 0 }],
])('%s is a brief in rounds, with no weight for long games', (search, changes) => {
  expect(toBrief(readView(search))).toEqual({ ...DEFAULT_BRIEF, ...changes });
});

test.each([
  ['players', ['2 to 4', '2-4', ' 2 – 4 ', '2 to 4 players', '２-４', '2,3,4', '2, 3 or 4 players'], '2-4'],
  ['players', ['3', '3-3', '03'], '3'],
  ['players', ['', ' '], null],
  ['players', ['2 to', '4-2', '0', '2-11', '2.5', 'two', '2,4', '2,', '2 3'], undefined],
  ['minutes', ['22.5', '22,5', ' 22.50'], 22.5],
  ['minutes', ['22.', '22,'], 22],
  ['minutes', ['', '.', '0', '-3', '1e3', '1,500', '8-18', '10001'], undefined],
  ['minutes', ['15 minutes', 'About 15', '~15 mins', '15m', '15 minu', '15 min.'], 15],
  ['minutes', ['15 rounds', '15s', '15 ms.x', 'about'], undefined],
  ['rounds', ['about 20 rounds'], 20],
  ['seconds', ['12s', '12 secs', '12 seconds'], 12],
  ['seconds', ['0', '601', '12 min'], undefined],
])('%s reads %j as %j', (name, texts, value) => {
  expect(texts.map(FIELDS[name].parse)).toEqual(texts.map(() => value));
});

test('junk in the address is ignored', () => {
  expect(
    readView('?rounds=0&length=9&fairness=NaN&sort=constructor&size=__proto__&players=99&page=-1&x=%'),
  ).toEqual(DEFAULT_VIEW);
});

test('boards reach the browser with their scores, and no name can end their script element', () => {
  const boards = listed(20);
  Object.assign(boards[0], { name: '</script><!--', key: 'Other Key' });
  boards[0].board.meanRounds = null;
  expect(pack(boards)).not.toContain('<');
  delete boards[1].board.otherCounts;
  boards[1].board.standardWaitRate = null;
  const unpacked = unpack(pack(boards));
  expect(unpacked).toMatchObject(
    boards.map(({ board: { squares, preset, targets, otherCounts }, ...entry }) => ({
      ...entry,
      board: { squares, preset, targets, otherCounts },
    })),
  );
  const view = { ...DEFAULT_VIEW, players: '2-4' };
  const score = (board) => rank([board], view)[0].score.total.value;
  expect(unpacked.map(score)).toEqual(boards.map((board) => expect.closeTo(score(board), 0)));
});

test('a board without the figure sorts last in both directions', () => {
  const boards = listed(5);
  boards[2].board.standardWaitRate = null;
  for (const reverse of [false, true]) {
    const view = { ...DEFAULT_VIEW, players: String(boards[2].board.players), sort: 'wait', reverse };
    expect(sortRows(rank(boards, view), view).at(-1).entry.id).toBe(boards[2].id);
  }
});

test('targets are met only by a board that sets some, or whose entry does not say', () => {
  const boards = listed(4);
  for (const [index, setsTargets] of [true, false, undefined, true].entries())
    Object.assign(boards[index].board, { targets: index < 3 ? 'pass' : 'fail', setsTargets });
  const met = rank(unpack(pack(boards)), readView('?targets=pass'));
  expect(new Set(met.map(({ entry }) => entry.id))).toEqual(new Set([boards[0].id, boards[2].id]));
});

test.each([
  [{ wanted: 15, unit: 'minutes' }, ['1–2', '<1–2']],
  [{ wanted: 2, unit: 'minutes' }, ['1.2–2.0', '0.3–2.0']],
  [{ wanted: 20, unit: 'rounds' }, ['1.2–2.0', '0.3–2.0']],
])('for %j, all lengths have one precision', (brief, spans) => {
  const format = (value) => formatSpan({ shortest: { value }, longest: { value: 2 } }, brief);
  expect([1.2, 0.3].map(format)).toEqual(spans);
});

test.each([
  ['Château Noël', ' noel CHAT'],
  ['Tørst Straße', 'torst strasse'],
  ['Torst Strasse', 'tørst straße'],
  ['Łódź Æble Đảo Œuf Kırmızı', 'lodz aeble dao oeuf kirmizi'],
  ['Ёлка 迷路', 'ёлка 迷'],
])('a search finds %s by %s', (name, query) => {
  const boards = listed(5);
  boards[3].name = name;
  expect(searchRows(rank(boards), query).map(({ entry }) => entry.id)).toEqual([boards[3].id]);
});

test('a crowded plot is bounded, keeps the leader and accounts for every board', () => {
  const boards = listed(5000);
  const rows = rank(boards);
  const dots = placeDots(rows, fitAxes(profileBoards(boards, DEFAULT_VIEW), 20));
  expect(dots.length).toBeLessThan(450);
  expect(dots[0].row).toBe(rows[0]);
  expect(dots.reduce((sum, { hides }) => sum + 1 + hides, 0)).toBe(5000);
  expect(dots.filter(({ x, y }) => !(x >= 0 && x <= 100 && y >= 0 && y <= 100))).toEqual([]);
});
