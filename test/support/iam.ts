import { S3Client } from '@aws-sdk/client-s3';
import { resourcesOfType, type Assembly } from './assembly.ts';
import { deploy, type Deployment } from './deployment.ts';
import { launchMoto } from './moto.ts';

/** Keys that the local server made up, as a process's environment. */
export type Keys = Record<'AWS_ACCESS_KEY_ID' | 'AWS_SECRET_ACCESS_KEY' | 'AWS_SESSION_TOKEN', string>;

/** The stack on a server of its own, because IAM is enforced for a whole server. Functions run in their roles. */
export interface IamDeployment extends Deployment {
  endpoint: string;
  /** May do anything. */
  admin: Keys;
  /** The keys of the one role whose logical ID contains `name`. */
  findKeys(name: string): Keys;
  s3As(keys: Keys): S3Client;
  /** IAM starts enforced. While it is, moto wrongly refuses accented keys and a listing prefix with a slash. */
  enforce(on: boolean): Promise<void>;
  stop(): Promise<void>;
}

export async function deployWithIam(assembly: Assembly): Promise<IamDeployment> {
  const { endpoint, stop } = await launchMoto();
  const stack = await deploy(assembly, endpoint);
  const admin = await createRole(endpoint, 'admin', [{ Effect: 'Allow', Action: '*', Resource: '*' }]);
  const roles = new Map<string, Keys>();
  for (const [id, { Type }] of Object.entries(assembly.resources)) {
    if (Type !== 'AWS::IAM::Role') continue;
    const statements = resolveStatements(stack.resolve(listStatements(assembly, id)));
    roles.set(id, await createRole(endpoint, `role-${roles.size}`, statements));
  }

  function findKeys(name: string): Keys {
    const found = [...roles].filter(([id]) => id.includes(name));
    if (found.length !== 1) throw new Error(`${name} must name one of ${[...roles.keys()].join(', ')}`);
    return found[0][1];
  }
  async function enforce(on: boolean): Promise<void> {
    await fetch(`${endpoint}/moto-api/reset-auth`, { method: 'POST', body: on ? '0' : 'inf' });
  }
  const s3As = (keys: Keys) =>
    new S3Client({ endpoint, forcePathStyle: true, credentials: toCredentials(keys) });

  for (const target of stack.functions) Object.assign(target.environment, findKeys(target.role));
  await enforce(true);
  return { ...stack, endpoint, admin, findKeys, s3As, enforce, stop };
}

/** The same keys, for an SDK client. */
export function toCredentials(keys: Keys) {
  return {
    accessKeyId: keys.AWS_ACCESS_KEY_ID,
    secretAccessKey: keys.AWS_SECRET_ACCESS_KEY,
    sessionToken: keys.AWS_SESSION_TOKEN,
  };
}

function listStatements(assembly: Assembly, role: string): object[] {
  const attached = resourcesOfType(assembly, 'AWS::IAM::Policy').filter(({ Roles = [] }) =>
    Roles.some(({ Ref }: { Ref: string }) => Ref === role),
  );
  const inline = assembly.resources[role].Properties.Policies ?? [];
  return [...inline, ...attached].flatMap(({ PolicyDocument }) => PolicyDocument.Statement);
}

/** Joins strings, and gives each resource that moto did not create an address that matches nothing. */
function resolveStatements(statements: object[]): object[] {
  return JSON.parse(JSON.stringify(statements), (_, part) => {
    if (part?.['Fn::Join']) return part['Fn::Join'][1].join(part['Fn::Join'][0]);
    const isReference = Object.keys(part ?? {}).some((name) => name === 'Ref' || name.startsWith('Fn::'));
    return isReference ? 'arn:aws:logs:us-east-1:123456789012:absent' : part;
  });
}

/** Who may assume a role is left to the template's tests. */
async function createRole(endpoint: string, RoleName: string, Statement: object[]): Promise<Keys> {
  const role = await query(endpoint, 'iam', {
    Action: 'CreateRole',
    RoleName,
    AssumeRolePolicyDocument: '{}',
  });
  if (Statement.length > 0) {
    const PolicyDocument = JSON.stringify({ Version: '2012-10-17', Statement });
    await query(endpoint, 'iam', { Action: 'PutRolePolicy', RoleName, PolicyName: 'all', PolicyDocument });
  }
  const session = await query(endpoint, 'sts', {
    Action: 'AssumeRole',
    RoleArn: role('Arn'),
    RoleSessionName: 'test',
  });
  return {
    AWS_ACCESS_KEY_ID: session('AccessKeyId'),
    AWS_SECRET_ACCESS_KEY: session('SecretAccessKey'),
    AWS_SESSION_TOKEN: session('SessionToken'),
  };
}

/** Three calls are not worth two more SDK clients. moto tells the service from the credential's scope. */
async function query(endpoint: string, service: string, fields: Record<string, string>) {
  const authorization = `AWS4-HMAC-SHA256 Credential=testing/20250101/us-east-1/${service}/aws4_request, SignedHeaders=host, Signature=0`;
  const reply = await fetch(endpoint, {
    method: 'POST',
    headers: { authorization },
    body: new URLSearchParams(fields),
  });
  const xml = await reply.text();
  if (!reply.ok) throw new Error(`${fields.Action} failed: ${xml}`);
  return (tag: string) => new RegExp(`<${tag}>([^<]*)`).exec(xml)?.[1] ?? '';
}
