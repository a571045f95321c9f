import { expect, test } from 'vitest';
import { analyze } from '../analyze.ts';
import { describeTournamentChange, tournamentChanges } from './diff.ts';

const tournamentOf = (file) => analyze(Buffer.from(file), { key: 'cup', flags: { games: 5 } }).tournament;
const WON = 'results: [{ winner: A, loser: B }]';

test.each([
  [`entrants: [a, b, c]\n${WON}\nname: Other`, []],
  ['entrants: 3\nresults: [{ draw: [A, B] }, { draw: [A, C] }]', ['Added 1 result.', 'Changed 1 result.']],
  ['entrants: [A, B, D, E]', ['Added 2 entrants.', 'Removed 1 entrant.', 'Removed 1 result.']],
  [`entrants: [A, B, { name: C, rating: 9 }]\n${WON}`, ['Changed 1 rating.']],
  [`entrants: [B, A, C]\n${WON}`, ['The entrants are in another order.']],
  [`entrants: 3\n${WON}\nformat: table`, ['The format is now table (before: berger).']],
])('what changed is told, and nothing else: %j', (file, sentences) => {
  const changes = tournamentChanges(tournamentOf(`entrants: 3\n${WON}`), tournamentOf(file));
  expect(changes.map(describeTournamentChange)).toEqual(sentences);
});
