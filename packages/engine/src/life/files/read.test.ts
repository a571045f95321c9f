// The files that hobbyists have: macrocell, gzip, LifeHistory and apgcodes.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { analyze, MAX_PATTERN_BYTES, maxFileBytes } from '../../index.ts';

const GLIDER = 'bo$2bo$3o!';
const readCase = (name) => readFileSync(new URL(`../../../test/cases/${name}`, import.meta.url));
const read = (file, flags = {}, key = 'pattern.txt') =>
  analyze(Buffer.from(file), { key, flags: { generations: 4, ...flags } });
const saying = (words) => expect.stringContaining(words);

/** Each level holds the one below it in these quarters. */
function nested(levels, quarters) {
  const lines = Array.from({ length: levels }, (_, at) => `${at + 4} ${quarters.replaceAll('n', at + 1)}`);
  return ['[M2]', '**$**$', ...lines].join('\n');
}

describe('macrocell', () => {
  test('a block lies where Golly has it', () => {
    const { life, diagnostics } = read(readCase('block.mc'));
    expect(life.first).toMatchObject({ rle: '2o$2o!', row: 0, column: -1 });
    expect(life.census.objects).toEqual([{ apgcode: 'xs4_33', count: 1, name: 'block' }]);
    expect(diagnostics).toEqual([]);
  });

  test('its comments give the rule, the world and the description', () => {
    expect(read('[M2] (golly 4.2)\r\n#R B36/S23:T40,30\r\n#C Small\r\n.*$..*$***$\r\n')).toMatchObject({
      description: 'Small',
      life: { rule: 'B36/S23', world: '40x30', first: { rle: GLIDER } },
    });
  });

  test('a small pattern far from the origin is read', () => {
    expect(read(nested(45, 'n 0 0 0')).life.first.rle).toBe('2o$2o!');
  });

  test('one with no cell is empty', () => {
    expect(read('[M2] (golly 4.2)\n#R B3/S23\n').life.initialPopulation).toBe(0);
  });

  test('one that stops before its squares are joined gets a warning', () => {
    expect(read('[M2]\n**$**$\n4 1 0 0 0\n***$').diagnostics).toMatchObject([{ code: 'cut-short', line: 4 }]);
  });

  test.each([
    [nested(20, 'n n n n'), 'beyond-limit', '4,398,046,511,104 live cells'],
    [`${nested(30, 'n 0 0 0')}\n34 31 31 0 0`, 'beyond-limit', 'bring its parts closer'],
    [nested(60, 'n 0 0 0'), 'beyond-limit', 'bring its parts closer'],
    ['[M2]\n**$\n4 2 0 0 0', 'syntax', 'the quarter 2 is not an earlier square of level 3'],
    ['[M2]\n**$\n5 1 0 0 0', 'syntax', 'the quarter 1 is not an earlier square of level 4'],
    ['[M2]\n**$\n4 1 0', 'syntax', 'neither 8 × 8 cells nor'],
    ['[M2]\n*********$', 'syntax', 'neither 8 × 8 cells nor'],
    ['[M2]\n1 0 2 0 0', 'unsupported-rule', 'state 2'],
  ])('mistake %# is %s: %s', (file, code, words) => {
    expect(read(file).diagnostics).toMatchObject([{ code, message: saying(words) }]);
  });
});

describe('LifeHistory', () => {
  test.each([
    readCase('life-history.rle'),
    'x = 3, y = 3, rule = B3/S23History\nDCB$2.E$ACE!',
    'rule: LifeHistory\nrle: BAB$2BA$3A!',
    '[M2]\n#R LifeHistory\n1 2 1 2 4\n1 0 0 3 0\n1 5 1 0 0\n1 1 0 0 0\n2 1 2 3 4',
  ])('the odd states of file %# are a glider', (file) => {
    expect(read(file)).toMatchObject({
      life: { rule: 'B3/S23', first: { rle: GLIDER } },
      diagnostics: [{ severity: 'note', code: 'life-history' }],
    });
  });

  test.each(['BAB$2BA$3A!', '#C From a forum\n70B\n3.DCB$2.E$ACE!', '2B3A!'])(
    '%j is told which header it lacks',
    (file) => {
      const [{ code, message }] = read(file).diagnostics;
      expect(code).toBe('unsupported-rule');
      expect(read(`${/"(x = .*)"/.exec(message)[1]}\n${file}`).status).toBe('ok');
    },
  );

  test('one with only live and dead cells needs no header', () => {
    expect(read('.A$2.A$3A!').life.first.rle).toBe(GLIDER);
  });

  test.each(['A$AP\nBea\nCy', '1A\n2A\n3B', 'ACE!\nBea\nCy'])('%j is no pattern', (file) => {
    expect(read(file).kind).not.toBe('life');
  });

  test('another rule may run its cells', () => {
    expect(read(readCase('life-history.rle'), { rule: 'B36/S23' }).life.first.rle).toBe(GLIDER);
  });

  test('boundary cells, which Golly treats otherwise, get a warning', () => {
    expect(read('x = 3, y = 2, rule = LifeHistory\n3A$\n3F!').diagnostics).toContainEqual(
      expect.objectContaining({ severity: 'warning', line: 3, message: saying('boundary') }),
    );
  });

  test.each(['x = 1, y = 1, rule = LifeHistory\nG!', 'x = 1, y = 1\nB!'])(
    '%j has too many states',
    (file) => {
      expect(read(file).diagnostics).toMatchObject([{ code: 'unsupported-rule', line: 2 }]);
    },
  );
});

describe('an apgcode', () => {
  test.each(['xp2_7', '# A blinker\n XP2_7 \n', 'pattern: xp2_7', '{"apgcode": "xp2_7"}'])(
    '%j is a blinker on the plane',
    (file) => {
      expect(read(file).life).toMatchObject({ world: 'plane', census: { objects: [{ name: 'blinker' }] } });
    },
  );

  test.each(['xs4_33', 'xp2_318c', 'xq4_153', 'xp15_4r4z4r4'])('%s is not doubted', (code) => {
    expect(read(code).diagnostics).toEqual([]);
  });

  test.each([
    'xq4_153/b36s23',
    'https://catagolue.hatsya.com/object/xq4_153/b36s23',
    'pattern: catagolue.appspot.com/object/xq4_153/b36s23/',
    'apgcode: https://catagolue.hatsya.com/object/xq4_153/b36s23#comments',
  ])('%j has its rule after it', (file) => {
    expect(read(file).life).toMatchObject({ rule: 'B36/S23', fate: { type: 'moves' } });
  });

  test.each([
    ['xs6_69', 'warning', 1, 'names 6 cells but spells out 4'],
    ['apgcode: xs6_69', 'warning', 1, 'names 6 cells but spells out 4'],
    [
      'xp2_318',
      'warning',
      1,
      'names an oscillator with a period of 2, which is not what its cells do under B3/S23',
    ],
    ['name: Glider\napgcode: xq2_153', 'warning', 2, 'names a ship with a period of 2'],
    ['xp4_153', 'warning', 1, 'names an oscillator'],
    ['xq2_7', 'warning', 1, 'names a ship'],
    ['https://catagolue.hatsya.com/census/b3s23/C1', 'error', 1, 'only a web address'],
    ['https://catagolue.hatsya.com/object?apgcode=xp2_7&rule=b3s23', 'error', 1, 'only a web address'],
    ['xs3_7', 'warning', 1, 'names a still life'],
    ['xp2_7\nxs4_33', 'error', 2, 'give each pattern a file'],
    ['name: Engine\npattern: yl144_1_16_afb5f3db', 'error', 2, 'is not the apgcode of a still life'],
    ['apgcode: blinker', 'error', 1, 'such as xs4_33'],
  ])('%j gets a %s on line %i', (file, severity, line, words) => {
    expect(read(file).diagnostics).toMatchObject([{ severity, line, message: saying(words) }]);
  });
});

test.each(['Code: Select all', '    CODE: SELECT ALL'])(
  "a forum's %j above a pattern is passed over",
  (label) => {
    const file = `x = 3, y = 3\n${GLIDER}`;
    expect(read(`${label}\n\n${file}`)).toMatchObject({ diagnostics: [], life: read(file).life });
  },
);

describe('gzip', () => {
  const packed = gzipSync(`x = 3, y = 3\n${GLIDER}`);

  test('a packed pattern reads as a plain one, under its plain name', () => {
    const result = read(packed, {}, 'glider.rle.gz');
    expect(result).toMatchObject({ name: 'glider', diagnostics: [], life: read(GLIDER).life });
    expect(maxFileBytes('glider.mc.gz')).toBe(MAX_PATTERN_BYTES);
  });

  test('parts that were packed one by one are all read', () => {
    expect(read(Buffer.concat([gzipSync('bo$2bo$'), gzipSync('3o!')])).life.first.rle).toBe(GLIDER);
  });

  test.each([
    ['cut short', packed.subarray(0, -12), 'damaged or cut short'],
    ['without its last byte', packed.subarray(0, -1), 'damaged or cut short'],
    ['with a wrong checksum', packed.with(-8, packed.at(-8) ^ 1), 'damaged or cut short'],
    ['too large unpacked', gzipSync(GLIDER.padEnd(MAX_PATTERN_BYTES + 1)), 'past the limit of 16 MiB'],
    ['that holds a board', gzipSync('squares: 30'), 'only a Life pattern is read from gzip'],
    ['packed twice', gzipSync(packed), 'unpack it'],
  ])('a file %s is refused', (_, file, words) => {
    expect(read(file).diagnostics).toMatchObject([{ severity: 'error', message: saying(words) }]);
  });
});

test.each([
  'cells: {{1,1},{2,1}}',
  'cells: {{1,1},{2,1}}\nworld: 9x9',
  'kind: life\ncells:\n  { {1, 1},\n  {2, 1} }',
])('%j gets advice to quote the cells', (file) => {
  expect(read(file).diagnostics).toMatchObject([{ message: saying('cells: "{{1,1},{2,1}}"') }]);
});
