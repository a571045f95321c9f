// `npm run bench` runs every file in suites/; `npm run bench -- NAME…` runs those named.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { Scorecard } from './scorecard.ts';

const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${known.join(', ')}.`);
  process.exit(2);
}

const card = new Scorecard();
console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}; a bare node start (node -e 0) takes ${Math.round(1000 * card.nodeStart)} ms`,
);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  const suite: { measure(card: Scorecard): void | Promise<void> } = await import(`./suites/${name}.ts`);
  await suite.measure(card);
}
process.exitCode = card.missed > 0 ? 1 : 0;
