import { PRESETS } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { describeRules } from './rules.ts';

const describeBoard = (rules, fields = {}) =>
  Object.fromEntries(
    describeRules({
      squares: 40,
      players: 2,
      jumps: {},
      traps: {},
      skips: [],
      ...fields,
      rules: { ...PRESETS.extended, preset: 'extended', ...rules },
    }),
  );
const decks = { spinner: { shuffle: 'always', cards: { 'forward 1': 1, again: 1 } } };

test('dice are mentioned only where one is rolled', () => {
  expect(JSON.stringify(describeBoard({ deck: 'spinner' }, { decks }))).not.toMatch(/\bdic?e\b|roll/i);
  expect(describeBoard({ deck: 'spinner' }, { decks, traps: { 4: 6 } }).Dice).toContain('only in a trap');
});

test('throws, blocks and cancelled turns are put in words', () => {
  const rules = { dice: '2d6', rollAgainOn: 'doubles', thirdInARow: 'cancel', trapRoll: 'walk' };
  const more = { capture: 'block', opening: { '3+6': 26 } };
  const fields = { traps: { 4: 6 }, effects: { 9: ['safe'] }, labels: { 26: 'Inn' } };
  expect(describeBoard({ ...rules, ...more }, fields)).toMatchObject({
    'Flying start': 'From the start, a roll of 3+6 goes straight to square 26 (Inn).',
    Captures: expect.stringMatching(/is not made\. Pieces may share a safe square/),
    'Extra rolls': expect.stringMatching(/^Rolling doubles .* undoes the whole turn/),
    Traps: 'The roll that frees a piece also moves it.',
  });
});
