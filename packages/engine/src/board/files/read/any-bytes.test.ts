import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, diagnosticsOf } from '../../../../test/boards.ts';
import { readBoard } from '../../../index.ts';

const SAMPLES = [
  '# dice: [1, 2]\n6 2\n1 0\n5 0\n3 7\n1 0\n5 1\n6 0\n',
  '# size: 9\nsquare,to,type,mark\n2,5,ladder,\n3,,,trap 2\n',
  'size: 9\nladders:\n  - { from: 2, to: 5 }\ntargets: { seatEdge: { max: 2% } }\n',
  '1\n47 12\n1\n7 35\n1\nAino\n',
  'const hops = {6: 27, 33: 12};\n',
  'Aino 1850\nEero,1700\n',
  '{"squares": 9, "jumps": [[2, 5]], "rules": {"dice": "2d3"}}',
];
const PIECES = [
  ...'{}[]"\'#,;:\n\t -?|>\\0',
  ': ',
  '&a ',
  '*a',
  '!!set ',
  '!!omap ',
  '!!pairs ',
  '!!binary ',
  '---\n',
  '__proto__',
  '1e999',
  'sep=',
  '/*',
];

function expectBoardOrError(bytes) {
  const { design, diagnostics } = readBoard(bytes);
  expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(design === undefined);
}

test('any bytes give a board or an error', async () => {
  await fc.assert(fc.property(fc.uint8Array({ maxLength: 200 }), expectBoardOrError), {
    seed: 1,
    numRuns: 500,
  });
});

test('any damage to a file gives a board or an error', async () => {
  const edits = fc.array(fc.tuple(fc.nat(80), fc.nat(3), fc.constantFrom(...PIECES)), { maxLength: 5 });
  const damage = (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut);
  await fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), edits, (sample, list) =>
      expectBoardOrError(bytesOf(list.reduce(damage, sample))),
    ),
    { seed: 1, numRuns: 4000 },
  );
});

const doubling = Array.from({ length: 18 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

test.each([
  ['deep JSON', '['.repeat(100_000), 'nested'],
  ['deep flow YAML', `a: ${'['.repeat(100_000)}`, 'nested'],
  ['deep block YAML', `a:\n${'- '.repeat(100_000)}`, 'nested'],
  ['aliases that double', `a0: &a0 [1, 1]\n${doubling}`, 'is not a key'],
  ['a flood of bad escapes', `a: "${'\\q'.repeat(300_000)}"`, 'too long to read'],
  ['a flood of settings', `# skips: [${'1,'.repeat(60_000)}]\nsquare,to`, 'too much in the settings'],
  ['a flood of aliases', `a: &a 1\nb: [${'*a,'.repeat(101)}]`, 'more than 100 aliases'],
  ['an alias of itself', 'a: &a [*a]', 'no & anchor'],
  ['a billion squares', '1000000000 2\n1 0', 'from 6 to 10,000'],
  ['__proto__', '{"__proto__": {"squares": 9}}', 'is not a key'],
  ['constructor', '# rules: { constructor: 1 }\nsquare,to', 'is not a key'],
])('%s is refused', (_name, file, words) => {
  expect(diagnosticsOf(file)[0]).toMatchObject({
    severity: 'error',
    message: expect.stringContaining(words),
  });
});

test('of thousands of mistakes, the first 50 are shown and the rest counted', () => {
  const diagnostics = diagnosticsOf(`square,to\n${'x,1\n'.repeat(3000)}`);
  expect(diagnostics[49].line).toBe(51);
  expect(diagnostics[50].message).toMatch(/^2,950 more errors/);
});
