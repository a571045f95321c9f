import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { boardwright, makeFolder } from '../test/boardwright.ts';

const PAGE = join(import.meta.dirname, '../../../docs/guides/walkthrough.md');
/** A command in a `console` block, and the output below it. */
const STEP = /^\$ (.*)\n((?:(?!\$ |```).*\n)*)/gm;

async function getOutput(command, shown, folder) {
  const [program, ...args] = command
    .split(' ')
    .map((word) => (/(\.yaml|\/)$/.test(word) ? join(folder, word) : word));
  if (program === 'cat') {
    // The reader types in a file that no command has made.
    if (!existsSync(args[0])) writeFileSync(args[0], shown);
    return readFileSync(args[0], 'utf8');
  }
  const { stdout, stderr } = await boardwright(args);
  return (stderr + stdout).replaceAll(folder + sep, '');
}

// `npx vitest run walkthrough --update` rewrites the page.
test('the walkthrough shows what its commands print', async () => {
  const page = readFileSync(PAGE, 'utf8');
  const folder = makeFolder({});
  const steps = [];
  for (const [, command, shown] of page.matchAll(STEP))
    steps.push(`$ ${command}\n${await getOutput(command, shown, folder)}`);

  expect(steps.join('')).toContain('The targets are met');
  await expect(page.replace(STEP, () => steps.shift())).toMatchFileSnapshot(PAGE);
});
