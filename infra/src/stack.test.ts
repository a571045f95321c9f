import { describe, expect, test } from 'vitest';
import { stack } from '../test/template.ts';

const { outputs } = stack();

test('the outputs say where to upload, where to browse and where the password is', () => {
  expect(outputs).toMatchObject({
    UploadsBucket: 'Uploads',
    SiteBucket: 'Site',
    SiteUrl: 'https://CdnDistribution/',
    PasswordSecret: 'PasswordSecret',
    AlarmTopic: 'AlarmsTopic',
  });
});

describe.each(['default', 'everyOption', 'noFlags'])('the %s stack', (variant) => {
  const { resources, findings, findingsWithCarelessBucket } = stack(variant);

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

  test("has no function beyond a new account's limits", () => {
    for (const { name, MemorySize = 128, ReservedConcurrentExecutions } of resources(
      'AWS::Lambda::Function',
    )) {
      expect(MemorySize, name).toBeLessThanOrEqual(3008);
      expect(ReservedConcurrentExecutions, name).toBeUndefined();
    }
  });
});
