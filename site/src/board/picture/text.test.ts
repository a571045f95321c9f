import { expect, test } from 'vitest';
import { wrapText } from './text.ts';

test.each([
  ['Snakes and ladders', 8, ['Snakes and', 'ladders']],
  ['WWWWW', 2.5, ['WW', 'WW', 'W']],
  ['蛇と梯子', 2.2, ['蛇と', '梯子']],
  ['🇫🇮🇫🇮', 4, ['🇫🇮', '🇫🇮']],
  ['one\u0000two', 3, ['one', 'two']],
  ['', 5, []],
])('%j wraps at %d ems', (text, width, lines) => {
  expect(wrapText(text, width)).toEqual(lines);
});
