import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardwright, makeFolder } from '../../test/boardwright.ts';

const BRIEF = 'name: Dash\nsquares: 30\nplayers: 1\ntargets: { meanRounds: { min: 10, max: 20 } }\n';

async function generate(args, files = {}) {
  const folder = makeFolder({ 'brief.yaml': BRIEF, ...files });
  const [brief, out] = ['brief.yaml', 'out'].map((name) => join(folder, name));
  const run = await boardwright(['generate', '--brief', brief, '--out', out, ...args.split(' ')]);
  const read = () =>
    Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), 'utf8')]));
  return { ...run, brief, out, read };
}

test('a seed gives the same boards on any number of threads, and they pass the brief', async () => {
  const one = await generate('--count 2 --seed 7 --threads 1');
  const two = await generate('--count 2 --seed 7 --threads 2');
  expect([one.exit, Object.keys(one.read())]).toEqual([0, ['board-01.yaml', 'board-02.yaml']]);
  expect(two.read()).toEqual(one.read());
  expect(one.read()['board-02.yaml']).toMatch(/^name: Dash 2\n.*targets:/s);
  expect(await boardwright(['check', one.out, '--brief', one.brief, '--threads', '1'])).toMatchObject({
    exit: 0,
  });
});

test('files in the folder stay, and new boards are numbered after them', async () => {
  const mine = { 'board-01.yaml': '# mine\nsquares: 12\n', 'board-09.yaml': 'not a board' };
  const files = Object.fromEntries(Object.entries(mine).map(([name, text]) => [`out/${name}`, text]));
  const { exit, stdout, stderr, read, out } = await generate('--count 1 --threads 1 --json', files);
  expect([exit, read()]).toEqual([0, { ...mine, 'board-10.yaml': expect.stringContaining('Dash 10') }]);
  expect(JSON.parse(stdout).boards).toMatchObject([{ path: join(out, 'board-10.yaml'), findings: [] }]);
  expect(stderr).toContain('numbered from 10');
});

test('finding fewer than were asked for gives the reason, and exit 1', async () => {
  const { exit, stdout, out } = await generate('--count 2', {
    'brief.yaml': `${BRIEF}layout: { ladders: 1, slides: 1 }`,
  });
  expect([exit, existsSync(out)]).toEqual([1, false]);
  expect(stdout).toContain('fewer than 3 ladders and slides');
});

test.each([
  ['--count 0', {}, 'from 1 to 999'],
  ['--count 1', { out: 'notes' }, 'this is a file; name a folder'],
  ['--count 1', { 'brief.yaml': 'squares: 30\njumps: { 3: 11 }' }, "belongs in a board's own file"],
  ['--count 1', { 'brief.yaml': 'squares: 30\nrules: { deck: moves }' }, 'brief.yaml:2: error'],
])('bad usage is refused: %s %j', async (args, files, message) => {
  expect(await generate(args, files)).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) });
});

test('it needs a brief', async () => {
  const { exit, stderr } = await boardwright(['generate', '--out', makeFolder({})]);
  expect([exit, stderr]).toEqual([2, expect.stringContaining('name a brief with --brief')]);
});
