import { App, Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { AccountRootPrincipal, Role } from 'aws-cdk-lib/aws-iam';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { expect, test } from 'vitest';
import { stack } from '../test/template.ts';
import { grantRead } from './grants.ts';

const { grants, named } = stack('withTeam');

test('one who may submit can write uploads and read their results, and delete nothing', () => {
  expect(grants('Designer')).toEqual([
    'AWS::StackId cloudformation:DescribeStacks',
    'Site s3:ListBucket',
    'Site/history/* s3:GetObject',
    'Site/results/* s3:GetObject',
    'Site/version.json s3:GetObject',
    'Uploads s3:ListBucket',
    'Uploads/* s3:GetObject s3:PutObject',
  ]);
});

test('one who may read has the site, and neither an upload nor the password', () => {
  expect(grants('Reader')).toEqual([
    'AWS::StackId cloudformation:DescribeStacks',
    'Site s3:ListBucket',
    'Site/* s3:GetObject',
  ]);
});

test("another account is granted in the bucket's policy", () => {
  const listActions = (bucket) =>
    named('AWS::S3::BucketPolicy', bucket)
      .PolicyDocument.Statement.filter(({ Principal }) => JSON.stringify(Principal).includes('210987654321'))
      .flatMap(({ Action }) => Action);
  expect(listActions('Site').sort()).toEqual(['s3:GetObject', 's3:ListBucket']);
  expect(listActions('Uploads')).toEqual([]);
});

test("a role in another stack may read the outputs of the service's stack, not of its own", () => {
  const app = new App();
  const [service, team] = ['Service', 'Team'].map((name) => new Stack(app, name));
  const role = new Role(team, 'Reader', { assumedBy: new AccountRootPrincipal() });
  grantRead(role, new Bucket(service, 'Site'));
  expect(JSON.stringify(Template.fromStack(team))).not.toContain('AWS::StackId');
  expect(JSON.stringify(Template.fromStack(service).toJSON().Outputs)).toContain('AWS::StackId');
});
