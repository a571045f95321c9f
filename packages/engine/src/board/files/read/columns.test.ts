// The columns of the picture: a setting that goes wherever the board goes, and changes no figure.
import { expect, test } from 'vitest';
import { boardOf, bytesOf, designOf, diagnosticsOf, resultOf } from '../../../../test/boards.ts';
import {
  BOARD_FORMS,
  boardChanges,
  convert,
  countColumns,
  describeChange,
  editBoardFile,
  readFlags,
} from '../../../index.ts';
import { rewriteBoardFile } from '../write/rewrite.ts';

const PLAIN = 'squares: 12\njumps: { 3: 9 }\n';
const NARROW = `${PLAIN}columns: 3\n`;

test.each(BOARD_FORMS)('%s holds them, and an edit adds, changes and removes them in place', (form) => {
  const plain = convert(bytesOf(PLAIN), form).text;
  expect(boardOf(convert(bytesOf(NARROW), form).text)).toEqual(boardOf(NARROW));
  let text = plain;
  for (const columns of [3, 6, undefined]) {
    const design = designOf(text);
    const edited = editBoardFile(bytesOf(text), { ...design, board: { ...design.board, columns } });
    expect(edited.losses).toEqual([]);
    text = new TextDecoder().decode(edited.bytes);
    expect(boardOf(text).columns).toBe(columns);
  }
  expect(text).toBe(plain);
});

test('a tuned file keeps them', () => {
  const { text } = rewriteBoardFile(bytesOf(NARROW), { ...boardOf(NARROW), jumps: { 3: 8 } }, {});
  expect(text).toBe(NARROW.replace('9', '8'));
});

test('they change nothing else in a result, and are absent unless given', () => {
  const [plain, narrow] = [PLAIN, NARROW].map((file) => resultOf(file));
  expect(plain.board).not.toHaveProperty('columns');
  expect(narrow).toEqual({ ...plain, source: narrow.source, board: { ...plain.board, columns: 3 } });
});

test('a variant keeps, changes or removes them', () => {
  const file = `${NARROW}variants: { a: { squares: 15 }, b: { columns: 6 }, c: { columns: null } }`;
  for (const each of [file, convert(bytesOf(file), 'csv').text])
    expect(designOf(each).variants.map(({ board }) => board.columns)).toEqual([3, 6, undefined]);
});

test('a shared brief may give them, and leaves a board’s own alone', () => {
  expect(readFlags({ brief: 'squares: 64\ncolumns: 8' }).brief).toMatchObject({ columns: 8 });
  expect(boardOf(NARROW, { brief: 'columns: 8' }).columns).toBe(3);
});

test.each(['1', '101', '2.5'])('%s is refused, in a document and above a table', (value) => {
  for (const file of [`squares: 12\ncolumns: ${value}`, `# squares: 12\n# columns: ${value}\nfrom,to\n3,9`])
    expect(diagnosticsOf(file)).toMatchObject([
      { severity: 'error', line: 2, message: expect.stringMatching(/columns.*from 2 to 100/) },
    ]);
});

test.each(['from, to', '[from, to]', '2 (from and to)'])(
  '"# columns: %s" is a remark on a table',
  (remark) => {
    expect(boardOf(`# squares: 12\n# columns: ${remark}\nfrom,to\n3,9`)).toEqual(boardOf(PLAIN));
  },
);

test.each([
  [12, 13, 12],
  [41, 2, 3],
  [1000, 9, 10],
])('%i squares in %i columns are drawn in %i, with a warning', (squares, columns, drawn) => {
  expect(countColumns(boardOf({ squares, columns }))).toBe(drawn);
  expect(diagnosticsOf({ squares, columns })).toMatchObject([{ code: 'unfit-columns', severity: 'warning' }]);
  expect(diagnosticsOf({ squares, columns: drawn })).toEqual([]);
});

test.each([
  [undefined, 3, 'The picture has 3 columns, not those that suit its size.'],
  [3, 6, 'The picture has 6 columns, not 3.'],
  [3, undefined, 'The picture has the columns that suit its size, not 3.'],
])('a change from %s to %s is told', (before, after, sentence) => {
  const [from, to] = [before, after].map((columns) => ({ ...boardOf(PLAIN), columns }));
  expect(boardChanges(from, to).map(describeChange)).toEqual([sentence]);
});
