// ESLint rules on relative imports. The no-cycle rule of eslint-plugin-import-x passes over type imports.
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const cache = new Map();

function listImports(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => /^\..*\.(tsx?|astro)$/.test(fileName))
    .map(({ fileName, pos }) => ({ target: resolve(dirname(file), fileName), pos }));
}

function readImports(file) {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  if (cache.get(file)?.modified !== modified)
    cache.set(file, { modified, imports: listImports(file, readFileSync(file, 'utf8')) });
  return cache.get(file).imports;
}

/** The shortest chain of imports from one file to another, if there is one. */
function findChain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const { target } of readImports(file))
      if (!chains.has(target)) chains.set(target, [...chain, target]);
  }
}

/** `check` gives what is wrong with one import, if anything. */
function defineRule(check) {
  return {
    meta: { type: 'problem', schema: { type: 'array', items: { type: 'string' } } },
    create: (context) => ({
      Program() {
        const { filename, sourceCode } = context;
        for (const { target, pos } of listImports(filename, sourceCode.text)) {
          const message = check(target, context);
          if (message) context.report({ message, loc: sourceCode.getLocFromIndex(pos) });
        }
      },
    }),
  };
}

export default {
  rules: {
    'no-cycle': defineRule((target, { filename }) => {
      const chain = findChain(target, filename)?.map((file) => relative(dirname(filename), file));
      return chain && `This import makes a cycle: ${chain.join(' → ')}.`;
    }),
    /** Its options are the folders and files that may be imported, from the root of the project. */
    only: defineRule((target, { options }) => {
      const isInside = (path) => (target + sep).startsWith(resolve(import.meta.dirname, '..', path) + sep);
      return !options.some(isInside) && 'docs/architecture.md says which way imports run.';
    }),
  },
};
