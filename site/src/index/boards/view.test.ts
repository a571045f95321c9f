import { expect, test } from 'vitest';
import { madeUpCatalog } from '../../../../test/support/catalogs.ts';
import { pack, unpack } from './listing.ts';
import { fitAxes, placeDots } from './scatter.ts';
import { rankRows, searchRows, sortRows } from './selection.ts';
import { DEFAULT_VIEW, readView, writeView } from './view.ts';

const listed = (count) =>
  madeUpCatalog(count).reports.map(({ id, key, name, board }) => ({ id, key, name, board }));

test('a view survives the address, which holds only what differs from the default', () => {
  const view = {
    ...DEFAULT_VIEW,
    rounds: 35,
    waiting: 0,
    q: 'a & b',
    players: '4',
    sort: 'wait',
    reverse: true,
    page: 3,
    board: ['a/b.txt', 'c'],
  };
  expect(readView(writeView(view))).toEqual(view);
  expect(writeView(readView(''))).toBe('');
});

test('junk in the address is ignored', () => {
  expect(
    readView('?rounds=0&length=9&fairness=NaN&sort=constructor&size=__proto__&players=99&page=-1&x=%'),
  ).toEqual(DEFAULT_VIEW);
});

test('boards reach the browser whole, and no name can end their script element', () => {
  const boards = listed(20);
  Object.assign(boards[0], { name: '</script><!--', key: 'Other Key' });
  boards[0].board.meanRounds = null;
  expect(pack(boards)).not.toContain('<');
  expect(unpack(pack(boards))).toEqual(boards);
});

test('a board without the figure sorts last in both directions', () => {
  const boards = listed(5);
  boards[2].board.longestWait = null;
  for (const reverse of [false, true]) {
    const view = { ...DEFAULT_VIEW, sort: 'wait', reverse };
    expect(sortRows(rankRows(boards, view), view).at(-1).entry).toBe(boards[2]);
  }
});

test('a search takes words in any order, case and accent', () => {
  const boards = listed(5);
  boards[3].name = 'Château Noël';
  expect(searchRows(rankRows(boards, DEFAULT_VIEW), ' noel CHAT').map(({ entry }) => entry)).toEqual([
    boards[3],
  ]);
});

test('a crowded plot is bounded, keeps the leader and accounts for every board', () => {
  const boards = listed(5000);
  const rows = rankRows(boards, DEFAULT_VIEW);
  const dots = placeDots(rows, fitAxes(boards, 20));
  expect(dots.length).toBeLessThan(850);
  expect(dots[0].row).toBe(rows[0]);
  expect(dots.reduce((sum, { hides }) => sum + 1 + hides, 0)).toBe(5000);
  expect(dots.filter(({ x, y }) => !(x >= 0 && x <= 100 && y >= 0 && y <= 100))).toEqual([]);
});
