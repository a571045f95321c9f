import { mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';

export const GUARD = new URL('./guard.js', import.meta.url);

/** Set in every test worker, and so inherited by what it starts. */
export const TEST_ENVIRONMENT = {
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import=${GUARD.href}`.trim(),
  AWS_ACCESS_KEY_ID: 'testing',
  AWS_SECRET_ACCESS_KEY: 'testing',
  AWS_REGION: 'us-east-1',
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
  AWS_EC2_METADATA_DISABLED: 'true',
  // A busy moto can take longer than a function would wait for EventBridge.
  BOARDWRIGHT_EVENT_TIMEOUT_MS: '60000',
  ASTRO_TELEMETRY_DISABLED: '1',
  CDK_DISABLE_CLI_TELEMETRY: 'true',
  // CloudFormation's rules take seconds to load, and only warn without cdk.json's flag. infra/test/synthesis.ts applies them.
  CDK_VALIDATION: 'false',
};

/** Drops the developer's own profile, keys and endpoints, which would win over the dummy ones. */
export function forgetAwsAccount(): void {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('AWS_')) Reflect.deleteProperty(process.env, name);
  }
}

/** Lets the processes of one run reuse each other's compiled code. It is not kept, since much of it is of temporary files. */
export function shareCompileCache(): void {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-compiled-'));
  process.env.NODE_COMPILE_CACHE = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}
