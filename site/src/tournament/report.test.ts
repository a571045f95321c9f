import { readFileSync } from 'node:fs';
import { analyze, KINDS, summarize } from '@boardwright/engine';
import { describe, expect, test } from 'vitest';
import { listStatements } from './answer.ts';
import { layOutBracket } from './bracket.ts';
import { tabulateGames } from './cross-table.ts';
import { findCurrentMove, findMoveToBlame } from './moves.ts';
import { formatMeasure, listMeasures } from './standings.ts';
import { describeLead, describeState, formatScore } from './words.ts';

const run = (file) => analyze(Buffer.from(JSON.stringify(file)), { key: 'cup.json', flags: { games: 20 } });
const won = (winner, loser, more) => ({ winner, loser, ...more });
const say = (result) => listStatements(result).map(({ lead, detail }) => `${lead} ${detail}`);

describe('the opening', () => {
  const TIE = { entrants: 4, results: ['AC', 'AD', 'BA', 'BC', 'DB', 'CD'].map((pair) => won(...pair)) };

  test.each([
    [['wins', 'headToHead'], 'On head-to-head, B is ahead of A, by 1 to 0.'],
    [['wins'], 'No tie-break parts A and B.'],
    [[], 'No tie-break is set, so the title is shared. With “tieBreaks: [headToHead]”, it would go to B.'],
  ])('says how %j dealt with a tie', (tieBreaks, words) => {
    expect(say(run({ ...TIE, tieBreaks })).at(-1)).toContain(`are level on 2 points. ${words}`);
  });

  test.each([
    [{ format: 'bracket', entrants: 8, results: [won('A', 'H')] }, '7 entrants are still in'],
    [
      { format: 'knockout', entrants: 2, results: [{ forfeit: ['A', 'B'] }] },
      'Forfeits leave nobody to take the title',
    ],
    [{ ...TIE, withdrawn: ['B'] }, 'A has won'],
  ])('and the index agree on %j', (file, words) => {
    const result = run(file);
    expect([describeState(result.tournament), describeLead(summarize(result).tournament)]).toEqual([
      words,
      words,
    ]);
  });

  test('drops a stored warning about byes once play has begun', () => {
    const { diagnostics, tournament } = run({ format: 'knockout', entrants: 5 });
    const begun = run({ format: 'knockout', entrants: 5, results: [won(...tournament.rounds[0].games[0])] });
    expect(say({ ...begun, diagnostics }).join()).not.toContain('byes');
  });
});

test('points that are not quarters keep their decimals', () => {
  expect([0.5, 4.25, 2.1, 0].map(formatScore)).toEqual(['½', '4¼', '2.1', '0']);
});

test('the standings have the named tie-breaks first, in order', () => {
  const results = [won('A', 'B', { score: '3-1' })];
  const { tournament } = run({ entrants: 2, tieBreaks: ['scoreDifference', 'buchholz'], results });
  const cells = listMeasures(tournament).map(
    (each) => `${each} ${formatMeasure(tournament.standings[1], each)}`,
  );
  expect(cells.join()).toBe('points 0,scoreDifference −2,buchholz 1,record 0–0–1,scoreFor 1,scoreAgainst 3');
});

test('a stored result without the newer fields has its old columns', () => {
  const path = new URL('../../../test/site/formats/1/site/results/club.yaml.json', import.meta.url);
  const { tournament } = JSON.parse(readFileSync(path, 'utf8'));
  expect(listMeasures(tournament)).toEqual(['points', 'record', 'headToHead', 'sonnebornBerger']);
});

test.each([
  [
    { entrants: 2, legs: 3, results: [won('A', 'B', { score: '2-1' }), { forfeit: ['A', 'B'] }] },
    ['', '3 2–1/0F/R3'],
  ],
  [{ format: 'swiss', entrants: 3, results: [won('A', 'B', { round: 1 })] }, ['3 v 3', 'v 2']],
])("the cross table has the leader's every game in %j", (file, cells) => {
  const [row] = tabulateGames(run({ ...file, points: { win: 3 } }).tournament);
  const write = ({ text, detail }) => `${text} ${detail}`.trim();
  expect(row.map((marks) => marks.map(write).join('/'))).toEqual(cells);
});

test('a bracket tells a side that stays empty from one that is to be decided', () => {
  const results = [{ forfeit: ['A', 'H'] }, won('B', 'G'), won('C', 'F'), won('C', 'B', { score: '2-0' })];
  const { columns, thirdPlace } = layOutBracket(
    run({ format: 'bracket', entrants: 8, thirdPlace: true, results }).tournament,
  );
  const write = ({ board, lines }) => [
    board,
    ...lines.map(({ gap, name, remark }) => gap ?? `${name} ${remark}`),
  ];
  expect([columns[0].boxes[0], ...columns[1].boxes, thirdPlace].map(write)).toEqual([
    [1, 'A forfeit', 'H forfeit'],
    [undefined, 'Nobody', 'To be decided'],
    [2, 'B 0', 'C won 2'],
    [undefined, 'Nobody', 'B walkover'],
  ]);
});

describe('the notice of moved pairings', () => {
  /** The version that the notice is about, after each of these edits in turn. */
  function follow(file, ...edits) {
    const entries = [];
    let before = run(file);
    return edits.map((edit, index) => {
      const after = run({ ...file, ...edit });
      entries.unshift({
        ...summarize(after),
        revision: index + 2,
        changes: KINDS.tournament.diff(before, after),
      });
      before = after;
      return findCurrentMove(after.tournament, entries)?.revision;
    });
  }
  const late = (name) => ({ name, joins: 1 });

  test('outlasts a result, and goes with the round', () => {
    const round = [won('A', 'D'), won('B', 'C')];
    const edits = [0, 1, 2].map((count) => ({ entrants: 4, results: round.slice(0, count) }));
    expect(follow({ entrants: 3 }, ...edits)).toEqual([2, 2, undefined]);
  });

  test('goes as each cause is mended', () => {
    const lists = [['F'], ['F', 'G'], ['F', late('G')], [late('F'), late('G')]];
    const edits = lists.map((more) => ({ entrants: [...'ABCDE', ...more] }));
    expect(follow({ entrants: 5 }, ...edits)).toEqual([2, 3, 2, undefined]);
  });

  test('is not raised again by undoing the edit', () => {
    expect(follow({ entrants: 5 }, { entrants: 6 }, {}, { entrants: 6 })).toEqual([2, undefined, 2]);
  });

  test.each([2, 6])(
    'is not raised by a mend that also changes the round in play, after %i results',
    (count) => {
      const results = ['AD', 'BC', 'DC', 'AB', 'BD', 'CA'].slice(0, count).map((pair) => won(...pair));
      expect(follow({ entrants: 4, results }, { entrants: [...'DABC'] }, {})).toEqual([2, undefined]);
    },
  );

  test('is raised by going back to a draw that was given up a round ago', () => {
    const played = { entrants: [...'DABC'], results: [won('D', 'C'), won('A', 'B')] };
    const edits = [{ ...played, results: [] }, played, { ...played, entrants: 4 }];
    expect(follow({ entrants: 4 }, ...edits)).toEqual([2, undefined, 4]);
  });

  test('is blamed for a result from the sheet before it, and not for a slip', () => {
    const [eight, nine] = [8, 9].map((entrants) => ({ format: 'bracket', entrants }));
    const lastGood = run(nine);
    const changes = KINDS.tournament.diff(run(eight), lastGood);
    const entries = [
      { status: 'invalid', revision: 3 },
      { ...summarize(lastGood), revision: 2, changes },
    ];
    const blame = (result) =>
      findMoveToBlame(run({ ...nine, results: [result] }), lastGood.tournament, entries)?.revision;
    expect([won('A', 'H'), won('H', 'Ii')].map(blame)).toEqual([2, undefined]);
  });

  test('of a file that was broken twice dates from the last sound version', () => {
    const file = { format: 'bracket', entrants: 8, results: [won('A', 'H')] };
    const entries = ['invalid', 'invalid', 'ok'].map((status, age) => ({ status, revision: 3 - age }));
    const date = (versions) =>
      findMoveToBlame(run({ ...file, entrants: 9 }), run(file).tournament, versions).since;
    expect([entries, entries.slice(1)].map(date)).toEqual([1, undefined]);
  });

  test('of a new draw goes at the first result', () => {
    const file = { format: 'knockout', entrants: 8 };
    const results = [won(...run({ ...file, drawSeed: 2 }).tournament.rounds[0].games[0])];
    expect(follow(file, { drawSeed: 2 }, { drawSeed: 2, results })).toEqual([2, undefined]);
  });
});
