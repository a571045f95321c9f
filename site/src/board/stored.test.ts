import { analyze } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { boardFile } from './stored.ts';

const analyzeBoard = (text, key) => analyze(Buffer.from(text), { key });
const BOARD = {
  name: 'A "b": #c',
  squares: 8,
  players: 1,
  jumps: { 2: 5 },
  simulation: { games: 50, seed: 9 },
};

test('the board file keeps the name, the settings and only the board’s own targets', () => {
  const result = analyzeBoard(JSON.stringify({ ...BOARD, targets: { meanRounds: { max: 30 } } }), 'a.json');
  const yaml = boardFile(result);
  const again = analyzeBoard(yaml, 'b.yaml');
  expect(again).toMatchObject({ name: BOARD.name, board: result.board, simulation: result.simulation });
  expect(again.targets[0]).toMatchObject({ metric: 'meanRounds', max: 30 });
  expect(yaml).not.toContain('unfinishedRate');
});

test('the board file keeps the range, pace, layout and variants, and leaves a shared brief’s targets out', () => {
  const file = {
    ...BOARD,
    players: '2-3',
    secondsPerTurn: 7.5,
    longWait: 4,
    layout: { ladders: '1-2' },
    targets: { meanMinutes: { max: 30 } },
    variants: { Gentle: { rules: { capture: 'none' } } },
  };
  const result = analyzeBoard(JSON.stringify(file), 'a.json');
  const shared = result.targets.map((each) => ({ ...each, metric: 'p90Minutes', source: 'brief' }));
  const yaml = boardFile({ ...result, targets: [...result.targets, ...shared] });
  expect(yaml.match(/\w+Minutes/g)).toEqual(['meanMinutes']);
  const { brief, playerCounts, variants } = analyzeBoard(yaml, 'b.yaml');
  expect(result).toMatchObject({
    brief,
    playerCounts,
    variants: [{ name: 'Gentle', board: variants[0].board }],
  });
});

test('a deadlock does not put the standard target into the board file', () => {
  const result = analyzeBoard('squares: 30\nplayers: 1\neffects: { 28: wait }\njumps: { 3: 9 }', 'a.yaml');
  // One too rare to miss the usual limit is judged against none at all.
  const targets = result.targets.map((each) => ({ ...each, max: 0 }));
  expect(boardFile({ ...result, targets })).not.toContain('targets');
});
