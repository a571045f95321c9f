import { describe, expect, test } from 'vitest';
import { analyze } from '../analyze.ts';
import { tournamentKind } from './kind.ts';
import { findBreakingMove } from './moved.ts';
import { describeRemedy } from './moved-wording.ts';

const run = (file) => analyze(Buffer.from(JSON.stringify(file)), { key: 'cup.json', flags: { games: 5 } });
const compare = (before, edit) => tournamentKind.diff(run(before), run({ ...before, ...edit }));
const tell = (before, edit) => tournamentKind.describeDiff(compare(before, edit));
const findMove = (before, edit) => compare(before, edit).tournament.find(({ type }) => type === 'moved');
const won = (winner, loser, more) => ({ winner, loser, ...more });

const WON = won('Aino', 'Eero');
const CLUB = { entrants: ['Aino', 'Eero', 'Mia'], results: [WON] };

test.each([
  [{ name: 'Other' }, []],
  [
    { results: [{ draw: ['Aino', 'Eero'] }, { draw: ['Aino', 'Mia'] }] },
    ['Added 1 result.', 'Changed 1 result.'],
  ],
  [{ results: [] }, ['Removed 1 result.']],
  [{ results: [WON, { forfeit: ['Aino', 'Mia'] }] }, ['Added 1 forfeit.']],
  [{ results: [{ ...WON, forfeit: true }] }, ['Changed 1 result.']],
  [{ results: [{ ...WON, score: '3-1' }] }, ['Added 1 score.']],
  [{ entrants: ['Aino', 'Eero', { name: 'Mia', rating: 9 }] }, ['Changed 1 rating: Mia.']],
  [{ entrants: ['Aino', 'Eero', 'MIA'] }, ['Renamed “Mia” to “MIA”.']],
  [
    { entrants: ['Aino', 'Mr Salo', 'Mia'], results: [won('Aino', 'Mr Salo')] },
    ['Renamed “Eero” to “Mr Salo”.'],
  ],
  [{ entrants: ['Aino', 'Eero', 'Tom'] }, ['Replaced “Mia” with “Tom”.']],
  [
    { entrants: ['Aino', 'Eero', 'Miia', { name: 'Noor', joins: 2 }] },
    ['Renamed “Mia” to “Miia”.', 'Late entry, from round 2: Noor.'],
  ],
  [{ withdrawn: ['Mia'] }, ['Mia withdrew.']],
  [
    { legs: 2, results: [WON, won('Eero', 'Aino')] },
    ['It is now played over 2 legs (before: 1).', 'Added 1 result.'],
  ],
  [
    { points: { win: 3, draw: 1 } },
    ['A win, draw, loss and bye now earn 3, 1, 0 and 0 (before: 1, 0.5, 0 and 0).'],
  ],
  [{ tieBreaks: ['wins', 'buchholz'] }, ['The tie-breaks are now wins, then Buchholz (before: none).']],
])('what changed is told, and nothing else: %j', (edit, sentences) => {
  expect(tell(CLUB, edit)).toEqual(sentences);
});

test.each([
  ['swiss', { rounds: 4 }, 'It now has 4 rounds (before: 3).'],
  ['bracket', { thirdPlace: true }, 'Added the game for third place.'],
])("a %s's own setting is told", (format, edit, sentence) => {
  expect(tell({ format, entrants: 8 }, edit)).toEqual([sentence]);
});

test('a Swiss bye that goes with a withdrawal is told, with what keeps it', () => {
  const swiss = { format: 'swiss', entrants: [...'ABC'], results: [won('A', 'B', { round: 1 })], rounds: 1 };
  expect(tell(swiss, { withdrawn: ['C'] })).toEqual([
    'C withdrew.',
    'C’s bye in round 1 no longer counts. To keep it, write under “withdrawn”: { name: "C", bye: 1 }',
  ]);
  const kept = { withdrawn: [{ name: 'C', bye: 1 }] };
  expect(tell(swiss, kept)).toEqual(['C withdrew.']);
  const { standings } = run({ ...swiss, ...kept }).tournament;
  expect(standings.map(({ name, points }) => name + points)).toEqual(['A1', 'C1', 'B0']);
});

test.each([
  [{}, ['C', { name: 'C', bye: 1 }], []],
  [{}, [{ name: 'C', bye: 2 }], ['write bye: 1, or remove it']],
  [{}, [{ name: 'B', bye: 1 }], ['result; remove it']],
  [{ format: 'berger', rounds: undefined, results: [] }, [{ name: 'C', bye: 1 }], ['result; remove it']],
])('a kept bye earns its points or a warning: %j %j', (edit, withdrawn, warnings) => {
  const swiss = { format: 'swiss', entrants: [...'ABC'], results: [won('A', 'B', { round: 1 })], rounds: 1 };
  const { diagnostics, tournament } = run({ ...swiss, ...edit, withdrawn });
  expect(diagnostics.map(({ message }) => message)).toEqual(
    warnings.map((words) => expect.stringContaining(words)),
  );
  expect(tournament.standings.find(({ withdrawn }) => withdrawn).points).toBe(1 - warnings.length);
});

test('a change that was stored without names still reads', () => {
  const tournament = [{ type: 'entrants', how: 'added', count: 2 }];
  expect(tournamentKind.describeDiff({ tournament })).toEqual(['Added 2 entrants.']);
});

describe('moved pairings', () => {
  const SIX = [...'ABCDEF'];

  test('are named, with the key that keeps them', () => {
    const [before, after] = [[...'ABC'], [...'ABCD']].map((entrants) => run({ entrants }));
    const diff = tournamentKind.diff(before, after);
    expect(tournamentKind.describeDiff(diff)).toEqual([
      'Added 1 entrant: D.',
      '3 pairings moved: B v C (round 1, board 1); A v B (round 2, board 1); C v A (round 3, board 1).',
      'D was added to the draw. Enter them as late instead, at the end of the list: { name: "D", joins: 1 }',
    ]);
    expect(tournamentKind.describeImpact(before, after, diff).effect).toMatch(/^3 pairings moved; 6 games/);
  });

  test.each([
    ['berger', { entrants: SIX.slice(1) }, { type: 'removed', names: ['A'] }],
    ['berger', { entrants: SIX.toReversed() }, { type: 'order' }],
    ['berger', { format: 'table' }, { was: 'format: berger' }],
    ['knockout', { drawSeed: 2 }, { was: 'drawSeed: 1' }],
    ['bracket', { entrants: SIX.with(5, { name: 'F', rating: 2000 }) }, { type: 'ratings', names: ['F'] }],
    ['bracket', { entrants: [...SIX, 'X', 'Y', 'Z'] }, { type: 'added', joins: null }],
    ['swiss', { withdrawn: ['A'] }, { type: 'unforfeited', names: ['A'] }],
  ])('in a %s by %j have a cause', (format, edit, cause) => {
    const { causes, isNewDraw } = findMove({ format, entrants: SIX }, edit);
    expect([causes, isNewDraw]).toMatchObject([[cause], 'was' in cause]);
  });

  test('by another order come with the old one', () => {
    const { causes } = findMove({ entrants: SIX }, { entrants: SIX.toReversed() });
    expect(describeRemedy(causes[0]).text).toContain('Put it back: A, B, C, D, E and F.');
  });

  const late = (name, rest) => ({ name, joins: 1, ...rest });
  const FIVE = SIX.slice(0, 5);
  const inRoundOne = (...pairs) => pairs.map((pair) => won(...pair, { round: 1 }));
  const SWISS = { format: 'swiss', entrants: SIX, results: inRoundOne('AD', 'BE', 'CF') };

  test.each([
    [{ type: 'inserted' }, { entrants: [...FIVE, late('Z')] }, { entrants: [...FIVE, late('F'), late('Z')] }],
    [{ type: 'backdated', joins: 2 }, SWISS, { entrants: [...SIX, late('G')] }],
    [{ type: 'tookBye' }, { format: 'bracket', entrants: FIVE }, { entrants: [...FIVE, late('F')] }],
    [{ type: 'madeLate' }, { entrants: SIX }, { entrants: [...FIVE, late('F')] }],
    [{ type: 'returned' }, { ...SWISS, withdrawn: ['A'] }, { withdrawn: [] }],
    [
      { type: 'ratings' },
      { format: 'swiss', entrants: [...FIVE, late('F')], results: inRoundOne('AC', 'BD', 'FE') },
      { entrants: [...FIVE, late('F', { rating: 2200 })] },
    ],
  ])('are told even when the edit uses joins or withdrawn: %j', (cause, before, edit) => {
    expect(findMove(before, edit)).toMatchObject({ causes: [{ ...cause, count: 1 }] });
  });

  test('are not told to one who takes the advice on a skipped round', () => {
    const results = [won('A', 'D'), won('B', 'C')];
    expect(findMove({ entrants: FIVE, results }, { entrants: FIVE.with(4, late('E')) })).toBeUndefined();
  });

  test.each(['berger', 'table', 'anchor', 'knockout', 'bracket', 'swiss'])(
    'in a %s never come of results, late entries, withdrawals or spelling',
    (format) => {
      const entrants = ['Aino', 'Eero', 'Mia', 'Tom', 'Priya', 'Otso', 'Ilse'];
      const { games } = run({ format, entrants }).tournament.rounds[0];
      const results = games.map((game) => won(...game, { round: 1 }));
      const edits = [
        { results },
        { results, withdrawn: [games[0][1]] },
        { entrants: [...entrants, { name: 'Noor', joins: 1 }] },
        { entrants: entrants.with(2, 'Miia') },
      ];
      for (const edit of edits) expect(findMove({ format, entrants }, edit)).toBeUndefined();
      const corrected = results.with(0, won(...games[0].toReversed(), { round: 1 }));
      expect(findMove({ format, entrants, results }, { results: corrected })).toBeUndefined();
    },
  );

  const ELEVEN = [...'ABCDEFGHIJK'];
  const CUP = { format: 'knockout', entrants: ELEVEN, results: [won('K', 'H'), won('I', 'G')] };
  const SEEDED = { format: 'bracket', entrants: SIX, results: [won('C', 'F')] };
  const PLAYED_ON = { ...SEEDED, results: [won('C', 'F'), won('B', 'C')] };

  test.each([
    [{ type: 'added', names: ['L'], joins: 1 }, CUP, { entrants: [...ELEVEN, 'L'] }],
    [{ type: 'added', names: ['L'], joins: 1 }, CUP, { entrants: ['L', ...ELEVEN] }],
    [{ type: 'removed', names: ['A'] }, CUP, { entrants: ELEVEN.slice(1) }],
    [{ type: 'removed', names: ['K'] }, CUP, { entrants: ELEVEN.slice(0, -1) }],
    [{ type: 'removed', names: ['A'] }, CUP, { entrants: ELEVEN.slice(1), withdrawn: ['A'] }],
    [{ was: 'drawSeed: 1' }, CUP, { drawSeed: 5 }],
    [{ type: 'ratings' }, SEEDED, { entrants: SIX.with(5, { name: 'F', rating: 2000 }) }],
    [
      { type: 'added', joins: 1 },
      SEEDED,
      { entrants: [...SIX, 'G', 'H'].with(7, { name: 'H', rating: 2000 }) },
    ],
    [{ type: 'added', joins: null }, PLAYED_ON, { entrants: [...SIX, 'G'] }],
    [
      { type: 'added', joins: null },
      { ...SEEDED, entrants: [...SIX, 'G', late('H')] },
      { entrants: [...SIX, 'G', late('H'), 'I'] },
    ],
  ])('are told of an edit that leaves results with no game: %j', (cause, before, edit) => {
    const after = run({ ...before, ...edit });
    expect(after.status).toBe('invalid');
    const move = findBreakingMove(run(before).tournament, after.schedule);
    expect(move).toMatchObject({ causes: [cause], isNewDraw: false });
  });

  test('are not blamed for a mistyped result', () => {
    const { schedule } = run({ ...CUP, results: [won('K', 'H'), won('I', 'Gg'), { draw: ['A', 'B'] }] });
    expect(schedule.playedCount).toBe(1);
    expect(findBreakingMove(run(CUP).tournament, schedule)).toBeUndefined();
  });

  test.each([PLAYED_ON, SWISS])('are not blamed for one beside a harmless edit of a $format', (file) => {
    const entrants = SIX.with(0, { name: 'A', rating: 1501 });
    const { schedule } = run({
      ...file,
      entrants,
      results: file.results.with(0, won('C', 'Ff', { round: 1 })),
    });
    expect(findBreakingMove(run(file).tournament, schedule)).toBeUndefined();
  });

  const RATED = SIX.with(2, { name: 'C', rating: 1400 });
  const BEGUN = { format: 'bracket', results: [won('D', 'C')] };

  test.each([
    [BEGUN, { entrants: RATED.with(2, { name: 'C', rating: 1900 }) }, ['{ name: "C", rating: 1400 }']],
    [BEGUN, { entrants: [...RATED, { name: 'G', rating: 1650 }] }, ['{ name: "G", rating: 1650, joins: 1 }']],
    [
      { ...SWISS, results: inRoundOne('AE', 'BF', 'DC') },
      { entrants: RATED.toSpliced(2, 1) },
      ['({ name: "C", rating: 1400 } as number 3)', 'loser: "C", forfeit: true, round: 2 }'],
    ],
  ])('come with all that must be written: %#', (file, edit, parts) => {
    const before = { ...file, entrants: RATED };
    const { causes } = findBreakingMove(run(before).tournament, run({ ...before, ...edit }).schedule);
    expect(causes.map((cause) => Object.values(describeRemedy(cause)).join(' '))).toEqual(
      parts.map((part) => expect.stringContaining(part)),
    );
  });

  test.each(['Leo "Lucky" Salo', 'L'.repeat(60)])(
    'are mended by pasting what the error says of %s',
    (name) => {
      const [{ message }] = run({ ...CUP, entrants: [...ELEVEN, name] }).diagnostics;
      expect(message).toContain(`write { name: ${JSON.stringify(name)}, joins: 1 }`);
    },
  );

  test('are not to be mended by a late entry that a bracket has no place for', () => {
    const [{ message }] = run({ ...PLAYED_ON, entrants: [...SIX, 'G'] }).diagnostics;
    expect(message).toContain('remove "G", for whom the bracket has too few byes left');
  });

  /** The first mover wins every game. */
  function playOut(file) {
    const { rounds } = run(file).tournament;
    const open = rounds.flatMap(({ games, outcomes }, index) =>
      games.flatMap((game, at) => (outcomes[at] ? [] : won(...game, { round: index + 1 }))),
    );
    return open.length > 0 ? playOut({ ...file, results: [...file.results, ...open] }) : file;
  }

  test.each([
    ['berger', { type: 'added', joins: 6 }, 'joins: 6 }'],
    ['swiss', { type: 'afterEnd' }, 'remove "G", since the tournament is over'],
    ['bracket', { type: 'afterEnd' }, 'remove "G", since the tournament is over'],
    ['knockout', { type: 'afterEnd' }, 'remove "G", since the tournament is over'],
  ])('get the same advice from the notice and the error when a %s is over', (format, cause, words) => {
    const entrants = format === 'swiss' ? FIVE : SIX;
    const over = playOut({ format, entrants, results: [] });
    const { schedule, diagnostics } = run({ ...over, entrants: [...entrants, { name: 'G', rating: 2000 }] });
    expect(findBreakingMove(run(over).tournament, schedule).causes).toMatchObject([cause]);
    expect(diagnostics[0].message).toContain(words);
  });

  test('are none if a name is added to an even Swiss that is over, but its byes are an error', () => {
    const over = playOut({ format: 'swiss', entrants: SIX, results: [] });
    expect(run({ ...over, entrants: [...SIX, 'G'] }).diagnostics).toMatchObject([
      { severity: 'error', message: expect.stringContaining('"G" has the bye in both rounds') },
    ]);
  });

  test('come with one forfeit for two leavers who were to meet', () => {
    const [first, second] = run(SWISS).tournament.rounds[1].games[0];
    const { causes } = findMove(SWISS, { withdrawn: [first, second] });
    expect(describeRemedy(causes[0]).code).toBe(`{ forfeit: ["${first}","${second}"], round: 2 }`);
  });

  test('come with the bye that a removed entrant had earned', () => {
    const before = { format: 'swiss', entrants: FIVE, results: inRoundOne('AC') };
    const { causes } = findMove(before, { entrants: FIVE.slice(0, 4).toReversed() });
    expect(describeRemedy(causes[0]).code).toBe('withdrawn: [{ name: "E", bye: 1 }]');
  });

  test.each([{ drawSeed: 'x' }, { entrants: ['A', late('B')] }])('cannot be known under %j', (edit) => {
    expect(run({ ...CUP, ...edit })).not.toHaveProperty('schedule');
  });

  test('are stored in a bounded space', () => {
    expect(JSON.stringify(compare({ entrants: 60 }, { entrants: 90 })).length).toBeLessThan(1500);
  });
});
