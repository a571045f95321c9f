import { expect, test } from 'vitest';
import { boardwright } from '../../test/boardwright.ts';

const BOARD = '6 2\n1 0\n5 0\n3 1\n1 0\n5 0\n6 0\n';
const play = (...args) => boardwright(['play', '--preset', 'basic', ...args], BOARD);

test('prints one number and nothing else', async () => {
  expect(await play()).toEqual({ exit: 0, stdout: expect.stringMatching(/^\d+\n$/), stderr: '' });
});

test("--seed fixes the dice, and the file's seed does not", async () => {
  const trace = async (...args) =>
    (await boardwright(['play', '--trace', ...args], 'squares: 200\nsimulation: { seed: 5 }')).stderr;
  expect(await trace('--seed', '7')).toBe(await trace('--seed', '7'));
  expect(await trace()).not.toBe(await trace());
});

test('--trace tells the moves on standard error', async () => {
  expect(await play('--rolls', '1,5', '--trace')).toEqual({
    exit: 0,
    stdout: '1\n',
    stderr: 'round 1: seat 1 rolls 1: 1 → 2, up a ladder to 5\nround 1: seat 2 rolls 5: 1 → 6, and wins\n',
  });
});

test('no winner is exit 1, with JSON or only a message', async () => {
  expect(await play('--rolls', '1', '--json')).toMatchObject({
    exit: 1,
    stdout: '{"rounds":1,"winner":null,"positions":[5,1]}\n',
  });
  expect(await play('--rolls', '1')).toEqual({
    exit: 1,
    stdout: '',
    stderr: 'No winner: the rolls ran out in round 1.\n',
  });
});

test.each([['--rolls', '7'], ['--rolls', 'x'], ['--players', '11'], ['--nonsense'], ['missing.txt']])(
  '%s %s is exit 2',
  async (...args) => {
    expect(await play(...args)).toMatchObject({
      exit: 2,
      stdout: '',
      stderr: expect.stringContaining('error: '),
    });
  },
);

const TRIP = `squares: 30
effects: { 10: draw luck, "5, 8": wait, 13: swap leader }
decks: { luck: [back 2, forward 3] }
rules: { dice: 2d6, opening: { 6+6: 20 } }`;

test('--rolls takes totals parted by spaces', async () => {
  expect(await play('--rolls', '1 5')).toEqual({ exit: 0, stdout: '1\n', stderr: '' });
});

test('--rolls takes dice and cards, and the trace shows the dice only where a rule names them', async () => {
  const { stderr } = await boardwright(['play', '--trace', '--rolls', '6+6 4 + 5, Forward 3'], TRIP);
  expect(stderr).toContain(
    'round 1: seat 1 rolls 6+6, an opening throw: 1 → 20\n' +
      'round 1: seat 2 rolls 9: 1 → 10, draws "forward 3", 10 → 13, onto a swap square, changing places with seat 1 on 20\n',
  );
});

test('a deadlock is said as such', async () => {
  const args = ['play', '--rolls', '4+5, back 2, 1+3'];
  expect(await boardwright(args, TRIP)).toMatchObject({
    exit: 1,
    stderr: expect.stringContaining('deadlocked in round 1, with every piece waiting alone on 5 and 8.'),
  });
  expect(JSON.parse((await boardwright([...args, '--json'], TRIP)).stdout).deadlocked).toBe(true);
});
