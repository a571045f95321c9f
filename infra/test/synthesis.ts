import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { AccountPrincipal, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Template } from 'aws-cdk-lib/assertions';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { AwsSolutionsChecks } from 'cdk-nag';
import type { TestProject } from 'vitest/node';
import { BoardwrightStack } from '../src/boardwright.ts';

const ROOT = join(import.meta.dirname, '../..');
/** With these, the release made formats/1/template.json. */
const RELEASED_OPTIONS = { alarmEmail: 'ops@studio.invalid', github: { repository: 'studio/games' } };
const EVERY_OPTION = {
  ...RELEASED_OPTIONS,
  public: true,
  browserUploads: true,
  memory: 3008,
  concurrency: 100,
  domain: {
    name: 'boards.studio.invalid',
    certificateArn: 'arn:aws:acm:us-east-1:123456789012:certificate/abc',
  },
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
      upgraded: synthesize(dist, flags, RELEASED_OPTIONS),
      newAccount: synthesize(dist, flags, { memory: 512, cdn: false, concurrency: 5 }),
      withUploads: synthesize(dist, flags, { browserUploads: true }),
      // As in someone else's app, which has a cdk.json of its own.
      noFlags: synthesize(dist, {}, { passwordVersion: '2' }),
      withTeam: synthesize(dist, flags, {}, addTeam),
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

function addTeam(stack: BoardwrightStack): void {
  const assumedBy = new ServicePrincipal('ec2.amazonaws.com');
  stack.service.grantSubmit(new Role(stack, 'Designer', { assumedBy }));
  stack.service.grantRead(new Role(stack, 'Reader', { assumedBy }));
  stack.service.grantRead(new AccountPrincipal('210987654321'));
}

function synthesize(dist: string, context, props, extend?: typeof addTeam) {
  const app = new App({ outdir: mkdtempSync(join(dist, 'cdk.out-')), context });
  const stack = new BoardwrightStack(app, 'Test', { dist, ...props });
  extend?.(stack);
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
