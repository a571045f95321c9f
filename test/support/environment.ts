import { devNull } from 'node:os';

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
};

/** Drops the developer's own profile, keys and endpoints, which would win over the dummy ones. */
export function forgetAwsAccount(): void {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('AWS_')) Reflect.deleteProperty(process.env, name);
  }
}
