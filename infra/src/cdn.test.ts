import { CONTENT_SECURITY_POLICY } from '@boardwright/site/policy';
import { App } from 'aws-cdk-lib';
import { expect, test } from 'vitest';
import { spell, stack } from '../test/template.ts';
import { BoardwrightStack } from './boardwright.ts';

const { resources, named } = stack();

const [{ DistributionConfig: config }] = resources('AWS::CloudFront::Distribution');

test('CloudFront alone may read the site bucket, through origin access control', () => {
  expect(spell(config.Origins[0].OriginAccessControlId)).toContain('OriginAccessControl');
  const { Statement } = named('AWS::S3::BucketPolicy', 'Site').PolicyDocument;
  const readers = Statement.filter(({ Effect }) => Effect === 'Allow');
  expect(readers).toMatchObject([
    { Action: 's3:GetObject', Principal: { Service: 'cloudfront.amazonaws.com' } },
  ]);
  expect(spell(readers[0].Condition.StringEquals['AWS:SourceArn'])).toMatch(/distribution\/CdnDistribution$/);
});

test('CloudFront answers a missing key with the 404 page', () => {
  expect(config.CustomErrorResponses).toContainEqual({
    ErrorCode: 403,
    ResponseCode: 404,
    ResponsePagePath: '/404.html',
    ErrorCachingMinTTL: 0,
  });
});

test('CloudFront keeps an object no longer than it asks', () => {
  const [policy] = resources('AWS::CloudFront::CachePolicy');
  expect(config.DefaultCacheBehavior.CachePolicyId).toEqual({ Ref: policy.id });
  expect(policy.CachePolicyConfig).toMatchObject({ MinTTL: 0, DefaultTTL: 0 });
});

test('every request comes over TLS and passes the edge function, whatever its path', () => {
  const [edge] = resources('AWS::CloudFront::Function');
  expect(edge).toMatchObject({ AutoPublish: true, FunctionConfig: { Runtime: 'cloudfront-js-2.0' } });
  expect(config.CacheBehaviors).toBeUndefined();
  expect(config.DefaultCacheBehavior).toMatchObject({
    ViewerProtocolPolicy: 'redirect-to-https',
    FunctionAssociations: [
      { EventType: 'viewer-request', FunctionARN: { 'Fn::GetAtt': [edge.id, 'FunctionARN'] } },
    ],
  });
});

test('the request for a password is not swapped for an error page', () => {
  expect(config.CustomErrorResponses.map(({ ErrorCode }) => ErrorCode)).toEqual([403, 404]);
});

test("responses carry the pages' own policy, and may not be framed, sniffed or downgraded", () => {
  const [policy] = resources('AWS::CloudFront::ResponseHeadersPolicy');
  expect(config.DefaultCacheBehavior.ResponseHeadersPolicyId).toEqual({ Ref: policy.id });
  expect(policy.ResponseHeadersPolicyConfig.SecurityHeadersConfig).toMatchObject({
    ContentSecurityPolicy: { ContentSecurityPolicy: `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'` },
    StrictTransportSecurity: { AccessControlMaxAgeSec: 63_072_000 },
    ContentTypeOptions: { Override: true },
    ReferrerPolicy: { ReferrerPolicy: 'no-referrer' },
  });
});

test('a domain of its own is served with its certificate, over TLS 1.2', () => {
  const { resources, outputs } = stack('everyOption');
  expect(resources('AWS::CloudFront::Distribution')[0].DistributionConfig).toMatchObject({
    Aliases: ['boards.studio.invalid'],
    ViewerCertificate: {
      AcmCertificateArn: expect.stringContaining('certificate/abc'),
      MinimumProtocolVersion: 'TLSv1.2_2021',
      SslSupportMethod: 'sni-only',
    },
  });
  expect(outputs).toMatchObject({
    SiteUrl: 'https://boards.studio.invalid/',
    DistributionDomain: 'CdnDistribution',
  });
});

test('without a CDN there is nothing of CloudFront, no password, and no way in to the site bucket', () => {
  const { template, named, outputs } = stack('newAccount');
  expect(JSON.stringify(template)).not.toMatch(/cloudfront\.amazonaws|AWS::CloudFront|SecretsManager/);
  expect(named('AWS::S3::BucketPolicy', 'Site').PolicyDocument.Statement).toMatchObject([{ Effect: 'Deny' }]);
  expect(outputs.SiteAccess).toBe('none');
  expect(outputs).not.toHaveProperty('SiteUrl');
});

const CERTIFICATE = 'arn:aws:acm:us-east-1:123456789012:certificate/abc';

test.each([
  [{ domain: { name: 'https://a.invalid/', certificateArn: CERTIFICATE } }, 'not a domain name'],
  [
    { domain: { name: 'a.invalid', certificateArn: CERTIFICATE.replace('us-east-1', 'eu-west-1') } },
    'in us-east-1',
  ],
  [{ cdn: false, domain: { name: 'a.invalid', certificateArn: CERTIFICATE } }, 'cannot have a domain'],
  [{ cdn: false, browserUploads: true }, 'cannot take uploads'],
  [{ cdn: false, public: true }, 'cannot be public'],
])('%o is refused', (props, message) => {
  expect(() => new BoardwrightStack(new App(), 'Test', { dist: 'never read', ...props })).toThrow(message);
});
