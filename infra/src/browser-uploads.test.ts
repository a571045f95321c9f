import { createHash } from 'node:crypto';
import { Linter } from 'eslint';
import { describe, expect, test } from 'vitest';
import { runEdge, visit } from '../test/edge.ts';
import { spell, stack } from '../test/template.ts';
import { edgeCode, MAX_UPLOAD_BYTES, uploadsEdgeCode } from './edge-code.ts';

const { resources, named, grants, outputs } = stack('withUploads');

test('uploads from the pages are off unless they are asked for', () => {
  expect(JSON.stringify(stack().template)).not.toMatch(/BrowserUploads|AWS::Lambda::Url|uploads\.json/);
});

test('they have a password of their own, on a public site too', () => {
  expect([outputs.PasswordSecret, outputs.UploadSecret]).toEqual([
    'PasswordSecret',
    'BrowserUploadsPasswordSecret',
  ]);
  for (const variant of ['withUploads', 'everyOption']) {
    const code = spell(stack(variant).named('AWS::CloudFront::Function', 'BrowserUploads').FunctionCode);
    expect(code).toContain(
      "update('BrowserUploadsPasswordSecret' + password).digest('hex') === 'BrowserUploadsPasswordHash'",
    );
  }
});

test('the function reaches uploads alone, and can destroy no version', () => {
  expect(grants('BrowserUploadsRole')).toEqual([
    'BrowserUploadsLog logs:CreateLogStream logs:PutLogEvents',
    'Uploads s3:ListBucket s3:ListBucketVersions',
    'Uploads/* s3:DeleteObject s3:GetObject s3:GetObjectVersion s3:PutObject',
  ]);
});

test('only this distribution may call it, with both of the permissions that a function URL needs', () => {
  expect(resources('AWS::Lambda::Url')).toMatchObject([{ AuthType: 'AWS_IAM' }]);
  const permissions = resources('AWS::Lambda::Permission');
  expect(permissions.map(({ Action }) => Action).sort()).toEqual([
    'lambda:InvokeFunction',
    'lambda:InvokeFunctionUrl',
  ]);
  for (const { Principal, SourceArn } of permissions) {
    expect(Principal).toBe('cloudfront.amazonaws.com');
    expect(spell(SourceArn)).toMatch(/distribution\/CdnDistribution$/);
  }
});

test('every request to it passes its own edge function, over TLS, uncached and without the Host', () => {
  const [{ DistributionConfig: config }] = resources('AWS::CloudFront::Distribution');
  const edge = named('AWS::CloudFront::Function', 'BrowserUploads');
  const origin = config.Origins.find(({ CustomOriginConfig }) => CustomOriginConfig);
  expect(origin.OriginAccessControlId).toBeDefined();
  expect(config.DefaultCacheBehavior.TargetOriginId).not.toBe(origin.Id);
  expect(config.CacheBehaviors).toMatchObject([
    {
      PathPattern: '/uploads/*',
      TargetOriginId: origin.Id,
      ViewerProtocolPolicy: 'https-only',
      // AWS's CachingDisabled and AllViewerExceptHostHeader.
      CachePolicyId: '4135ea2d-6df8-44a3-9df3-4b5a84be39ad',
      OriginRequestPolicyId: 'b689b0a8-53d0-40ab-baf2-68738e2966ac',
      FunctionAssociations: [
        { EventType: 'viewer-request', FunctionARN: { 'Fn::GetAtt': [edge.id, 'FunctionARN'] } },
      ],
    },
  ]);
});

describe('the edge', () => {
  const PASSWORD = 'tüv 100%';
  const hash = { salt: 'salt', digest: createHash('sha256').update(`salt${PASSWORD}`).digest('hex') };
  const SOUND = {
    host: 'site.invalid',
    origin: 'https://site.invalid',
    'x-upload-password': encodeURIComponent(PASSWORD),
    'x-amz-content-sha256': 'abc',
    'content-length': String(MAX_UPLOAD_BYTES),
    'content-type': 'text/plain',
  };
  const send = (method, changes = {}) => {
    const given = Object.entries({ ...SOUND, ...changes }).filter(([, value]) => value !== undefined);
    const headers = Object.fromEntries(given.map(([name, value]) => [name, { value }]));
    return runEdge(uploadsEdgeCode(hash), { method, uri: '/uploads/a.yaml', headers });
  };

  test('passes on a sound request as bytes, and keeps the password to itself', () => {
    for (const origin of [SOUND.origin, undefined]) {
      const { uri, headers } = send('PUT', { origin });
      expect([uri, headers['content-type'].value]).toEqual(['/uploads/a.yaml', 'application/octet-stream']);
      expect(headers).not.toHaveProperty('x-upload-password');
    }
  });

  test.each([
    ['GET', { 'x-upload-password': undefined, authorization: `Basic ${btoa('ana:reading')}` }, 401],
    ['DELETE', { 'x-upload-password': 'wrong' }, 401],
    ['PUT', { 'x-upload-password': '%' }, 401],
    ['OPTIONS', { origin: 'https://other.invalid' }, 403],
    ['PUT', { origin: 'null' }, 403],
    ['PUT', { 'content-length': String(MAX_UPLOAD_BYTES + 1) }, 413],
    ['PUT', { 'x-amz-content-sha256': undefined }, 400],
  ])('refuses %s with %o', (method, changes, status) => {
    const { statusCode, headers } = send(method, changes);
    expect([statusCode, headers['www-authenticate']]).toEqual([status, undefined]);
  });

  test('has code in ES5 syntax', () => {
    const languageOptions = { ecmaVersion: 5, sourceType: 'script' };
    for (const code of [uploadsEdgeCode(hash), edgeCode(hash, true)])
      expect(new Linter().verify(code, { languageOptions })).toEqual([]);
  });

  test('tells readers, and no stranger, that the site takes uploads', () => {
    expect(visit(edgeCode(hash, true), '/uploads.json').statusCode).toBe(401);
    expect(JSON.parse(visit(edgeCode('public', true), '/uploads.json').body.data)).toMatchObject({
      available: true,
    });
    expect(visit(edgeCode('public'), '/uploads.json').uri).toBe('/uploads.json');
  });
});
