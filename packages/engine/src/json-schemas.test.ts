import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { resultOf } from '../test/boards.ts';
import { generatedEffectBoards } from '../test/generated-boards.ts';
import { writeBoard } from './index.ts';
import { jsonSchemas } from './json-schemas.ts';

const ROOT = new URL('../../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const schemas = jsonSchemas();
const ajv = new Ajv();

function errorsOf(name, value) {
  ajv.validate(schemas[name], value);
  return ajv.errors ?? [];
}

test.each(Object.keys(schemas))('schemas/%s is current; if not, run `npm run schemas`', (name) => {
  expect(JSON.parse(read(`schemas/${name}`))).toEqual(schemas[name]);
});

test.each(readdirSync(new URL('examples', ROOT)).filter((name) => /\.(yaml|json)$/.test(name)))(
  'the example %s follows the schema of its kind',
  (name) => {
    const document = parse(read(`examples/${name}`));
    expect(errorsOf(`${document.kind ?? 'board'}.json`, document)).toEqual([]);
  },
);

test.each([{ palyers: 2 }, { squares: 5 }, { rules: { finish: 'stop' } }, { ladders: [[1]] }])(
  'the schema of a board refuses %j',
  (document) => expect(errorsOf('board.json', document)).not.toEqual([]),
);

test.each(['squares: 12\njumps: { 3: 9, 10: 4 }', 'squares: 2', 'entrants: 5'])(
  'a result follows its schema, which allows added fields (%#)',
  (file) => {
    const result = JSON.parse(JSON.stringify(resultOf(file)));
    expect(errorsOf('result.json', { ...result, added: 1 })).toEqual([]);
    expect(errorsOf('result.json', { ...result, status: 'fine' })).not.toEqual([]);
  },
);

test('a board with effects follows the schemas, as it is written and in its result', async () => {
  for (const generated of await fc.sample(generatedEffectBoards({ memory: true }), {
    seed: 1,
    numRuns: 12,
  })) {
    const board = { ...generated, colours: { red: [1, 2, 3], blue: [5] }, labels: { 2: '12' } };
    const text = writeBoard({ board }, 'yaml');
    expect(errorsOf('board.json', parse(text))).toEqual([]);
    const result = resultOf(text, { quick: true, games: 20, maxRounds: 50 });
    expect(errorsOf('result.json', JSON.parse(JSON.stringify(result)))).toEqual([]);
  }
});
