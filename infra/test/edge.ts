import { createHash } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { runInlineResource } from './custom-resource.ts';
import { stack } from './template.ts';

const SECRET_ARN = 'arn:aws:secretsmanager:eu-west-1:123456789012:secret:Password-AbCdEf';

/** Runs the template's password hasher as CloudFormation would, and returns the answer that it sends. */
export async function hashPassword(readSecret: () => string, RequestType = 'Create') {
  const secretsManager = {
    GetSecretValueCommand: class {
      input;
      constructor(input) {
        this.input = input;
      }
    },
    SecretsManagerClient: class {
      send = async ({ input }) => ({
        SecretString: input.SecretId === SECRET_ARN ? readSecret() : undefined,
      });
    },
  };
  const modules = { 'node:crypto': { createHash }, '@aws-sdk/client-secrets-manager': secretsManager };
  return runInlineResource('Password', modules, {
    RequestType,
    ResourceProperties: { SecretArn: SECRET_ARN },
  });
}

/** The edge function's code, with its references filled in as in a deploy. */
export async function deployedCode(variant, password = ''): Promise<string> {
  const { named } = stack(variant);
  const { FunctionCode } = named('AWS::CloudFront::Function', 'Cdn');
  if (typeof FunctionCode === 'string') return FunctionCode;

  const { Data } = await hashPassword(() => password);
  const hash = named('Custom::PasswordHash', 'Password');
  const values = new Map([
    [JSON.stringify(hash.SecretArn), SECRET_ARN],
    [JSON.stringify({ 'Fn::GetAtt': [hash.id, 'Digest'] }), Data.Digest],
  ]);
  return FunctionCode['Fn::Join'][1].map((part) => values.get(JSON.stringify(part)) ?? part).join('');
}

/** Gives the code nothing of Node's but the two calls that CloudFront's runtime shares with it. */
export function runEdge(code: string, request) {
  const globals = { Buffer: { from: Buffer.from }, require: (name) => ({ crypto: { createHash } })[name] };
  const handler = runInNewContext(`${code}; handler`, globals, { contextCodeGeneration: { strings: false } });
  return handler({ request });
}

export function visit(code: string, uri: string, authorization?: string, querystring = {}) {
  return runEdge(code, {
    uri,
    querystring,
    headers: authorization ? { authorization: { value: authorization } } : {},
  });
}
