import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { forgetAwsAccount, GUARD, TEST_ENVIRONMENT } from './test/support/environment.ts';

function project(
  name: string,
  folders: string[],
  {
    globalSetup = [],
    except = [],
    serial = false,
  }: { globalSetup?: string[]; except?: string[]; serial?: boolean } = {},
): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: folders.map((folder) => `${folder}/**/*.test.ts`),
      exclude: ['**/node_modules/**', ...except.map((folder) => `${folder}/**`)],
      globalSetup,
      ...(serial ? { maxWorkers: 1, sequence: { groupOrder: 1 } } : { maxWorkers: '100%' }),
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
    projects: [
      project('unit', ['packages/engine', 'packages/cli', 'site', 'scripts', 'bench']),
      project('infra', ['infra'], { globalSetup: ['infra/test/synthesis.ts'] }),
      project('pages', ['test/site']),
      project('package', ['test/package']),
      // These share one moto, which a second busy test would starve.
      project('services', ['packages/pipeline', 'functions', 'test'], {
        serial: true,
        globalSetup: ['test/support/moto.ts'],
        except: ['test/site', 'test/package'],
      }),
    ],
  },
});
