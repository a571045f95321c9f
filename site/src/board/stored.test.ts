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
