import { describe, expect, test } from 'vitest';
import { spell, stack } from '../test/template.ts';

const { outputs } = stack();

test('the outputs say where to upload, where to browse and where the password is', () => {
  expect(outputs).toMatchObject({
    UploadsBucket: 'Uploads',
    SiteBucket: 'Site',
    SiteUrl: 'https://CdnDistribution/',
    PasswordSecret: 'PasswordSecret',
    AlarmTopic: 'AlarmsTopic',
    SiteAccess: 'password',
    DistributionDomain: 'CdnDistribution',
  });
});

describe.each(['default', 'everyOption', 'noFlags', 'newAccount'])('the %s stack', (variant) => {
  const { template, resources, findings, findingsWithCarelessBucket } = stack(variant);

  test('passes cdk-nag, with no exception wide enough to hide a new fault', () => {
    expect(findings).toEqual([]);
    expect(findingsWithCarelessBucket).toContainEqual(expect.stringMatching(/S1 .*Careless/));
  });

  test("gives every function, the CDK's own included, a log that expires", () => {
    const days = new Map(resources('AWS::Logs::LogGroup').map((log) => [log.id, log.RetentionInDays]));
    const functions = resources('AWS::Lambda::Function');
    expect(functions.length).toBeGreaterThanOrEqual(5);
    for (const { name, LoggingConfig } of functions)
      expect(days.get(LoggingConfig?.LogGroup.Ref), name).toBe(30);
  });

  test('leaves nothing behind when its first deploy rolls back', () => {
    const kept = Object.entries(template.Resources).filter(
      ([, { DeletionPolicy }]) => DeletionPolicy === 'Retain',
    );
    expect(kept.map(([id]) => id)).toEqual([]);
  });

  test('lets no function make a log that the stack does not own', () => {
    const managed = resources('AWS::IAM::Role').filter(({ ManagedPolicyArns }) => ManagedPolicyArns);
    expect(managed).toHaveLength(3);
    for (const { Policies } of managed)
      expect(Policies[0].PolicyDocument.Statement).toMatchObject([
        { Effect: 'Deny', Action: 'logs:CreateLogGroup' },
      ]);
  });

  test('puts its region in every name that the whole account shares', () => {
    const global = Object.values(template.Resources).filter(({ Type }) =>
      /^AWS::(CloudFront|IAM|S3)::/.test(Type),
    );
    const names = global.flatMap(({ Type, Properties }) => {
      // An inline policy's name belongs to its role.
      if (Type === 'AWS::IAM::Policy') return [];
      const settings = [Properties, ...Object.values(Properties)];
      return settings.flatMap(
        (each) => each.Name ?? each.RoleName ?? each.BucketName ?? each.ManagedPolicyName ?? [],
      );
    });
    expect(names).toHaveLength({ newAccount: 0, everyOption: 6 }[variant] ?? 4);
    for (const name of names.map(spell)) {
      expect(name).toContain('AWS::Region');
      expect(name.replace('AWS::Region', 'ap-southeast-10').length, name).toBeLessThanOrEqual(64);
    }
  });

  test("has no function beyond a new account's limits", () => {
    for (const { name, MemorySize = 128, ReservedConcurrentExecutions } of resources(
      'AWS::Lambda::Function',
    )) {
      expect(MemorySize, name).toBeLessThanOrEqual(3008);
      expect(ReservedConcurrentExecutions, name).toBeUndefined();
    }
  });
});
