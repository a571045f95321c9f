import { expect, test } from 'vitest';
import { satisfiesLock } from './dependencies.js';

const zod = { 'node_modules/zod': { version: '4.0.0' } };
const locked = { '': {}, ...zod, 'node_modules/fsevents': { version: '2.0.0', optional: true } };

test('a missing or outdated package calls for an install', () => {
  expect(satisfiesLock(locked, {})).toBe(false);
  expect(satisfiesLock(locked, { 'node_modules/zod': { version: '3.0.0' } })).toBe(false);
});

test("another platform's package does not", () => {
  expect(satisfiesLock(locked, zod)).toBe(true);
});
