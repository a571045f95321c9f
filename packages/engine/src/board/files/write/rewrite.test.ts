import { describe, expect, test } from 'vitest';
import { readBoard, rewriteBoard } from '../../../analyze.ts';

function rewritten(text, contents, flags = {}) {
  const bytes = new TextEncoder().encode(text);
  return rewriteBoard(bytes, { ...readBoard(bytes, flags).design.board, ...contents }, flags);
}

const TARGET = { target: ['meanRounds=5..9'] };

describe('only what changed is touched', () => {
  test.each([
    [
      'a block map with comments',
      '# Winter\nsquares: 30   # small\njumps:\n  # up\n  3: 11  # oak\n  8: 16\n  # down\n  14: 5\n  24: 17\n',
      { jumps: { 4: 11, 8: 16, 9: 20, 14: 2 }, skips: [12] },
      {},
      '# Winter\nsquares: 30   # small\njumps:\n  # up\n  4: 11  # oak\n  8: 16\n  9: 20\n  # down\n  14: 2\nskips: [12]\n',
    ],
    [
      'ladders and snakes as lists',
      'size: 30\nladders:\n- [3, 11]\nsnakes:\n  - start: 14\n    end: 5\n  - start: 24\n    end: 17\n',
      { jumps: { 3: 12, 8: 16, 24: 17, 28: 2, 29: 4 } },
      { squares: 40 },
      'size: 40\nladders:\n- [3, 12]\n- [8, 16]\nsnakes:\n  - start: 24\n    end: 17\n  - { start: 28, end: 2 }\n  - { start: 29, end: 4 }\n',
    ],
    [
      'flow maps, and flags',
      'squares: 30\njumps: {3: 11, 14: 5}\ntraps: { 7: 2 }\nskips: [9, 12]\nrules: # ours\ntargets:\n  seatEdge: { max: 2% }\n  meanRounds:\n    min: 1\n',
      { jumps: { 3: 11 }, traps: { 7: 3 }, skips: [12] },
      { ...TARGET, dice: 'd4', rollAgainOn: 'none', players: 3 },
      'squares: 30\njumps: {3: 11}\ntraps: { 7: 3 }\nskips: [12]\nrules: { dice: d4, rollAgainOn: null } # ours\ntargets:\n  seatEdge: { max: 2% }\n  meanRounds:\n    { min: 5, max: 9 }\nplayers: 3\n',
    ],
    [
      "relative jumps and another program's keys",
      'boardSize: 30\njumps: { 3: +8 } # oak\nsnakes: [{ head: 14, tail: 5 }]\n',
      { jumps: { 3: 12, 14: 6, 20: 2 } },
      {},
      'boardSize: 30\njumps: { 3: +9 } # oak\nsnakes: [{ head: 14, tail: 6 }, { head: 20, tail: 2 }]\n',
    ],
    [
      'two tables',
      '# squares: 30\nPlayers,2\nLadders\nfrom,to\n3,11\n\nSnakes\nfrom,to\n14,5\n',
      { jumps: { 3: 11, 8: 16, 14: 2 } },
      { players: 3 },
      '# squares: 30\n# players: 3\nLadders\nfrom,to\n3,11\n8,16\n\nSnakes\nfrom,to\n14,2\n',
    ],
    [
      'a bare map',
      '# mine\n3: 11 # oak\n14: 5\n',
      { jumps: { 3: 12, 14: 5 } },
      TARGET,
      '# mine\njumps:\n  3: 12 # oak\n  14: 5\ntargets: { meanRounds: { min: 5, max: 9 } }\n',
    ],
    [
      'JSON',
      '{\n\t"squares": 30,\n\t"jumps": {\n\t\t"3": 11,\n\t\t"14": 5\n\t}\n}\n',
      { jumps: { 4: 11 } },
      { preset: 'basic' },
      '{\n\t"squares": 30,\n\t"jumps": {\n\t\t"4": 11\n\t},\n\t"rules": { "preset": "basic" }\n}\n',
    ],
    [
      'text',
      'Tiny\n# players: 2\n6 2\n1 0\n4 0 # rope 1\n3 0\n4 0\n5 0\n6 0\n',
      { jumps: { 2: 5 }, traps: { 3: 4 } },
      { ...TARGET, players: 3 },
      'Tiny\n# players: 3\n# targets: { meanRounds: { min: 5, max: 9 } }\n6 3\n1 0\n5 0 # rope 1\n3 4\n4 0\n5 0\n6 0\n',
    ],
    [
      "a spreadsheet's CSV",
      '\ufeff# squares: 30\r\nfrom;to;art\r\n3;11;oak\r\n14;5;\r\n24;17;eel\r\n',
      { jumps: { 3: 12, 8: 16, 24: 17 }, skips: [26] },
      {},
      '\ufeff# squares: 30\r\nfrom;to;art;mark\r\n3;12;oak\r\n8;16;\r\n24;17;eel\r\n26;;;skip\r\n',
    ],
    [
      'effects',
      'squares: 30\neffects:\n  3: forward 4 # oak\n  5, 9: repeat\n  11, 13-15: miss 1 # mud\n  17, 19: [to 2, stop]\n  21: [trap 6, safe]\n  24: to 16\n',
      { jumps: { 4: 7, 8: 12, 19: 2, 24: 18 }, traps: {}, skips: [11, 13, 15, 26] },
      {},
      'squares: 30\neffects:\n  4: forward 3 # oak\n  5, 9: repeat\n  8: to 12\n  11, 13, 15, 26: miss 1 # mud\n  17: stop\n  19: [to 2, stop]\n  21: [safe]\n  24: to 18\n',
    ],
    [
      'effects in JSON, and a deck that a flag turns off',
      '{ "squares": 30, "effects": { "3, 5": "to 9" }, "decks": { "a": ["again", "+1"] }, "rules": { "deck": "a" } }',
      { jumps: { 3: 9, 5: 12 } },
      { deck: 'none' },
      '{ "squares": 30, "effects": { "3": "to 9", "5": "to 12" }, "decks": { "a": ["again", "+1"] }, "rules": { "deck": null } }',
    ],
    [
      'a column of effects',
      '# squares: 30\n# start: 0\nsquare,label,effect\n0,,skip\n3,Gate #2,forward 4 & stop\n9,,again # ours\n14,,to start\n',
      { jumps: { 3: 8, 12: 20 }, skips: [] },
      {},
      '# squares: 30\n# start: 0\nsquare,label,effect\n3,Gate #2,forward 5 & stop\n9,,again # ours\n12,,to 20\n',
    ],
    [
      'a column of notes called effect',
      '# squares: 30\nfrom,to,effect\n3,11,Climb; quickly\n',
      { jumps: { 3: 12 }, skips: [20] },
      {},
      '# squares: 30\nfrom,to,effect,mark\n3,12,Climb; quickly\n20,,,skip\n',
    ],
  ])('in %s', (_, before, contents, flags, text) => {
    expect(rewritten(before, contents, flags)).toEqual({ text, warnings: [] });
  });
});

test('a comment that goes with its jump is reported', () => {
  const { warnings } = rewritten('squares: 30\njumps:\n  3: 11 # oak\n  14: 5\n', { jumps: { 14: 5 } });
  expect(warnings).toEqual([expect.stringContaining('# oak')]);
});

test('an edit that would change something else gives way to a fresh file, with a warning', () => {
  expect(rewritten('squares: 30\njumps: { 3: &top 11, 8: *top }\n', { jumps: { 3: 12, 8: 11 } })).toEqual({
    text: 'squares: 30\nplayers: 2\njumps: { 3: 12, 8: 11 }\n',
    warnings: [expect.stringContaining('written afresh')],
  });
});

test('a board that the text form cannot hold becomes YAML', () => {
  const { text, warnings } = rewritten(
    '6 1\n1 0\n2 0\n3 0\n4 0\n5 0\n6 0\n',
    { traps: { 2: 8 } },
    { dice: 'd8' },
  );
  expect(text).toContain('traps: { 2: 8 }');
  expect(warnings[1]).toContain('now YAML');
});
