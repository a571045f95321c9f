import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { forgetAwsAccount, GUARD, TEST_ENVIRONMENT } from './test/support/environment.ts';

function project(
  name: string,
  folders: string[],
  { globalSetup = [], except = [] }: { globalSetup?: string[]; except?: string[] } = {},
): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: folders.map((folder) => `${folder}/**/*.test.ts`),
      exclude: ['**/node_modules/**', ...except.map((folder) => `${folder}/**`)],
      globalSetup,
      setupFiles: [fileURLToPath(GUARD)],
      env: TEST_ENVIRONMENT,
      testTimeout: 180_000,
      hookTimeout: 180_000,
    },
  };
}

forgetAwsAccount();

// A project's global setup runs only when one of its tests does.
export default defineConfig({
  test: {
    // Most of the slow tests wait on another process, so a worker for each core does not crowd them.
    maxWorkers: '100%',
    projects: [
      project('unit', ['packages/engine', 'packages/cli', 'site', 'scripts', 'bench']),
      project('infra', ['infra'], { globalSetup: ['infra/test/synthesis.ts'] }),
      project('pages', ['test/site']),
      project('package', ['test/package']),
      project('services', ['packages/pipeline', 'functions', 'test'], {
        globalSetup: ['test/support/moto.ts'],
        except: ['test/site', 'test/package'],
      }),
    ],
  },
});
