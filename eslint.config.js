import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'test/**', '*/test/**', 'packages/*/test/**'];
const DIRECTIONS = 'docs/development/architecture.md says which way imports run.';

/** Holds a folder's source to the workspaces that docs/development/architecture.md lets it import. */
function layer(folder, allowed, ...forbidden) {
  const others = {
    regex: `^@boardwright/(?!(${allowed.join('|')})(/|$))|^(\\.\\./)+(packages|engine|pipeline|cli|site|functions|infra)/src/`,
    message: DIRECTIONS,
  };
  return {
    files: [`${folder}/src/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [others, ...forbidden] }] },
  };
}

/** What each folder of the engine may import besides itself and `core`. Only the top level imports every kind. */
const ENGINE_FOLDERS = {
  core: ['files'],
  files: [],
  life: ['files'],
  tournament: ['files', 'board'],
  board: ['files'],
  'board/model': [],
  'board/play': ['board/model'],
  'board/simulate': ['board/model', 'board/play'],
  'board/solve': ['board/model', 'board/play'],
  'board/analysis': ['board/model', 'board/play', 'board/simulate', 'board/solve'],
  'board/compare': ['board/model', 'board/analysis', 'board/schema.ts', 'board/summary.ts'],
  'board/design': ['board'],
  'board/files': ['files', 'board/model', 'board/play', 'board/compare'],
};

const ENGINE = `${import.meta.dirname}/packages/engine/src`;
const ZONES = Object.entries(ENGINE_FOLDERS).map(([folder, allowed]) => ({
  target: `${ENGINE}/${folder}`,
  from: ENGINE,
  except: [...new Set([folder, 'core', ...allowed])],
  message: DIRECTIONS,
}));

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '**/.astro/',
    '**/assembly/',
    '**/compiled.js',
    'cdk.out/',
    '.tools/',
    '.boardwright/',
  ]),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', 'prefer-const': 'error' },
  },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test passes when the property fails.',
        },
      ],
    },
  },
  {
    files: ['{packages/*,site,functions,infra}/src/**'],
    ignores: TESTS,
    plugins: { 'import-x': imports },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.astro'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: ZONES }],
    },
  },
  layer('packages/engine', [], { regex: '^node:', message: 'The engine also runs in a browser.' }),
  layer('site', ['engine']),
  layer('packages/pipeline', ['engine', 'site']),
  layer('packages/cli', ['engine', 'pipeline']),
  layer('functions', ['engine', 'pipeline']),
  layer('infra', ['site/policy']),
  {
    files: ['packages/engine/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'Date', 'performance', 'console', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is an argument.' },
      ],
    },
  },
);
