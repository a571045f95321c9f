import { expect, test } from 'vitest';
import { analyze } from '../../analyze.ts';
import { FlagError } from '../../files/flags.ts';

const resultOf = (file, flags = {}) =>
  analyze(Buffer.from(file), { key: 'cup', flags: { games: 5, ...flags } });
const entrantsOf = (file) => resultOf(file).tournament.entrants;
const namesOf = (file) => entrantsOf(file).map(({ name }) => name);
const errorsOf = (file) => resultOf(file).diagnostics.filter(({ severity }) => severity === 'error');

test.each([
  'entrants: [Aino, Eero]',
  'kind: tournament\nentrants: [{ name: Aino }, { name: Eero, rating: }]',
  '{ "entrants": ["Aino", { "name": "Eero", "rating": 1500 }] }',
  'name\nAino\nEero',
  'Club night\nName;Rating;From\nAino;;Oulu\nEero;1500,0;Turku',
  'player\telo\nAino\t1 500\nEero',
  'Team\nAino\nEero',
  'Player,Team,Rtg\nAino,Oulu,0\nEero,Turku,unrated',
  'Aino\nEero',
  'Club night\n\n1. Aino\n2. Eero',
  'Entrants:\nAino\nEero',
  'Aino,1500\nEero,0',
  'Aino (1500)\nEero 1500',
  'Nimi;Luku\nAino;1500\nEero;1500',
  'Entrants,2\nname,rating\nAino,\nEero,',
  'Group A\nname,rating\nAino,1500\nGroup B\nname,rating\nEero,1500',
  'Mornings\nname\nAino\n\nEvenings\nname\nEero',
  '#\tName\tElo\n1\tAino\t1500\n\n#\tName\tElo\n1\tEero\t1500',
])('every form gives the same entrants: %j', (file) => {
  expect(entrantsOf(file)).toEqual(['Aino', 'Eero'].map((name) => ({ name, rating: 1500 })));
});

test('first and last names are joined', () => {
  expect(namesOf('Last Name,First Name\nAho,Aino\n,Eero')).toEqual(['Aino Aho', 'Eero']);
});

test('someone unrated at the end of a group is no heading', () => {
  expect(namesOf('name,rating\nAino,1800\nEero\nname,rating\nMia,1700')).toEqual(['Aino', 'Eero', 'Mia']);
});

test.each([
  ['Round-Robin', 'berger'],
  ['single elimination', 'bracket'],
])('the format %s is %s', (written, format) => {
  expect(resultOf(`format: ${written}\nentrants: 4`).tournament.format).toBe(format);
  expect(resultOf('entrants: 4', { format: written }).tournament.format).toBe(format);
});

test('a number of entrants is lettered as columns are', () => {
  expect(namesOf('entrants: 28').slice(24)).toEqual(['Y', 'Z', 'AA', 'AB']);
});

test('a name stays what it is', () => {
  const names = ['No', '007', '7', 'null', '__proto__', 'Anne-Mari', 'Anne Mari', 'Annemari', 'Name'];
  expect(namesOf(`entrants: [${names}]\nresults: [{ winner: NULL, loser: 007 }]`)).toEqual(names);
  expect(namesOf(['name', ...names].join('\n'))).toEqual(names);
  expect(namesOf('name\nTeam #2\nRossi, Lucia # late')).toEqual(['Team #2', 'Rossi, Lucia']);
  expect(namesOf(Buffer.from('name\r\nM\xe4ki\r\n\x8aime\r\n', 'latin1'))).toEqual(['Mäki', 'Šime']);
});

test.each([
  ['Zoë', 'ZOE\u0308'],
  ['Weiß', 'WEISS'],
  ['İpek', 'ipek'],
  ['O’Neill', "O'Neill"],
])('%s and %s are one name', (name, other) => {
  const { tournament } = resultOf(`entrants: [A, ${name}]\nresults: [{ winner: ${other}, loser: a }]`);
  expect(tournament.champions).toEqual([name]);
  expect(errorsOf(`entrants: [${name}, ${other}]`)).toMatchObject([{ code: 'duplicate-entrant' }]);
});

const PAIR = 'entrants: [Aino Aho, Eero]\nresults:\n  - ';

test.each([
  [`${PAIR}{ winner: Eeor, loser: Aino Aho }`, 3, 'did you mean "Eero"?'],
  [`${PAIR}{ winner: Eero, loser: aino }`, 3, 'did you mean "Aino Aho"?'],
  ['entrants: [Tom, Zed]\nresults: [{ winner: Zoë, loser: Tom }]', 2, 'check the spelling'],
  ['format: swiss\nentrants: 3\nwithdrawn: [{ bye: 1 }]', 3, 'like { name: Aino, bye: 3 }'],
  [`${PAIR}{ winner: Eero, loser: EERO }`, 3, 'on both sides'],
  [`${PAIR}{ winner: Eero }`, 3, 'both a winner and a loser'],
  [`${PAIR}{ draw: [Eero] }`, 3, 'exactly two names'],
  ['entrants: [A]', 1, 'at least 2'],
  ['entrants: 257', 1, 'berger takes at most 256'],
  ['format: knockout\nentrants: 1025', 2, 'from 2 to 1,024'],
  ['format: bracet\nentrants: 300', 1, 'did you mean bracket?'],
  ['format: anchor', 1, 'needs entrants'],
  ['entrants: 2\nboard:\n  squares: 30\n  jumps: { 3: 40 }', 4, '40'],
  ['name,rating\nA,1.850\nB,', 2, 'no thousands separator'],
  ['name,rating\nA,\nB,\n,1700', 4, 'no name'],
  [',Aino,Eero\nAino,,1\nEero,0,', 1, 'cross table'],
  ['Open\nNo;Name;R1;R2\n1;Aino;2w1;3b0\n2;Eero;1b0;', 2, 'cross table'],
  ['name,rating\nA,1500\nB,1500\n#N/A,1700', 4, 'mend the formula'],
  ['rating,name\n1500,A\n1500,B\n1700,#NAME?', 4, 'mend the formula'],
  ['round,game,first,second,result,winner\n1,1,Name,B,,', 1, 'this is a schedule'],
])('one mistake gets one error, on its line: %j', (file, line, words) => {
  expect(errorsOf(file)).toMatchObject([{ line, message: expect.stringContaining(words) }]);
  expect(resultOf(file).kind).toBe('tournament');
});

test.each(['# squares: 12\nname,square,to\nOak,3,9', '# squares: 12\nfrom,to,name\n3,9,Oak', 'name: Oak'])(
  'a board with a name is still a board: %j',
  (file) => expect(resultOf(file, { quick: true })).toMatchObject({ kind: 'board', status: 'ok' }),
);

test.each([
  ['Total,3000', 'total-row'],
  ['Group B,', 'doubtful-row'],
  ['Updated 3 March,', 'doubtful-row'],
  ['#1 seed,1900', 'skipped-row'],
])('the doubtful row %s gets a warning', (row, code) => {
  expect(resultOf(`name,rating\nA,1500\nB,1500\n${row}`).diagnostics).toMatchObject([{ code, line: 4 }]);
});

test('a flag beats the file, and comments hold the settings of a table', () => {
  const file = '# format: table\n# seed: 4\n# drawSeed: 9\nname\nA\nB\nC';
  expect(resultOf(file).tournament).toMatchObject({ format: 'table', drawSeed: 9, simulation: { seed: 4 } });
  expect(resultOf(file, { format: 'knockout', seed: 2, target: 'roundCount=..1' })).toMatchObject({
    tournament: { format: 'knockout', simulation: { games: 5, seed: 2 } },
    targets: [{ metric: 'roundCount', value: 2, verdict: 'fail' }],
  });
  expect(() => resultOf(file, { format: 'ladder' })).toThrow(FlagError);
});
