import { App, Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { expect, test } from 'vitest';
import { stack } from '../test/template.ts';
import { GithubRoles } from './github-roles.ts';

const ISSUER = 'token.actions.githubusercontent.com';

function synthesize(access) {
  const host = new Stack(new App(), 'Host');
  const bucket = Bucket.fromBucketName(host, 'Bucket', 'bucket');
  new GithubRoles(host, 'Github', { ...access, uploads: bucket, site: bucket });
  const template = Template.fromStack(host);
  const [submit, preview] = Object.values(template.findResources('AWS::IAM::Role')).map(
    ({ Properties }) => Properties.AssumeRolePolicyDocument.Statement[0],
  );
  return { submit, preview, providers: Object.keys(template.findResources('AWS::IAM::OIDCProvider')) };
}

/** IAM's StringLike, in which a star matches anything. */
const admits = ({ Condition }, subject) =>
  Condition.StringLike[`${ISSUER}:sub`].some((pattern) =>
    new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`).test(subject),
  );

const { submit, preview, providers } = synthesize({ repository: 'studio/games' });

test.each([
  ['repo:studio/games:ref:refs/heads/main', true, false],
  ['repo:studio@12/games@345:ref:refs/heads/main', true, false],
  ['repo:studio/games:pull_request', false, true],
  ['repo:studio@12/games@345:pull_request', false, true],
  ['repo:studio/games:ref:refs/heads/main-2', false, false],
  ['repo:studio/games-2:pull_request', false, false],
  ['repo:studio@12/games-2@346:pull_request', false, false],
  ['repo:studio-2@13/games@347:ref:refs/heads/main', false, false],
  ['repo:studio@12/other@348:ref:refs/heads/x/games@1/main', false, false],
])('%s may submit: %s, and preview: %s', (subject, maySubmit, mayPreview) => {
  expect([admits(submit, subject), admits(preview, subject)]).toEqual([maySubmit, mayPreview]);
});

test("a token must be GitHub's, and meant for AWS", () => {
  for (const trust of [submit, preview]) {
    expect(trust.Principal).toEqual({ Federated: { Ref: providers[0] } });
    expect(trust.Condition.StringEquals).toEqual({ [`${ISSUER}:aud`]: 'sts.amazonaws.com' });
  }
});

test('ids, an environment and an existing provider are used as given', () => {
  const providerArn = `arn:aws:iam::123456789012:oidc-provider/${ISSUER}`;
  const pinned = synthesize({ repository: 'studio@12/games@345', environment: 'live', providerArn });
  expect(pinned.providers).toEqual([]);
  expect(pinned.submit.Principal.Federated).toBe(providerArn);
  expect(pinned.submit.Condition.StringLike[`${ISSUER}:sub`]).toEqual([
    'repo:studio@12/games@345:environment:live',
  ]);
});

test.each([
  [{ repository: 'studio/*' }, 'not one GitHub repository'],
  [{ repository: 'https://github.com/studio/games' }, 'not one GitHub repository'],
  [{ repository: 'studio/games', branch: 'release/*' }, 'not one GitHub branch'],
  [{ repository: 'studio/games', branch: 'main', environment: 'live' }, 'not both'],
  [{ repository: 'studio/games', branch: 'refs/heads/main' }, 'name alone'],
  [{ repository: 'studio/games', providerArn: 'yes' }, 'not the ARN'],
])('%o is refused', (access, message) => {
  expect(() => synthesize(access)).toThrow(message);
});

test("a pull request's role reaches previews, and no other file's content", () => {
  expect(stack('everyOption').grants('GithubPreview')).toEqual([
    'AWS::StackId cloudformation:DescribeStacks',
    'Site s3:ListBucket',
    'Site/results/previews/* s3:GetObject',
    'Site/version.json s3:GetObject',
    'Uploads s3:ListBucket',
    'Uploads/previews/* s3:GetObject s3:PutObject',
  ]);
});

test('only the role that publishes may start a rerun', () => {
  const starts = (role) =>
    JSON.stringify(stack('everyOption').named('AWS::IAM::Policy', role)).includes('states:StartExecution');
  expect([starts('GithubSubmit'), starts('GithubPreview')]).toEqual([true, false]);
});

test("the account's provider outlives the stack and its roles, and an output names it", () => {
  const { resources, outputs } = stack('everyOption');
  expect(resources('AWS::IAM::OIDCProvider')).toMatchObject([{ deletionPolicy: 'RetainExceptOnCreate' }]);
  expect(outputs.GithubProviderArn).toBe('GithubProvider');
});

test('two sets of roles in one stack share a provider', () => {
  const host = new Stack(new App(), 'Host');
  const bucket = Bucket.fromBucketName(host, 'Bucket', 'bucket');
  for (const id of ['One', 'Two'])
    new GithubRoles(host, id, { repository: 'a/b', uploads: bucket, site: bucket });
  expect(Object.keys(Template.fromStack(host).findResources('AWS::IAM::OIDCProvider'))).toHaveLength(1);
});

test('the roles exist only for a named repository', () => {
  expect(stack('everyOption').outputs).toMatchObject({
    SubmitRoleArn: 'GithubSubmit',
    PreviewRoleArn: 'GithubPreview',
  });
  expect(JSON.stringify(stack().template)).not.toContain(ISSUER);
});
