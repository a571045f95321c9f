import { describe, expect, test } from 'vitest';
import { boardOf, bytesOf, designOf, diagnosticsOf } from '../../../../test/boards.ts';
import { readBoard } from '../../../index.ts';

const BOARD = { squares: 6, players: 2, jumps: { 2: 5, 4: 1 }, traps: { 5: 3 }, skips: [3] };
const TEXT = '6 2\n1 0\n5 0\n3 7\n1 0\n5 3\n6 0\n';
const CSV = 'square,to,mark\n1,,\n2,5,\n3,,skip\n4,1,\n5,,trap 3\n6,,\n';
const YAML = 'squares: 6\njumps:\n  2: 5\n  4: 1\ntraps: { 5: 3 }\nskips: [3]\n';
const FORMS = {
  text: TEXT,
  csv: CSV,
  tsv: CSV.replaceAll(',', '\t'),
  yaml: YAML,
  json: JSON.stringify(BOARD, null, 2),
};

function expectBoard(file, codes = []) {
  const { design, diagnostics } = readBoard(typeof file === 'string' ? bytesOf(file) : file);
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
  expect(design?.board).toEqual(boardOf(BOARD));
}

describe.each(Object.entries(FORMS))('%s is the same board with', (_form, file) => {
  test.each([
    ['a byte-order mark', bytesOf(`\ufeff${file}`)],
    ['UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(file, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(file, 'utf16le').swap16()],
    ['CR', file.replaceAll('\n', '\r')],
    ['CRLF and Ctrl-Z', `${file.replaceAll('\n', '\r\n')}\x1a`],
    ['blank lines', file.replaceAll('\n', '  \n \t\n')],
    ['tabs for indenting', file.replace(/^ +/gm, '\t')],
    ['a Markdown fence', '```x\n' + file + '\n```\n'],
    ['capitals', file.toUpperCase()],
    ['decimal points', file.replace(/\d+/g, '$&.0')],
  ])('%s', (_change, saved) => expectBoard(saved));

  test('non-breaking spaces in a Windows code page, and a warning', () =>
    expectBoard(Buffer.from(file.replaceAll(' ', '\xa0'), 'latin1'), ['not-utf8']));
});

describe.each([
  ['text', TEXT],
  ['csv', CSV],
])('%s may stand under the title', (_form, file) => {
  test.each([
    'Winter race',
    'Draft 2: winter',
    'Name: Winter\nDate: 3 May, 2024',
    '6 squares, 2 players',
    '2024',
    '[old] race',
    'Start',
    'Start, finish and all',
    'Race:',
    '"Race: one, two",,\n,,',
  ])('%j', (title) => expectBoard(`${title}\n${file}`, ['title']));
});

test.each([
  TEXT.replaceAll(' ', ','),
  TEXT.replaceAll(' ', ' , '),
  TEXT.replaceAll(' ', ';').replace(/\d/g, '$&,0'),
  TEXT.replace(/\d/g, '$&,0'),
  TEXT.replaceAll(' ', ',').replace(/\d/g, '"$&,0"'),
  TEXT.replaceAll(' ', ',').replaceAll('\n', ',,\n,,,\n'),
  TEXT.replace(/.+/g, '"$&"'),
  `sep=;\n${CSV.replaceAll(',', ';').replace(/\d/g, '$&,0')}`,
  CSV.replace(/\d(?=,)/g, ' "$&,0" '),
  CSV.replace(/^(?=.)/gm, ','),
  CSV.replace('3,,skip', '３,,ｓｋｉｐ'),
  CSV.replace('2,5,', '2,5 # up, up, up'),
  'size: 6\neffects:\n  2: to 5\n  4-4: [To  1]\n  5: trap 3\n  3, 3: miss 1',
  '# size: 6\nsquare,effect\n2,to 5\n3,skip\n4,to 1\n5,trap 3',
  'Mark,End,From\n0,6,6\n3,,5\n,1,4\n7,,3\n,5,2\n,,1',
  '{ size: 6, ladders: [[2, 5]], snakes: [{ start: 4, end: 1 }], traps: {5:3}, skips: ["3"] }',
  '{ "size": 6, // old\n "jumps": [{ "from": 2, "to": 5 }], "chutes": { "4": "1,0" }, "traps": { "5": 3 }, "skips": [3,], }',
  YAML.replace('[3]', '[\n  3,\n  3,\n  3,\n]').replace(/^(.*)(skips.*)$/s, '$2$1'),
])('the same board can be written as %j', (file) => expectBoard(file));

test('a Windows code page keeps its letters and punctuation', () => {
  expect(readBoard(Buffer.from(`name: Zo\xeb\x92s \x805\n${YAML}`, 'latin1')).about.name).toBe('Zoë’s €5');
});

test.each([
  '"# rules: { start: 0, finish: stay }",,',
  '# rules: { start: 0, finish: stay },,',
  '"# rules: { start: 0"," finish: stay }",""',
  '# rules: { start: 0; finish: stay };;',
])('a setting survives a spreadsheet as %s', (comment) => {
  expect(designOf(`${comment}\n${CSV}`).board.rules).toMatchObject({ start: 0, finish: 'stay' });
});

test.each(['{"3": 11, "17": 4}', 'from,to\n3,11\n17,4'])('%j has 100 squares, with a warning', (file) => {
  expect(boardOf(file)).toMatchObject({ squares: 100, jumps: { 3: 11, 17: 4 } });
  expect(diagnosticsOf(file)).toMatchObject([{ code: 'assumed-size' }]);
  expect(diagnosticsOf(file, { squares: 20 })).toEqual([]);
});

test('an unknown column is ignored with a warning, and its line breaks are counted', () => {
  expect(diagnosticsOf('square,notes,to\n3,"up,\nup",11\n5,,x')).toMatchObject([
    { code: 'bad-value', line: 4 },
    { code: 'unknown-column', line: 1 },
  ]);
});

test.each([
  ['wrong-direction', 'size: 20\nladders: { 9: 3 }', 2, 'must lead up'],
  ['wrong-direction', '# size: 20\nsquare,to,type\n3,9,Snake', 3, 'must lead down'],
  ['duplicate-key', 'size: 20\nsquares: 20', 2, 'given twice'],
  ['duplicate-column', 'square,to,end\n3,9,8', 1, 'keep one'],
  ['missing-column', 'square,leads\n3,9', 1, 'name one "to"'],
  ['bad-value', 'size: 20\njumps: [[3, 9, 4]]', 2, 'two squares'],
  ['bad-value', 'squares: "1,000"', 1, 'no separator'],
  ['bad-value', 'square,mark\n3,trap', 2, '"trap 6"'],
  ['bad-value', 'square,to\n#REF!,4', 2, 'mend the formula'],
  [
    'bad-value',
    'kind: chess\npieces: 32\nclock: 5',
    1,
    'kind is "chess", but must be life, tournament or board',
  ],
  ['bad-row', 'square,to\n3,14,0', 2, 'has 3 cells'],
  ['bad-row', 'square to mark\n3    7', 2, 'with commas'],
  ['bad-row', 'square,to,type\n3,,ladder', 2, 'leads nowhere'],
  ['syntax', 'square,to\n3,"14\n5,9', 2, 'not closed'],
  ['beyond-limit', 'square,to\n1,38', 2, '# squares: 100'],
  ['duplicate-key', `# players: 3\nPlayers,4\n${CSV}`, 2, 'given twice'],
  ['bad-row', '# size: 20\n3,9\nsquare,to\n12,4', 2, 'above the header'],
  ['bad-value', 'size: 20\njumps: [{ bottom: 3, top: 9 }]', 2, 'which way'],
  ['wrong-direction', 'size: 20\njumps: [{ type: snake, from: 3, to: 9 }]', 2, 'must lead down'],
  ['jump-off-board', 'size: 20\njumps: { 3: -5 }', 2, 'starts at 1'],
  ['unknown-effect', 'size: 20\neffects:\n  4: tarp 3', 3, 'did you mean trap 3?'],
  ['bad-value', 'size: 20\neffects: { 9-4: skip }', 2, 'not a set of squares'],
  ['missing-column', 'Loppu,Alku\n14,4\n31,19', 1, 'which way'],
  ['missing-key', 'players: [Aino, Eero]', 1, 'call them "entrants"'],
  ['syntax', 'squares: 30\nplayers:2', 2, 'space after the colon'],
  ['bad-value', 'squares: 30\njumps:\n  3:9', 3, 'space after each colon'],
  ['row-count', '3\n47 12\n83 55', 1, 'check that the file is whole'],
  ['row-count', '2\n47 12\n83 55\n2', 4, 'check that the file is whole'],
  ['bad-row', '47 12\n83 5x\n7 35', 2, 'is not a jump'],
  ['syntax', 'snakes = {17: 7}\nfor head in snakes:\n  print(head)', 2, 'never run'],
])('error %s for %j', (code, file, line, words) => {
  expect(diagnosticsOf(file).filter(({ severity }) => severity === 'error')).toMatchObject([
    { code, line, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['\x89PNG\r\n\x1a\n\0\0', 'a picture'],
  ['\xff\xd8\xff\xe0\0\x10', 'a picture'],
  ['%PDF-1.7\n', 'a PDF'],
  ['PK\x03\x04\0\0xl/workbook.xml', 'a workbook'],
  ['PK\x03\x04\0\0board.txt', 'a ZIP archive'],
  ['\x1f\x8b\x08\0', 'an archive'],
  ['\x9c\0\x02\xf1', 'not a text file'],
  ['{\\rtf1', 'rich text'],
])('%j is named as %s', (head, name) => {
  expect(readBoard(Buffer.from(head, 'latin1')).diagnostics).toMatchObject([
    { code: 'not-text', message: expect.stringContaining(name) },
  ]);
});

test.each([
  ['pairs', '3 11\n17 4'],
  ['pairs under headings', 'Ladders:\n3,11\nSnakes:\n17,4'],
  ['arrows', '3 -> 11\n17 → 4'],
  ['a size and then pairs', '20\n3 11\n17 4'],
  ['signs in a table', 'square,to\n3,+8\n17,−13'],
  ['signs in a list', 'jumps: [[3, +8], { from: 17, to: -13 }]'],
  ['tables with other columns', 'from,to\n3,11\nSlides\nto,square\n4,17'],
  ['the ends by name', 'top,bottom\n11,3\nSnake tail,Snake head\n4,17'],
  ['a Markdown table', '| from | to |\n|---|---|\n| 3 | 11 |\n| 17 | 4 |'],
  ['a numbered table', '#\tfrom\tto\n1\t3\t11\n2\t17\t4'],
  [
    'JavaScript',
    '// mine\nconst ladders = {\n3: 11, // oak\n};\n/* down */\nexport const SNAKES: Jumps = { 17: 4 };',
  ],
  ['Python', 'BOARD_SIZE = 20\nups = [(3, 11)]  # oak\ndowns = {17:4}'],
  [
    'typed entries',
    '{"id": 7, "type": "race", "jumps": [{"id": 1, "type": "Ladder", "bottom": 3, "top": 11}, {"type": "snake", "top": 17, "bottom": 4}]}',
  ],
])('jumps can be written as %s', (_form, file) => {
  expect(boardOf(file).jumps).toEqual({ 3: 11, 17: 4 });
});

test('a list of names gives the number of players', () => {
  expect(boardOf({ boardSize: 20, players: ['Aino', 'Eero', 'Mia'] }).players).toBe(3);
});

test.each([
  'Players: 4',
  'players = 4',
  '"Players:","4",""',
  'PLAYERS;4',
  ' Players: ,4',
  'Players\t4',
  '# players: 4\nPlayers,4',
])('%j above a table is a setting', (setting) => expect(boardOf(`${setting}\n${CSV}`).players).toBe(4));

test.each([
  ['ignored-setting', `Players,several\n${CSV}`, 1],
  ['skipped-row', '# size: 20\nsquare,to\n#3,9', 3],
  ['ignored-setting', `finsh,overshoot\n${CSV}`, 1],
  ['ignored-setting', `Number of players,4\n${CSV}`, 1],
  ['ignored-setting', `Dice: two of them\n${CSV}`, 1],
  ['skipped-cell', '# size: 20\nsquare,to\n3 # oak,9', 3],
  ['against-heading', '# size: 20\nSnakes\nfrom,to\n3,9', 4],
  ['not-utf8', 'squares: 20\n\0\0\0\0', undefined],
])('warning %s for %j', (code, file, line) => {
  const warnings = diagnosticsOf(file).filter(({ severity }) => severity === 'warning');
  expect(warnings.map((warning) => [warning.code, warning.line])).toEqual([[code, line]]);
});

test('a first pair that could be the squares and the players gets a warning', () => {
  expect(diagnosticsOf('30 2\n4 14\n17 7')).toContainEqual(
    expect.objectContaining({ code: 'doubtful-row', line: 1 }),
  );
});
