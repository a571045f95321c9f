import { describe, expect, test } from 'vitest';
import { spell, stack } from '../test/template.ts';

const { resources, named } = stack();

const rules = (bucket) => named('AWS::S3::Bucket', bucket).LifecycleConfiguration.Rules;
const expiries = (bucket) =>
  rules(bucket)
    .filter((rule) => rule.ExpirationInDays)
    .map((rule) => [rule.Prefix, rule.ExpirationInDays, rule.Status]);

describe.each(resources('AWS::S3::Bucket'))('the bucket $name', (bucket) => {
  const policy = resources('AWS::S3::BucketPolicy').find(({ Bucket }) => Bucket.Ref === bucket.id);

  test('is private and encrypted', () => {
    expect(bucket.PublicAccessBlockConfiguration).toEqual({
      BlockPublicAcls: true,
      BlockPublicPolicy: true,
      IgnorePublicAcls: true,
      RestrictPublicBuckets: true,
    });
    expect(bucket.BucketEncryption.ServerSideEncryptionConfiguration).toEqual([
      { ServerSideEncryptionByDefault: { SSEAlgorithm: 'AES256' } },
    ]);
  });

  test('refuses every request without TLS', () => {
    const denial = policy.PolicyDocument.Statement.find(({ Effect }) => Effect === 'Deny');
    expect(denial).toMatchObject({
      Action: 's3:*',
      Principal: { AWS: '*' },
      Condition: { Bool: { 'aws:SecureTransport': 'false' } },
    });
    expect(denial.Resource.map(spell)).toEqual([bucket.name, `${bucket.name}/*`]);
  });

  test('outlives the stack, with its policy, but not a first deploy that fails', () => {
    expect([bucket.deletionPolicy, policy.deletionPolicy]).toEqual([
      'RetainExceptOnCreate',
      'RetainExceptOnCreate',
    ]);
  });
});

test('a replaced or deleted upload can be had back for 90 days', () => {
  expect(named('AWS::S3::Bucket', 'Uploads').VersioningConfiguration).toEqual({ Status: 'Enabled' });
  expect(rules('Uploads')).toContainEqual({
    NoncurrentVersionExpiration: { NoncurrentDays: 90 },
    ExpiredObjectDeleteMarker: true,
    Status: 'Enabled',
  });
});

test('previews expire after 30 days, and nothing else does', () => {
  expect(expiries('Uploads')).toEqual([['previews/', 30, 'Enabled']]);
  expect(expiries('Site')).toEqual([
    ['results/previews/', 30, 'Enabled'],
    ['reports/previews/', 30, 'Enabled'],
  ]);
});
