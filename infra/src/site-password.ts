import { Validations } from 'aws-cdk-lib';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import { Secret, type ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import { Construct } from 'constructs';
import type { PasswordHash } from './edge-code.ts';
import { addInlineResource } from './custom-resource.ts';
import { allow } from './functions.ts';

export interface SitePasswordProps {
  readonly description: string;
  /** The secret is read again whenever this changes. */
  readonly version?: string;
  readonly logGroup: ILogGroup;
}

const HASH_SECRET = `const { createHash } = require('node:crypto');
const { GetSecretValueCommand, SecretsManagerClient } = require('@aws-sdk/client-secrets-manager');

async function run({ RequestType, ResourceProperties: { SecretArn: SecretId } }) {
  if (RequestType === 'Delete') return;
  const { SecretString } = await new SecretsManagerClient().send(new GetSecretValueCommand({ SecretId }));
  const password = SecretString.replace(/(?<=.)\\r?\\n$/, '');
  return { Digest: createHash('sha256').update(SecretId + password).digest('hex') };
}`;

/** A password that is made and hashed inside the account, so that no template holds either. */
export class SitePassword extends Construct {
  readonly secret: ISecret;
  readonly hash: PasswordHash;

  constructor(scope: Construct, id: string, { description, version = '1', logGroup }: SitePasswordProps) {
    super(scope, id);
    this.secret = new Secret(this, 'Secret', {
      description,
      generateSecretString: { passwordLength: 32, excludePunctuation: true },
    });
    Validations.of(this.secret).acknowledge({
      id: 'AwsSolutions-SMG4',
      reason: 'People type this password, so rotating it on a schedule would lock them out unannounced.',
    });
    const { secretArn } = this.secret;

    const { resource, handler } = addInlineResource(this, 'Hash', {
      resourceType: 'Custom::PasswordHash',
      physicalId: 'password-hash',
      code: HASH_SECRET,
      failure: 'The password could not be read as text',
      properties: { SecretArn: secretArn, Version: version },
      logGroup,
    });
    allow(handler, ['secretsmanager:GetSecretValue'], [secretArn]);
    this.hash = { salt: secretArn, digest: resource.getAttString('Digest') };
  }
}
