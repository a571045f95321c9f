import ts from 'typescript';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import * as engine from './index.ts';
import * as api from './public.ts';

const { analyze, convert, narrate, play, readBoard, tune, writeBoard, boardChanges, PRESETS } = api;
const SHORT = { squares: 30, jumps: { 3: 22 } };
const complete = (changes = {}, rules = {}) => ({
  ...{ squares: 30, players: 2, jumps: {}, traps: {}, skips: [] },
  ...changes,
  rules: { ...PRESETS.extended, ...rules },
});

describe('a file may be', () => {
  const text = JSON.stringify(SHORT);
  const bytes = new TextEncoder().encode(text);
  const options = { key: 'short.json', flags: { quick: true } };

  test.each([
    ['text', text],
    ['a Buffer', Buffer.from(text)],
    ['an ArrayBuffer', bytes.buffer],
    ['a board', SHORT],
  ])('%s', (_, input) => {
    expect(analyze(input, options)).toEqual(engine.analyze(bytes, options));
    expect(readBoard(input).design.board).toEqual(complete(SHORT));
    expect(convert(input, 'csv').text).toContain('3,22,ladder');
  });
});

describe.each([
  ['play', (board) => play(board, { seed: 1 })],
  ['tune', (board) => tune({ board })],
  ['writeBoard', (board) => writeBoard({ board }, 'yaml')],
  ['boardChanges', (board) => boardChanges(SHORT, board)],
  ['narrate', (board) => narrate({ type: 'skip', from: 2 }, board)],
])('%s', (_, call) => {
  test.each([{ squares: 30, jumps: { 3: 99 } }, complete({ jumps: { 3: 99 } })])(
    'refuses a jump off the board (%#)',
    (board) => {
      expect(() => call(board)).toThrow(RangeError);
      expect(() => call(board)).toThrow('the ladder on 3 leads to 99, but the board ends at 30');
    },
  );
});

test.each([
  [() => analyze(30), TypeError, 'the file is 30, but must be text, bytes or a board'],
  [() => analyze(Promise.resolve('')), TypeError, 'the file is of type Promise'],
  [() => analyze('', 'a.yaml'), TypeError, 'options is "a.yaml"'],
  [() => convert('squares: 30'), TypeError, 'form is undefined'],
  [() => play(30, { seed: 1 }), TypeError, 'the board is 30'],
  [() => play({ sqaures: 30 }, { seed: 1 }), TypeError, 'did you mean squares?'],
  [() => play(SHORT, {}), TypeError, 'seed is undefined'],
  [() => play(SHORT, { seed: 1, maxRounds: -1 }), RangeError, 'maxRounds is -1'],
  [() => play(complete({ players: 0 }), { seed: 1 }), RangeError, 'players is 0'],
  [() => play(complete({}, { finish: 'stop' }), { seed: 1 }), TypeError, 'finish is "stop"'],
  [() => play(complete({}, { dice: [1], rollAgainOn: 1 }), { seed: 1 }), RangeError, 'no turn would end'],
  [() => play(SHORT, { seed: NaN }), TypeError, 'seed is NaN, but must be a finite number'],
  [() => play(SHORT, { seed: 1, onmove() {} }), TypeError, 'did you mean onMove?'],
  [() => analyze(SHORT, { players: 3 }), TypeError, 'pass { flags: { players: … } }'],
  [() => analyze(SHORT, { flag: { players: 3 } }), TypeError, 'did you mean flags?'],
  [() => tune({ board: SHORT }, { lock: [3] }), TypeError, 'did you mean locked?'],
  [() => api.rankBoards([], { fairnes: 1 }), TypeError, 'did you mean fairness?'],
  [() => tune(SHORT), TypeError, 'an object with a board'],
  [
    () => tune({ board: SHORT, targets: [{ metric: 'meanRound', max: 9 }] }),
    TypeError,
    'did you mean meanRounds?',
  ],
  [() => tune({ board: SHORT, simulation: { games: 0 } }), RangeError, 'games is 0'],
  [() => writeBoard({ board: SHORT }, 'pdf'), RangeError, 'form is pdf'],
  [() => api.headline(SHORT), TypeError, 'what analyze gives'],
  [() => api.figureDifferences(analyze(''), analyze('')), TypeError, 'a valid board'],
  [() => api.rankBoards([{ board: SHORT }]), TypeError, 'one that summarize gave'],
  [() => api.rankBoards([], { playerCounts: '2-4' }), TypeError, 'a list such as [2, 3, 4]'],
  [() => api.rankBoards([], { length: -1 }), RangeError, 'length is -1'],
])('a bad argument is named (%#)', (call, type, words) => {
  expect(call).toThrow(type);
  expect(call).toThrow(words);
});

test.each([
  ['five squares and twelve players', complete({ squares: 5, players: 12 })],
  ['chained jumps', complete({ jumps: { 3: 9, 9: 20 } })],
  ['a trap that no roll opens', complete({ traps: { 4: 7 } })],
  ['traps under the basic preset', complete({ traps: { 3: 6, 4: 6, 5: 6 } }, PRESETS.basic)],
  ['an extra roll that never comes', complete({}, { rollAgainOn: 7 })],
  ['a key of its own', complete({ id: 7 })],
])('a complete board with %s plays as it stands', (_, board) => {
  for (const seed of [1, 2, 3]) expect(play(board, { seed })).toEqual(engine.play(board, { seed }));
});

test('options may carry keys of their own', () => {
  const { design } = readBoard(SHORT);
  expect(play(SHORT, { ...design.simulation, label: 'first' })).toEqual(play(SHORT, { seed: 1 }));
});

test('a board that is changed in place is read again', () => {
  const board = { squares: 30, players: 1, jumps: {} };
  expect(play(board, { rolls: [2] }).positions).toEqual([3]);
  board.jumps[3] = 22;
  expect(play(board, { rolls: [2] }).positions).toEqual([22]);
});

describe('examples', () => {
  const names = Object.keys(api);
  const entrance = join(import.meta.dirname, 'public.ts');
  const base = join(import.meta.dirname, '../../../tsconfig.base.json');
  const { options } = ts.convertCompilerOptionsFromJson(
    ts.readConfigFile(base, ts.sys.readFile).config.compilerOptions,
    '.',
  );
  const program = ts.createProgram([entrance], options);
  const checker = program.getTypeChecker();

  /** From the declaration's own comment, which is what reaches a .d.ts file and an editor. */
  function findExample(name) {
    const exported = checker.tryGetMemberInModuleExports(
      name,
      checker.getSymbolAtLocation(program.getSourceFile(entrance)),
    );
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    return ts.displayPartsToString(symbol.getJsDocTags(checker).find((tag) => tag.name === 'example')?.text);
  }

  test.each(names)('%s has one, which uses it and runs', (name) => {
    const [example, log] = [findExample(name), vi.fn()];
    expect(example).toContain(name);
    new Function('console', ...names, example)({ log }, ...Object.values(api));
    expect(log).toHaveBeenCalledExactlyOnceWith(expect.toSatisfy(Boolean));
  });

  test('they have no type errors, and flags have types of their own', () => {
    const path = join(import.meta.dirname, 'examples.ts');
    const text = [
      `import { ${names.join()}, type Flags } from './public.ts';`,
      ...names.map((name) => `{ ${findExample(name)} }`),
      "const plain: Flags = { players: 3, quick: true, dice: [1, 2], rollAgainOn: null, target: ['seatEdge=..1%'] };",
      "const typed: Flags = { players: '3', quick: 'true', preset: String('classic'), world: '60x40' };",
      ...['players: true', 'preset: 1', 'quick: 1', 'seed: [1]', 'palyers: 2'].map(
        (wrong) => `// @ts-expect-error\n({ ${wrong} }) satisfies Flags;`,
      ),
    ].join('\n');
    const host = ts.createCompilerHost(options);
    const { getSourceFile } = host;
    host.getSourceFile = (file, version) =>
      file === path
        ? ts.createSourceFile(file, text, version)
        : (program.getSourceFile(file) ?? getSourceFile(file, version));
    const examples = ts.createProgram([path], options, host);
    const errors = examples.getSemanticDiagnostics(examples.getSourceFile(path));
    expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
  });
});

test('a board may be text, and a Map is refused rather than read as empty', () => {
  expect(api.play('squares: 12\njumps: { 3: 9 }', { rolls: [2] }).positions).toEqual([9, 1]);
  expect(() => api.play('squares: 12\njumps: { 3: 99 }', { seed: 1 })).toThrow(RangeError);
  expect(() => api.analyze({ squares: 12, jumps: new Map([[3, 9]]) })).toThrow(TypeError);
});
