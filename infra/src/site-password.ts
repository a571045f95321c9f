import { CustomResource, Duration, Validations } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import { Secret, type ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import { Construct } from 'constructs';
import type { PasswordHash } from './cdn.ts';
import { addNodeFunction, allow } from './functions.ts';

export interface SitePasswordProps {
  /** The secret is read again whenever this changes. */
  readonly version?: string;
  readonly logGroup: ILogGroup;
}

// CloudFormation waits an hour for an answer, so an error is answered too. The answer's address is
// signed for a request without a content type, and fetch adds none to bytes.
const HASH_SECRET = `const { createHash } = require('node:crypto');
const { GetSecretValueCommand, SecretsManagerClient } = require('@aws-sdk/client-secrets-manager');

async function hash(SecretId) {
  const { SecretString } = await new SecretsManagerClient().send(new GetSecretValueCommand({ SecretId }));
  const password = SecretString.replace(/(?<=.)\\r?\\n$/, '');
  return { Digest: createHash('sha256').update(SecretId + password).digest('hex') };
}

exports.handler = async (event) => {
  const { StackId, RequestId, LogicalResourceId } = event;
  const answer = { StackId, RequestId, LogicalResourceId, PhysicalResourceId: 'password-hash', Status: 'SUCCESS' };
  try {
    if (event.RequestType !== 'Delete') answer.Data = await hash(event.ResourceProperties.SecretArn);
  } catch (error) {
    answer.Status = 'FAILED';
    answer.Reason = 'The site password could not be read as text: ' + error.message;
  }
  const reply = await fetch(event.ResponseURL, { method: 'PUT', body: Buffer.from(JSON.stringify(answer)) });
  if (!reply.ok) throw new Error('CloudFormation refused the answer with status ' + reply.status);
};`;

/** A password that is made and hashed inside the account, so that no template holds either. */
export class SitePassword extends Construct {
  readonly secret: ISecret;
  readonly hash: PasswordHash;

  constructor(scope: Construct, id: string, { version = '1', logGroup }: SitePasswordProps) {
    super(scope, id);
    this.secret = new Secret(this, 'Secret', {
      description: 'The password of the Boardwright site. Any user name goes with it.',
      generateSecretString: { passwordLength: 32, excludePunctuation: true },
    });
    Validations.of(this.secret).acknowledge({
      id: 'AwsSolutions-SMG4',
      reason: 'People type this password, so rotating it on a schedule would lock them out unannounced.',
    });
    const { secretArn } = this.secret;

    const hasher = addNodeFunction(this, {
      code: Code.fromInline(HASH_SECRET),
      timeout: Duration.minutes(1),
      logGroup,
    });
    allow(hasher, ['secretsmanager:GetSecretValue'], [secretArn]);

    const hash = new CustomResource(this, 'Hash', {
      resourceType: 'Custom::PasswordHash',
      serviceToken: hasher.functionArn,
      serviceTimeout: Duration.minutes(5),
      properties: { SecretArn: secretArn, Version: version },
    });
    this.hash = { salt: secretArn, digest: hash.getAttString('Digest') };
  }
}
