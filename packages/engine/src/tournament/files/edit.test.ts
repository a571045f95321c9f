import { describe, expect, test } from 'vitest';
import { Diagnostics } from '../../core/diagnostics.ts';
import { Random } from '../../core/random.ts';
import { parseSource } from '../../files/source.ts';
import { checkSchedule } from '../analysis/schedule.ts';
import { FORMATS, isElimination } from '../model.ts';
import { findOpenRound, listGames } from '../rounds.ts';
import { EditRefused, findEnteredResult } from './edit-actions.ts';
import { editTournamentFile, startEventFile } from './edit.ts';
import { readTournamentFile } from './read.ts';

const encode = (text) => new TextEncoder().encode(text);
const toText = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
const attempt = (text, action) => editTournamentFile(encode(text), action);
const edit = (text, ...actions) =>
  actions.reduce((each, action) => toText(attempt(each, action).bytes), text);
const entered = (outcome, rest = {}) => ({ outcome, isForfeit: false, score: null, ...rest });
const [FIRST, SECOND] = [entered('first'), entered('second')];
const result = (round, players, result, seen = null) => ({ type: 'result', round, players, result, seen });

function readSchedule(text) {
  const diagnostics = new Diagnostics();
  return checkSchedule(readTournamentFile(parseSource(text, diagnostics), {}, diagnostics).plan, diagnostics);
}

/** Sets the result of a game, by its place in its round. */
function setResult(text, round, index, wanted) {
  const game = listGames(readSchedule(text).rounds[round - 1])[index];
  return result(round, game.players, wanted, findEnteredResult(game));
}
const play = (text, ...games) =>
  games.reduce((each, [round, index]) => edit(each, setResult(each, round, index, FIRST)), text);

const FOUR = 'entrants: [A, B, C, D]\n';
const AD = result(1, ['A', 'D'], FIRST);
const BC = result(1, ['B', 'C'], FIRST);
const [LINE_AD, LINE_BC] = ['{ winner: A, loser: D }', '{ winner: B, loser: C }'];
const [JSON_AD, JSON_BC] = ['{ "winner": "A", "loser": "D" }', '{ "winner": "B", "loser": "C" }'];

describe('the text', () => {
  test.each([
    ['', `results:\n  - ${LINE_AD}\n  - ${LINE_BC}\n`],
    ['results:', `results:\n  - ${LINE_AD}\n  - ${LINE_BC}`],
    ['Results: [] # none\n', `Results: # none\n  - ${LINE_AD}\n  - ${LINE_BC}\n`],
    ['results: ~\n', `results:\n  - ${LINE_AD}\n  - ${LINE_BC}\n`],
    [
      'results:\n  # how\n# next\nlegs: 1\n',
      `results:\n  # how\n  - ${LINE_AD}\n  - ${LINE_BC}\n# next\nlegs: 1\n`,
    ],
    ['results: [{draw: [A, B]}] # x\n', `results: [{draw: [A, B]}, ${LINE_AD}, ${LINE_BC}] # x\n`],
    ['results:\n-\n  draw: [A, B] # x\n', `results:\n-\n  draw: [A, B] # x\n- ${LINE_AD}\n- ${LINE_BC}\n`],
    ['results:\n\t- draw: [A, B]\n', `results:\n\t- draw: [A, B]\n\t- ${LINE_AD}\n\t- ${LINE_BC}\n`],
    ['description: |\n  Hi\n', `description: |\n  Hi\n\nresults:\n  - ${LINE_AD}\n  - ${LINE_BC}`],
  ])('takes results after %j', (before, after) => {
    expect(edit(FOUR + before, AD, BC)).toBe(FOUR + after);
  });

  test('stays JSON, with its comments', () => {
    const before = '{\n\t// ours\n\t"entrants": 4\n}\n';
    const after = edit(before, AD, BC);
    expect(after).toBe(
      `{\n\t// ours\n\t"entrants": 4,\n\t"results": [\n\t\t${JSON_AD},\n\t\t${JSON_BC}\n\t]\n}\n`,
    );
    const undone = edit(after.replace(JSON_BC, '$& // late'), result(1, ['B', 'C'], null, FIRST));
    expect(undone).toContain('// late');
    expect(JSON.parse(edit('{"entrants":4}', AD, { type: 'withdraw', name: 'B' }))).toEqual({
      entrants: 4,
      withdrawn: ['B'],
      results: [{ winner: 'A', loser: 'D' }],
    });
  });

  test('gives each result a line of JSON, even after the only one was undone', () => {
    const before = '{\n  "entrants": 4,\n  "results": [\n  ]\n}\n';
    const expected = before.replace('[\n', `[\n    ${JSON_AD},\n    ${JSON_BC}\n`);
    expect(edit(before, AD, BC)).toBe(expected);
    expect(edit(before, AD, result(1, ['A', 'D'], null, FIRST), AD, BC)).toBe(expected);
  });

  test('keeps its byte-order mark and line ends', () => {
    expect(edit('\ufeff# Ä\r\nentrants: 4\r\n', AD)).toBe(
      `\ufeff# Ä\r\nentrants: 4\r\nresults:\r\n  - ${LINE_AD}\r\n`,
    );
  });

  test('keeps the comments of a result that is corrected or undone', () => {
    const before = `${FOUR}results:\n  - winner: A # late\n    loser: D # ill\n`;
    expect(edit(before, result(1, ['A', 'D'], entered('second', { score: [1, 3] }), FIRST))).toBe(
      `${FOUR}results:\n  # late\n  - { winner: D, loser: A, score: 3-1 } # ill\n`,
    );
    expect(edit(before, result(1, ['A', 'D'], null, FIRST))).toBe(`${FOUR}results:\n  # late\n  # ill\n`);
  });

  test('spells out a count of entrants or a lone withdrawal only when the list must grow', () => {
    const actions = [
      { type: 'enter', name: ' No,  #1 ', rating: 1700 },
      { type: 'withdraw', name: 'A' },
    ];
    expect(edit('entrants: 3 # us\nwithdrawn: B\n', ...actions)).toBe(
      'entrants: [A, B, C, {name: "No, #1", rating: 1700, joins: 3}] # us\nwithdrawn: [B, A]\n',
    );
  });

  test('takes a pasted name without its invisible characters', () => {
    expect(edit(FOUR, { type: 'enter', name: '\u202aNo\u200bor\u202c' })).toContain(
      '{ name: Noor, joins: 1 }',
    );
  });

  test('says when its encoding must change', () => {
    const latin = Uint8Array.from('entrants: [A, B, Ä, D]', (letter) => letter.charCodeAt(0));
    expect(editTournamentFile(latin, AD).losses).toEqual(['The file’s encoding changes to UTF-8.']);
  });
});

describe('two people at one game', () => {
  const scored = entered('first', { score: [2, 0] });

  test('who agree lose nothing, whoever gives the score', () => {
    const withScore = edit(FOUR, { ...AD, result: scored });
    expect(edit(withScore, AD)).toBe(withScore);
    expect(edit(FOUR, AD, { ...AD, result: scored })).toBe(withScore);
  });

  test.each([
    [SECOND, null],
    [entered('first', { score: [3, 0] }), null],
    [null, FIRST],
  ])('who differ overwrite nothing', (mine, seen) => {
    expect(() => edit(FOUR, { ...AD, result: scored }, result(1, ['A', 'D'], mine, seen))).toThrow(
      'Somebody else has entered that A beat D 2–0, and that stands.',
    );
  });
});

describe('what an action would disturb', () => {
  test('with legs, a result names its round, and undoing one leaves the next where it was', () => {
    const before = 'legs: 3\nentrants: 2\nresults:\n  - { winner: A, loser: B }\n  - { draw: [A, B] }\n';
    const after = edit(before, result(3, ['A', 'B'], SECOND), result(1, ['A', 'B'], null, FIRST));
    expect(readSchedule(after).rounds.map(({ outcomes }) => outcomes[0])).toEqual([null, 'draw', 'second']);
  });

  test('undoing a knockout result reports the pairing that goes, and is refused once that is played', () => {
    const semis = play(`format: knockout\n${FOUR}`, [1, 0], [1, 1]);
    const undo = setResult(semis, 1, 0, null);
    expect(attempt(semis, undo).moved).toEqual([
      { round: 2, board: 1, players: readSchedule(semis).rounds[1].games[0] },
    ]);
    expect(() => attempt(play(semis, [2, 0]), undo)).toThrow(
      /^A later result would no longer fit: \w against \w/,
    );
  });

  test('correcting an earlier Swiss round reports the pairings that change', () => {
    const text = play(`format: swiss\n${FOUR}`, [1, 0], [1, 1]);
    expect(attempt(text, setResult(text, 1, 0, SECOND)).moved.map(({ round }) => round)).toEqual([2, 2]);
  });

  test('a bracket newcomer takes a bye, and reports the game that its holder was shown', () => {
    const noor = { type: 'enter', name: 'Noor' };
    const three = 'format: bracket\nentrants: 3\n';
    expect(attempt(three, noor).moved).toEqual([]);
    expect(attempt(play(three, [1, 0]), noor).moved).toEqual([{ round: 2, board: 1, players: ['A', 'B'] }]);
    expect(attempt(`format: bracket\n${FOUR}`, noor).moved).toHaveLength(2);
  });

  test('a bracket that has not begun takes one newcomer after another', () => {
    const arrivals = ['D', 'E', 'F'].map((name) => ({ type: 'enter', name, rating: 1400 }));
    const full = edit('format: bracket\nentrants: [A, B, C] # us\n', arrivals[0]);
    expect(attempt(full, arrivals[1]).moved).not.toEqual([]);
    expect(edit(full, ...arrivals.slice(1))).toBe(
      'format: bracket\nentrants: [A, B, C, { name: D, rating: 1400 }, { name: E, rating: 1400 }, { name: F, rating: 1400, joins: 1 }] # us\n',
    );
  });

  test('a newcomer to a finished round robin plays in new rounds', () => {
    expect(edit(play('entrants: [A, B]\n', [1, 0]), { type: 'enter', name: 'C' })).toContain(
      '{ name: C, joins: 2 }',
    );
  });

  test('a new draw differs from the old, whatever seed is offered', () => {
    const text = `format: knockout\n${FOUR}`;
    expect(attempt(text, { type: 'redraw', drawSeed: 1 }).moved).not.toEqual([]);
  });

  test.each([1, 2])('one who leaves a Swiss keeps a bye whose round has %i results', (count) => {
    const games = [
      [1, 0],
      [1, 1],
      [2, 0],
      [2, 1],
      [3, 0],
      [3, 1],
    ].slice(0, 4 + count);
    const text = play('format: swiss\nentrants: [A, B, C, D, E]\n', ...games);
    const { rounds } = readSchedule(text);
    const [name] = rounds[2].byes;
    const left = edit(text, { type: 'withdraw', name });
    expect(left).toContain(`withdrawn: [{ name: ${name}, bye: 3 }]`);
    expect(readSchedule(left).rounds).toEqual(rounds);
    expect(edit(left, { type: 'rename', name, newName: 'Z' })).toContain('{ name: Z, bye: 3 }');
    expect(edit(left, { type: 'reinstate', name })).toContain('withdrawn: []');
  });

  test('a kept bye is not turned into a game of a round that is over', () => {
    const begun = play('format: swiss\nentrants: [A, B, C, D, E]\n', [1, 0]);
    const left = edit(begun, { type: 'withdraw', name: 'E' }, { type: 'enter', name: 'Z' });
    expect(readSchedule(left).rounds[0].byes).toEqual(['E', 'Z']);
    expect(() => edit(play(left, [1, 1]), { type: 'reinstate', name: 'E' })).toThrow('played without E');
  });

  test('a withdrawal can be taken back, unless a Swiss round was played meanwhile', () => {
    const [leave, back] = ['withdraw', 'reinstate'].map((type) => ({ type, name: 'A' }));
    expect(readSchedule(edit(FOUR, leave, back))).toEqual(readSchedule(FOUR));
    const swiss = edit(`format: swiss\nrounds: 3\n${FOUR}`, leave);
    expect(swiss).toContain('{ winner: C, loser: A, forfeit: true, round: 1 }');
    expect(() => edit(play(swiss, [1, 1], [2, 0]), back)).toThrow('Round 2 was played without A');
  });
});

test.each([
  [FOUR, { type: 'enter', name: 'a' }, 'A is an entrant already'],
  [FOUR, { type: 'enter', name: ' ' }, 'needs a name'],
  [FOUR, { type: 'enter', name: 'E', rating: 1e6 }, 'a number from -10000 to 10000'],
  [FOUR, { type: 'withdraw', name: 'E' }, 'E is no longer an entrant'],
  [FOUR, { type: 'redraw', drawSeed: 5 }, 'Only a knockout'],
  [FOUR, result(2, ['A', 'D'], FIRST), 'Round 2 no longer has'],
  [FOUR, { ...AD, result: entered('first', { score: [0, 1] }) }, 'lower score'],
  [`format: bracket\n${FOUR}`, { ...AD, result: entered('draw') }, 'needs a winner'],
  [`format: bracket\n${FOUR}results: [${LINE_AD}]`, { type: 'enter', name: 'E' }, 'has none left'],
  [`format: bracket\nentrants: 5\nresults: [${LINE_BC}]`, { type: 'enter', name: 'F' }, 'C has played on'],
  ['format: knockout\nentrants: 2', { type: 'redraw', drawSeed: 5 }, 'no other draw'],
  [
    'format: knockout\nentrants: 2\nresults: [{ winner: A, loser: B }]',
    { type: 'redraw', drawSeed: 5 },
    'draw stands',
  ],
  [
    'format: swiss\nentrants: 2\nresults: [{ draw: [A, B], round: 1 }]',
    { type: 'enter', name: 'E' },
    'is over',
  ],
  ['withdrawn: &all [A, B]\nentrants: *all', { type: 'reinstate', name: 'A' }, /./],
  [`${FOUR}legs: many`, AD, 'needs mending first, on line 2'],
  ['name\nA\nB\nC\nD\n', AD, 'a list of names'],
])('refuses in a sentence: %j, %j', (text, action, sentence) => {
  expect(() => attempt(text, action)).toThrow(EditRefused);
  expect(() => attempt(text, action)).toThrow(sentence);
});

test.each(FORMATS)('an evening of %s keeps every comment, and going forward moves no pairing', (format) => {
  for (let evening = 0; evening < Number(process.env.EVENINGS ?? 4); evening++) {
    const random = Random.stream(evening, format);
    let text = `# top\nformat: ${format}\nentrants: ${random.between(3, 6)} # field\nresults: # games\n# end\n`;
    for (let schedule, round; (round = findOpenRound((schedule = readSchedule(text))));) {
      const { entrants, rounds } = schedule;
      const luck = random.below(10);
      const outcome = ['first', 'second', 'neither', 'draw'][random.below(isElimination(format) ? 3 : 4)];
      const action =
        luck === 0 && entrants.length < 8 && format !== 'bracket'
          ? { type: 'enter', name: `Late ${entrants.length}` }
          : luck === 1
            ? { type: 'withdraw', name: entrants[random.below(entrants.length)].name }
            : setResult(
                text,
                round,
                rounds[round - 1].outcomes.indexOf(null),
                entered(outcome, { isForfeit: outcome === 'neither' }),
              );
      const { bytes, moved } = attempt(text, action);
      expect(moved, text + JSON.stringify(action)).toEqual([]);
      text = toText(bytes);
    }
    expect(text.match(/#.*/g)).toEqual(['# top', '# field', '# games', '# end']);
  }
});

test('a list of names becomes YAML in the chosen format, and says what it leaves out', () => {
  const { bytes, leftOut } = startEventFile(
    encode('name,club,rating\nAino,Oulu,1800\nEero,Pori,\n'),
    'swiss',
  );
  expect(leftOut).toEqual(['the column "club"']);
  expect(edit(toText(bytes), result(1, ['Aino', 'Eero'], FIRST))).toMatch(
    /format: swiss.*rating: 1800.*loser: Eero, round: 1/s,
  );
  expect(startEventFile(encode(FOUR))).toBeUndefined();
});

describe('a corrected name', () => {
  const rename = (name, newName) => ({ type: 'rename', name, newName });

  test('changes wherever it stands, and nowhere else', () => {
    const file = (name) =>
      `# Ann's evening\nentrants: [${name}, Anna, C, D]\nwithdrawn: [C, ${name}]\nresults:\n  - { winner: ${name}, loser: D } # Ann was late\n  - {winner: Anna,   loser: C}\n`;
    expect(edit(file('Ann'), rename('Ann', ' Änne '))).toBe(file('Änne'));
    expect(edit(file('Ann'), rename('Ann', 'ANN'))).toBe(file('ANN'));
  });

  test.each(FORMATS)('moves no pairing of a %s', (format) => {
    const begun = play(`format: ${format}\nentrants: [A, B, C, D, E, F]\n`, [1, 0], [1, 1]);
    for (const name of 'ABCDEF') {
      const { bytes, moved } = attempt(begun, rename(name, 'Zed'));
      expect(moved).toEqual([]);
      expect(JSON.stringify(readSchedule(toText(bytes)).rounds)).toBe(
        JSON.stringify(readSchedule(begun).rounds).replaceAll(`"${name}"`, '"Zed"'),
      );
    }
  });

  test.each([
    (name) =>
      `entrants:\n  - Name: ${name} # captain\n    rating: 1500\n  - B\nlegs: 2\nresults:\n  - winner: ${name}\n    loser: B\n    score: 1½-½\n    round: 1\n  - forfeit: [B,${name}]\nwithdrawn: ${name}\n`,
    (name) =>
      `{ "results": [{\n  "winner": "${name}", // 1\n  "loser": "B",\n  "score": [1, 0]\n}],\n"entrants": ["${name}", "B"] }`,
    (name) => `entrants: [&first ${name}, B]\nwithdrawn: [*first, ${name}]\n`,
  ])('leaves the rest of its entry as it was typed: %#', (file) => {
    expect(edit(file('1'), rename('1', 'Aino'))).toBe(file('Aino'));
  });

  test('spells out a count of entrants, and is quoted where it must be', () => {
    expect(edit('withdrawn: a\nentrants: 2 # us\n', rename('A', 'No: #1'))).toBe(
      'withdrawn: "No: #1"\nentrants: ["No: #1", B] # us\n',
    );
  });

  test('may be corrected by two people', () => {
    expect(edit(FOUR, rename('A', 'Aino'), rename('A', 'Aino'))).toBe('entrants: [Aino, B, C, D]\n');
    expect(() => edit(FOUR, rename('A', 'Aino'), rename('A', 'Anna'))).toThrow('If the name was corrected');
  });

  test('takes a result from a page that shows the old one, unless that entrant has gone', () => {
    const tap = (text, action) => toText(editTournamentFile(encode(text), action, [...'ABCD']).bytes);
    const renamed = edit(FOUR, rename('A', 'Aino'), { type: 'enter', name: 'E' });
    expect(tap(renamed, AD)).toContain('{ winner: Aino, loser: D }');
    expect(() => tap(renamed, { type: 'withdraw', name: 'A' })).toThrow('A is no longer an entrant');
    expect(() => tap('entrants: [B, C, E, D]', AD)).toThrow('A is no longer an entrant');
  });

  test("cannot be somebody else's", () => {
    expect(() => attempt(FOUR, rename('A', 'b'))).toThrow('B is an entrant already. Add an initial');
  });
});
