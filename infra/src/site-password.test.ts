import { expect, test } from 'vitest';
import { hashPassword } from '../test/edge.ts';
import { stack } from '../test/template.ts';

const { template, resources, grants } = stack();
const denied = () => {
  throw new Error('Access denied');
};

test('the password is made in the account, and the template holds neither it nor its digest', () => {
  const [secret] = resources('AWS::SecretsManager::Secret');
  expect(secret.SecretString).toBeUndefined();
  expect(secret.GenerateSecretString).toEqual({ PasswordLength: 32, ExcludePunctuation: true });
  expect(JSON.stringify(resources('AWS::CloudFront::Function'))).not.toMatch(/[0-9a-f]{64}/);
  expect(JSON.stringify(template)).not.toContain('resolve:secretsmanager');
});

test('a public site has no password for reading', () => {
  const { resources, outputs } = stack('everyOption');
  expect(resources('AWS::SecretsManager::Secret')).toMatchObject([{ name: 'BrowserUploadsPasswordSecret' }]);
  expect(outputs).not.toHaveProperty('PasswordSecret');
});

test('the hasher may read that secret, and no more', () => {
  expect(grants('PasswordRole')).toEqual([
    'DeployLog logs:CreateLogStream logs:PutLogEvents',
    'PasswordSecret secretsmanager:GetSecretValue',
  ]);
});

test('a new version hashes the secret again, and leaves the secret alone', () => {
  const next = stack('noFlags').resources;
  expect([resources, next].map((of) => of('Custom::PasswordHash')[0].Version)).toEqual(['1', '2']);
  expect(next('AWS::SecretsManager::Secret')).toEqual(resources('AWS::SecretsManager::Secret'));
});

test('CloudFormation is told the digest, never the password', async () => {
  const answer = await hashPassword(() => 'ladders');
  expect(answer).toMatchObject({ url: 'answers', method: 'PUT', RequestId: 'request', Status: 'SUCCESS' });
  expect(answer.Data.Digest).toMatch(/^[0-9a-f]{64}$/);
  expect(JSON.stringify(answer)).not.toContain('ladders');
});

test("a file's last line break is no part of the password", async () => {
  expect(await hashPassword(() => 'ladders\n', 'Update')).toEqual(await hashPassword(() => 'ladders'));
});

test('an unreadable secret fails the deploy at once, but never a deletion', async () => {
  expect(await hashPassword(denied)).toMatchObject({
    Status: 'FAILED',
    Reason: expect.stringContaining('Access denied'),
  });
  expect((await hashPassword(denied, 'Delete')).Status).toBe('SUCCESS');
});
