import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { forgetAwsAccount, GUARD, shareCompileCache, TEST_ENVIRONMENT } from './test/support/environment.ts';

type Project = NonNullable<TestProjectInlineConfiguration['test']> & { include: string[] };

/**
 * Tests are grouped by what they need. A file belongs to the first project that matches it, and a project's
 * global setup runs only when one of its files does, so each tool is installed only for the tests that use it.
 */
const PROJECTS: Project[] = [
  {
    name: 'action',
    include: ['scripts/action'],
    globalSetup: 'test/setup/actionlint.ts',
  },
  { name: 'golly', include: ['packages/engine/**/golly'], globalSetup: 'test/setup/golly.ts' },
  { name: 'infra', include: ['infra/**/*'], globalSetup: 'infra/test/synthesis.ts', isolate: false },
  { name: 'package', include: ['test/package/*'], globalSetup: 'test/setup/build.ts' },
  { name: 'program', include: ['test/{local-site,faults/folder,site/formats}'] },
  {
    name: 'print',
    include: ['test/site/print'],
    globalSetup: ['test/setup/chromium.ts', 'test/setup/print-tools.ts'],
  },
  { name: 'pages', include: ['test/site/*'], globalSetup: 'test/setup/chromium.ts', isolate: false },
  {
    name: 's3',
    include: ['packages/pipeline/**/{history,publish-s3,store}'],
    globalSetup: 'test/setup/moto.ts',
  },
  {
    name: 'deployed',
    include: ['test/browser-uploads'],
    globalSetup: ['test/setup/moto.ts', 'test/setup/chromium.ts'],
  },
  {
    name: 'stack',
    include: ['test/*', 'test/faults/*'],
    globalSetup: ['test/setup/moto.ts', 'test/setup/assembly.ts'],
  },
  {
    name: 'slow',
    include: [
      'packages/engine/src/{board/design,board/files/write,life/census,life/plane}/*',
      'packages/cli/src/{threads/*,baseline/*,commands/tune,commands/generate,walkthrough}',
      'scripts/eslint-config',
    ],
    isolate: false,
  },
  {
    name: 'unit',
    include: ['{packages,site,functions,scripts,bench,test}/**/*'],
    // Loading the engine anew for each file would take longer than most files' tests.
    isolate: false,
  },
];

/**
 * Node loads the packages' source itself. Vite would turn each use of an import into a call of a getter, and games would
 * take several times as long.
 */
const PACKAGE_SOURCE = /\/packages\/\w+\/src\/(?!.*\.test\.ts$)/;

const listFiles = ({ include }: Project) => include.map((pattern) => `${pattern}.test.ts`);

forgetAwsAccount();
shareCompileCache();

export default defineConfig({
  test: {
    projects: PROJECTS.map((project, index) => ({
      test: {
        ...project,
        include: listFiles(project),
        exclude: ['**/node_modules/**', ...PROJECTS.slice(0, index).flatMap(listFiles)],
        maxWorkers: '100%',
        server: { deps: { external: [PACKAGE_SOURCE] } },
        setupFiles: [fileURLToPath(GUARD)],
        env: TEST_ENVIRONMENT,
        unstubEnvs: true,
        restoreMocks: true,
        testTimeout: 180_000,
        hookTimeout: 180_000,
      },
    })),
  },
});
