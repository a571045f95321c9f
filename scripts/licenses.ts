// The licences of the npm packages that went into a bundle, found from the bundler's own list of inputs.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, type BuildOptions, type Metafile } from 'esbuild';

const ROOT = join(import.meta.dirname, '..');
const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** The esbuild options that `listInputs` needs. */
export const WITH_METAFILE = { metafile: true, absWorkingDir: ROOT } as const;

/** The files that left code in the output. */
export function listInputs({ outputs }: Metafile): string[] {
  return Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? resolve(ROOT, path) : []));
}

/** Each licence text once, under the packages that it covers. Empty if no input is from a package. */
export function formatLicenses(inputs: string[]): string {
  const packagesByText = new Map<string, Set<string>>();
  for (const folder of new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []).sort())) {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    if (files.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`);
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    const text = texts.join('\n\n') || `Licensed under ${license}. The package has no licence file.`;
    packagesByText.set(text, (packagesByText.get(text) ?? new Set()).add(`== ${name} ${version}\n`));
  }
  return [...packagesByText].map(([text, packages]) => `${[...packages].join('')}\n${text}\n`).join('\n');
}

/** Bundles, and writes THIRD-PARTY-LICENSES.txt beside the output. */
export async function bundleWithLicenses(options: BuildOptions): Promise<void> {
  const inputs = listInputs((await build({ ...options, ...WITH_METAFILE, bundle: true })).metafile);
  // The renderer is itself a bundle, and site/build.ts records what went into it.
  if (inputs.includes(resolve('site/dist/renderer.js')))
    inputs.push(...JSON.parse(readFileSync('site/dist/renderer-inputs.json', 'utf8')));
  const file = join(options.outdir ?? dirname(options.outfile ?? ''), 'THIRD-PARTY-LICENSES.txt');
  writeFileSync(file, formatLicenses(inputs) || 'This bundle holds no third-party code.\n');
}
