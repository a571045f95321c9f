import { expect, test } from 'vitest';
import { analyze, convert } from '../../analyze.ts';

const converted = (file, form) => convert(Buffer.from(file), form).text;
const resultOf = (file) => analyze(Buffer.from(file), { key: 'cup' });

test.each(['yaml', 'json'])('a tournament reads back the same from %s', (form) => {
  const file = `name: "Cup: #1"
format: anchor
entrants: [No, 007, null, __proto__, { name: 'a, "b": #c', rating: 1850.5 }, { name: "~", rating: 0 }]
results: [{ winner: null, loser: 007 }, { draw: [no, __proto__] }]
drawSeed: 0
byes: spread
board: { squares: 12, jumps: { 3: 9 }, rules: { preset: basic } }
simulation: { games: 20, seed: 3 }
targets: { roundCount: { max: 4 } }`;
  const { name, tournament } = resultOf(file);
  expect(tournament.playedCount).toBe(2);
  expect(resultOf(converted(file, form))).toMatchObject({ name, tournament, targets: [{ max: 4 }] });
});

test('a result can be added to the end of a converted list of entrants', () => {
  const file = `${converted('name\nAino\nEero', 'yaml')}  - { winner: Eero, loser: Aino }`;
  expect(resultOf(file).tournament.champions).toEqual(['Eero']);
});

test('a schedule has a row for each game and bye, with the results so far', () => {
  const file = 'entrants: 3\nresults: [{ winner: C, loser: B }, { draw: [A, B] }]';
  expect(converted(file, 'csv').split('\n')).toEqual([
    'round,game,first,second,result,winner',
    ...['1,1,B,C,win,C', '1,,A,,bye,', '2,1,A,B,draw,', '2,,C,,bye,', '3,1,C,A,,', '3,,B,,bye,', ''],
  ]);
});

test('no name in a schedule becomes a formula, whatever the separator', () => {
  expect(converted('entrants: ["=1+1", "a;@b"]', 'tsv')).toContain("\t'=1+1\ta;'@b\t");
});

test('a document that would be too large to read back is refused', () => {
  const entrants = Array.from(
    { length: 150 },
    (_, index) => `An entrant with a name of some length ${index}`,
  );
  const pairs = entrants.flatMap((one, index) => entrants.slice(index + 1).map((other) => [one, other]));
  const file = JSON.stringify({ entrants, results: pairs.map((draw) => ({ draw })).slice(0, 10_450) });
  expect(() => converted(file, 'yaml')).toThrow('too large to read back');
});
