import { describe, expect, test } from 'vitest';
import { getOwnKey, planSave } from './board-file.ts';
import { applyCandidate, describeReplaced, writeRequirements } from './candidates.ts';
import { BLANK, setLayout, validate } from './draft.ts';
import { describeDiagnostic } from './messages.ts';
import { openBytes } from './open.ts';

const open = (key, text) => openBytes(key, new TextEncoder().encode(text), false);

function save({ draft, file }) {
  const { key, bytes, losses } = planSave(draft, file, getOwnKey(draft, file));
  return { key, text: new TextDecoder().decode(bytes), losses };
}

const changeLayout = (draft, changes) =>
  Object.entries(changes).reduce(
    (now, [key, text]) => validate({ ...now, ...setLayout(now, key, text) }),
    draft,
  );

describe('the layout', () => {
  const YAML = 'squares: 30\njumps: { 3: 9 } # the oak\n';

  test.each([
    ['a.yaml', YAML, { ladder: '4 to 6', miss: '0' }, `${YAML}layout: { ladders: 4-6, misses: 0 }\n`],
    [
      'a.yaml',
      `${YAML}layout:\n  snakes: 2 # few\n  traps: 1\n`,
      { slide: '2-3', trap: '', longestJump: '12' },
      `${YAML}layout:\n  snakes: 2-3 # few\n  longestJump: 12\n`,
    ],
    ['a.yaml', `${YAML}layout: { traps: 1 }\n`, { trap: '' }, YAML],
    [
      'a.csv',
      '# squares: 30\n# layout: { traps: 1 }\nsquare,to,note\n3,9,oak\n',
      { ladder: '1-2' },
      '# squares: 30\n# layout: { ladders: 1-2, traps: 1 }\nsquare,to,note\n3,9,oak\n',
    ],
  ])('is edited in %s as it was typed: %j', (key, before, changes, text) => {
    const { draft, file } = open(key, before);
    expect(save({ draft: changeLayout(draft, changes), file })).toEqual({ key, text, losses: [] });
  });

  test.each([
    ['miss', 'lots', '“Long skips” is "lots"'],
    ['ladder', '6-4', 'write 4-6'],
    ['longestJump', '0', '“Longest jump” is 0'],
  ])('refuses %s of %s in the words of the form', (key, text, words) => {
    expect(setLayout(BLANK, key, text).diagnostics.map(describeDiagnostic).join()).toContain(words);
  });
});

test.each([
  ['family.yaml', 'layout: { ladders: 4 }', 'family-board.yaml'],
  ['.brief.yaml', 'targets: { meanMinutes: { max: 9 } }', 'brief-board.yaml'],
])('a board begun from the brief %s keeps its words, under another name', (name, line, key) => {
  const text = `# For spring\nsquares: 30\n${line}\n`;
  const { draft, file } = open(name, text);
  const board = { ...draft.board, jumps: { 3: 9 } };
  expect(save({ draft: { ...draft, board }, file })).toEqual({
    key,
    text: `${text}jumps: { 3: 9 }\n`,
    losses: [],
  });
});

describe('a candidate', () => {
  const { draft } = open('a.yaml', 'squares: 30\ncolumns: 5\njumps: { 3: 9 }\nlabels: { 3: Oak }');
  const candidate = { ...BLANK.board, squares: 30, jumps: { 20: 4 } };
  const picked = applyCandidate(draft.board, candidate);

  test('replaces the effects and labels, and nothing else', () => {
    expect(picked).toEqual({ ...candidate, columns: 5 });
    expect(describeReplaced(draft.board, [3], [candidate])).toMatch(/1 effect.*1 label.*lock on 3/);
    expect(describeReplaced(picked, [], [candidate])).toBeUndefined();
  });

  test('holds through a pick or a new name, and through no change of what it was judged by', () => {
    const holds = (changed) => writeRequirements({ ...draft, ...changed }) === writeRequirements(draft);
    expect(holds({ board: picked, name: 'Oak' })).toBe(true);
    const { board, brief } = draft;
    const changes = [
      { board: { ...board, squares: 31 } },
      { board: { ...board, players: 3 } },
      { board: { ...board, rules: { ...board.rules, dice: 'd4' } } },
      { brief: { ...brief, secondsPerTurn: 20 } },
      { targets: [{ metric: 'meanMinutes', max: 5 }] },
      setLayout(draft, 'trap', '0'),
    ];
    expect(changes.filter(holds)).toEqual([]);
  });
});
