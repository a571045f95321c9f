import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { AwsSolutionsChecks } from 'cdk-nag';
import type { TestProject } from 'vitest/node';
import { BoardwrightStack } from '../src/boardwright.ts';

const ROOT = join(import.meta.dirname, '../..');
const EVERY_OPTION = {
  public: true,
  alarmEmail: 'ops@studio.invalid',
  github: { repository: 'studio/games' },
};

/** Synthesises once for all the tests in this workspace, which then need not load the CDK. */
export default function setup(project: TestProject): void {
  const dist = mkdtempSync(join(tmpdir(), 'boardwright-stack-'));
  try {
    standInForBuild(dist);
    const { context } = JSON.parse(readFileSync(join(ROOT, 'cdk.json'), 'utf8'));
    const flags = Object.fromEntries(Object.entries(context).filter(([name]) => name.startsWith('@aws-cdk')));
    project.provide('stacks', {
      default: synthesize(dist, flags, {}),
      everyOption: synthesize(dist, flags, EVERY_OPTION),
      // As in someone else's app, which has a cdk.json of its own.
      noFlags: synthesize(dist, {}, { passwordVersion: '2' }),
    });
  } finally {
    rmSync(dist, { recursive: true });
  }
}

function standInForBuild(dist: string): void {
  const sources = readdirSync(join(ROOT, 'functions/src'));
  const bundles = sources.map((file) => `functions/${basename(file, '.ts')}/index.mjs`);
  for (const file of [
    ...bundles,
    'site/public/404.html',
    'site/empty/index.html',
    'site/empty/catalog.json',
  ]) {
    mkdirSync(dirname(join(dist, file)), { recursive: true });
    writeFileSync(join(dist, file), file);
  }
}

function synthesize(dist: string, context, props) {
  const app = new App({ outdir: mkdtempSync(join(dist, 'cdk.out-')), context });
  const stack = new BoardwrightStack(app, 'Test', { dist, ...props });
  const template = Template.fromStack(stack).toJSON();
  const nag = () =>
    new AwsSolutionsChecks()
      .validateScope(stack)
      .violations.flatMap(({ ruleName, violatingResources }) =>
        violatingResources.map(({ constructPath }) => `${ruleName} ${constructPath}`),
      );
  const findings = nag();
  new Bucket(stack, 'Careless');
  return { template, findings, findingsWithCarelessBucket: nag() };
}
