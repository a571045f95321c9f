import { expect, test } from 'vitest';
import { isSafeForPassword } from './site.ts';

test.each([
  ['https://boards.invalid/', true],
  ['http://127.0.0.1:8080/', true],
  ['http://boards.invalid/', false],
  ['http://127.0.0.1.boards.invalid/', false],
])('whether %s may be sent the password: %s', (address, isSafe) => {
  expect(isSafeForPassword(new URL(address))).toBe(isSafe);
});
