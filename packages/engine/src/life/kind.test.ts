import { describe, expect, it } from 'vitest';
import {
  analyze,
  cellsToPattern,
  convert,
  decodeSnapshot,
  describeVerdict,
  headline,
  summarize,
  type Flags,
} from '../index.ts';
import { formatTorus, overview } from './describe.ts';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const resultOf = (text: string, flags?: Flags) => analyze(bytesOf(text), { key: 'file.txt', flags });

function ok(text: string, flags?: Flags) {
  const result = resultOf(text, flags);
  if (result.status !== 'ok' || result.kind !== 'life') throw new Error(headline(result));
  return result;
}
const startOf = (text: string, flags?: Flags) => ok(text, { generations: 0, ...flags }).life;

describe('reading', () => {
  it.each([
    ['pattern: glider', '60x60'],
    ['cells: [[3, 2], [1, 1], [1, 2], [1, 3], [2, 1], [1, 1]]', '50x50'],
    ['{{1,1},{1,2},{1,3},\n {2, 1}, {3,2}}', '50x50'],
    ['{"rle": "3o$o$bo!"}', 'plane'],
    ['rle: |\n  x = 3, y = 3, rule = B3/S23:T9,8\n  3o$o$bo!', '9x8'],
    ['3o$o$bo', 'plane'],
    ['#C a: b\r\nx = 3, y = 3, rule = 23/3:T60,40\r\n3\r\no$o$b\r\no! and a remark', '60x40'],
    ['!Name: Glider\nOOO\nO\n.O', 'plane'],
    ['***\n*..\n.*.', 'plane'],
    ['  OOO\n  O\n   O', 'plane'],
    ['#Life 1.05\n#N\n#P -1 0\n*\n.*\n#P -1 -1\n***', 'plane'],
    ['#Life 1.06\n0 1\n-1 -1\n0 -1\n1 -1\n-1 0', 'plane'],
  ])('finds the glider in %j, on %s', (text, world) => {
    expect(startOf(text)).toMatchObject({ world, rule: 'B3/S23', first: { rle: '3o$o$bo!' } });
  });

  it.each(['b36s23', 'S23/B36', '23/36', 'B63/S32'])('knows %s for B36/S23', (rule) => {
    expect(startOf(`x = 1, y = 1, rule = ${rule}\no!`).rule).toBe('B36/S23');
  });

  it.each([
    ['B2/S/C3', 'more than two states'],
    ['345/2/4', 'more than two states'],
    ['B2/S34H', 'hexagons'],
    ['B2-a/S12', 'non-totalistic'],
    ['B03/S23', 'B0'],
    ['WireWorld', 'named rule'],
    ['B3/S23:K40*,20', 'Klein bottle'],
    ['B3/S23:P40,20', 'bounded plane'],
    ['B3/S23:T0,20', 'infinite tube'],
    ['B3/S23:T40+1,20', 'shifted torus'],
  ])('refuses %s by name', (rule, name) => {
    const [{ code, line, message }] = resultOf(`#C odd\nx = 1, y = 1, rule = ${rule}\no!`).diagnostics;
    expect([code, line]).toEqual(['unsupported-rule', 2]);
    expect(message).toContain(name);
  });

  it.each([
    ['#MCell 4.20\n#L 3A', 'unsupported-rule', 1],
    ['x = 3, y = 3\n3o$\no?o!', 'syntax', 3],
    ['x = 3, y = 3\n3o$2', 'syntax', 2],
    ['x = 3, y = 3\n99999999999o!', 'beyond-limit', 2],
    ['OOO\nO.#\n.O.', 'syntax', 2],
    ['{{1,1},\n{2}}', 'syntax', 2],
    ['{"rle": "3o$\\no?o!"}', 'syntax', 1],
    ['world: 5x5\ncells: [[1, 6]]', 'does-not-fit', 2],
    ['world: 30x30\npattern: glidergun', 'does-not-fit', 2],
    ['world: plane\nsoup: {}', 'does-not-fit', 2],
    ['pattern: acorn\nworld: 4097x10', 'beyond-limit', 2],
    ['pattern: acorn\nrle: o!', 'duplicate-key', 2],
  ])('reports %j as %s on line %i', (text, code, line) => {
    expect(resultOf(text)).toMatchObject({ kind: 'life', status: 'invalid', diagnostics: [{ code, line }] });
  });

  it.each([
    ['boo!\n30 1', 'board'],
    ['*****\nWinter\n*****\nsquare,to\n3,9', 'board'],
    ['cells: 30', 'board'],
    ['name\nbob\nbo\no', 'tournament'],
  ])('leaves %j to the %s', (text, kind) => {
    expect(resultOf(text, { games: 1, quick: true }).kind).toBe(kind);
  });

  it.each([
    ['patern: glider', 'did you mean pattern?'],
    ['pattern: glider\nfate: moves', 'put it under targets'],
  ])('mends the slip in %j', (text, advice) => {
    expect(headline(resultOf(text))).toContain(advice);
  });

  it.each([
    ['x = 3, y = 3\n3o$o$b', 'cut-short', 2],
    ['rle: "x = 3, y = 3\\n3o$o"', 'cut-short', 1],
    ['x = 3, y = 3\n3o$o$bo!\nx = 2, y = 2\n2o$2o!', 'after-end', 3],
    ['.O.\n  O\nOOO', 'spaces-in-pattern', 2],
    ['#X odd\n3o$o$bo!', 'remark', 1],
  ])('says of %j that it is doubtful: %s', (text, code, line) => {
    expect(ok(text).diagnostics[0]).toMatchObject({ code, line });
  });

  it('centres a pattern, but leaves cells as numbered', () => {
    expect(startOf('pattern: glider', { world: '9x7' }).first).toMatchObject({ row: 3, column: 4 });
    expect(decodeSnapshot(startOf('{{2,5}}').first)).toEqual(cellsToPattern([[1, 4]]));
  });

  it('takes the name and author from the comments', () => {
    expect(ok('#N Block\n#O Aino\n2o$2o!')).toMatchObject({ name: 'Block', author: 'Aino' });
  });
});

describe('the result', () => {
  it.each([
    ['glider', 'plane', 'moves 1 cell up and 1 cell left every 4 generations from the start; 5 cells'],
    ['spaceship', 'plane', 'moves 2 cells right every 4 generations from the start; 9 cells'],
    ['pulsar', '60x60', 'oscillates with period 3 from the start; 56 cells'],
    ['diehard', '60x60', 'dies out at generation 130'],
    ['acorn', '60x60', 'oscillates with period 2 from generation 627; 93 cells'],
    ['glidergun', '60x60', 'oscillates with period 2 from generation 474; 54 cells'],
  ])('gives the known fate of %s on %s', (pattern, world, words) => {
    expect(headline(ok(`pattern: ${pattern}`, { world }))).toContain(words);
  });

  it("stores a soup's longest-lived start as a file that meets the same fate", () => {
    const { soups } = ok('soup: { density: 40% }\nworld: 12x9', { games: 8 }).life;
    expect(ok(soups?.longestLived.rle ?? '').life.fate).toEqual(soups?.longestLived.fate);
  });

  it('zooms out to keep a large generation small', () => {
    const result = ok('soup: {}\nworld: 900x900', { games: 1, generations: 0 });
    expect(result.life.first.zoom).toBe(2);
    expect(result.life.last).toEqual(result.life.first);
    expect(JSON.stringify(summarize(result)).length).toBeLessThan(2500);
  });

  it('judges a lifespan by the census if the whole never repeats', () => {
    const judge = (generations: number) =>
      ok('b2o$2o$bo!', { generations, target: 'settlingGeneration=1103..1103' }).targets[0].verdict;
    expect([1102, 1103].map(judge)).toEqual(['fail', 'pass']);
  });

  it('says that a longer run may give a census, unless the pattern is known to grow', () => {
    const list = (text: string) => overview(ok(text, { generations: 200, world: 'plane' })).census;
    expect(list('pattern: acorn')).toEqual(['none within the run; more generations may show one']);
    expect(list('pattern: glidergun')).toEqual([]);
  });

  it('names a torus with the right article', () => {
    expect(['8x9', '11x8', '110x8'].map(formatTorus)).toEqual([
      'an 8x9 torus',
      'an 11x8 torus',
      'a 110x8 torus',
    ]);
  });

  it('judges a fate as a word, and a flag beats the file', () => {
    const text = 'pattern: pulsar\ntargets: { fate: oscillates, period: { max: 2 } }';
    expect(ok(text).targets.map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
    const [target] = ok(text, { target: 'fate=dies' }).targets;
    expect([target.verdict, describeVerdict(target)]).toEqual([
      'fail',
      'fate is "oscillates", wanted "dies"',
    ]);
  });
});

describe('convert', () => {
  const text = 'cells: [[2, 7], [2, 8], [5, 3]]\nworld: 11x6';

  it.each(['rle', 'yaml', 'json'])('keeps the place, rule and world in %s', (form) => {
    const flags = { rule: 'B36/S23' };
    expect(startOf(convert(bytesOf(text), form, flags).text ?? '')).toEqual(startOf(text, flags));
  });

  it.each(['plaintext', 'cells'])('keeps the cells in %s, warns of the world and refuses a rule', (form) => {
    const converted = convert(bytesOf(text), form);
    expect(startOf(converted.text ?? '').first.rle).toBe('4b2o3$o!');
    expect(converted.diagnostics[0].message).toContain('--world 11x6');
    expect(() => convert(bytesOf(text), form, { rule: 'B2/S' })).toThrow('cannot hold the rule B2/S');
  });
});
