import { expect, test } from 'vitest';
import { matchGames } from './match-games.ts';

const BOARDS = {
  7: ['Tom O’Brien', 'Äijä'],
  17: ['Mia Smith-Jones', "Eve D'Arcy"],
  18: ['Eve Smith', 'Leo Berg'],
  19: ['Mia Ek', 'Leo Bergman'],
  70: ['Team 7', 'Team 17'],
};

test.each([
  ['', [7, 17, 18, 19, 70]],
  ['7', [7, 70]],
  ['#07', [7, 70]],
  ['Board 7', [7]],
  ['team 17', [70]],
  ["o'brien", [7]],
  ['OBrien, Tom', [7]],
  ['d’arcy', [17]],
  ['smith jo', [17]],
  ['aija tom', [7]],
  ['aija mia', []],
  ['eve smith', [18]],
  ['mia berg', []],
  ['berg, leo', [18]],
  ['leo ber', [18, 19]],
  ['tom 7', [7]],
])('%j finds the boards %j', (query, boards) => {
  const isMatch = matchGames(query, [...Object.values(BOARDS).flat(), 'Mia Berg']);
  const found = Object.entries(BOARDS).filter(([board, names]) => isMatch(names, Number(board)));
  expect(found.map(([board]) => Number(board))).toEqual(boards);
});
