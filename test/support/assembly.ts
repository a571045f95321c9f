import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { TEST_ENVIRONMENT } from './environment.ts';

export const ROOT = join(import.meta.dirname, '../..');

export interface Resource {
  Type: string;
  // CloudFormation gives each type of resource properties of its own.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  Properties: Record<string, any>;
}

/** What `cdk deploy` would send to AWS. */
export interface Assembly {
  resources: Record<string, Resource>;
  outputs: Record<string, { Value: unknown }>;
  description: string;
  folder: string;
}

/** Runs the CDK app on the built `dist/`. Outside the checkout, a bundle cannot lean on `node_modules`. */
export async function synthesize(folder: string, context: Record<string, string> = {}): Promise<Assembly> {
  await promisify(execFile)(process.execPath, ['infra/src/app.ts'], {
    cwd: ROOT,
    env: {
      ...process.env,
      ...TEST_ENVIRONMENT,
      CDK_OUTDIR: folder,
      CDK_CONTEXT_JSON: JSON.stringify(context),
    },
  });
  const template = JSON.parse(await readFile(join(folder, 'Boardwright.template.json'), 'utf8'));
  return {
    resources: template.Resources,
    outputs: template.Outputs,
    description: template.Description,
    folder,
  };
}

/** The folder that is zipped and uploaded under this key. */
export function assetFolder({ folder }: Assembly, objectKey: string): string {
  return join(folder, `asset.${objectKey.replace(/\.zip$/, '')}`);
}

export function resourcesOfType({ resources }: Assembly, type: string): Resource['Properties'][] {
  return Object.values(resources)
    .filter(({ Type }) => Type === type)
    .map(({ Properties }) => Properties);
}
