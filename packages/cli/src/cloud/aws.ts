// Loads the AWS SDK, so a command imports this only once it runs.
import { CloudFormationClient, DescribeStacksCommand, type Output } from '@aws-sdk/client-cloudformation';
import { printable } from '@boardwright/engine';
import { CommandError, EXIT } from '../terminal.ts';

/** The SDK waits for ever by default. A request's time includes its upload, which a slow line can stretch. */
const TIMEOUTS = { connectionTimeout: 3_000, requestTimeout: 20_000, throwOnRequestTimeout: true };

type ClientConfig = { region?: string; requestHandler: typeof TIMEOUTS; forcePathStyle: boolean };

/** The settings of every AWS client. The SDK finds the credentials, and the region if none is given. */
export function clientConfig(region?: string): ClientConfig {
  return {
    // AWS_DEFAULT_REGION is what the AWS CLI reads, and the SDK does not.
    region: region || process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION || undefined,
    requestHandler: TIMEOUTS,
    forcePathStyle: Boolean(process.env.AWS_ENDPOINT_URL),
  };
}

/** What the SDK and Node put on their errors. */
interface Failure extends Error {
  code?: string;
  $metadata?: { httpStatusCode?: number };
}

const NO_CREDENTIALS = /^(Credentials|Token)ProviderError$/;
const EXPIRED = /^(ExpiredToken|TokenRefreshRequired|RequestExpired)/;
const REJECTED =
  /^(InvalidAccessKeyId|InvalidClientTokenId|InvalidToken|UnrecognizedClient|SignatureDoesNot)/;
const WRONG_REGION = /^(PermanentRedirect|AuthorizationHeaderMalformed|IllegalLocationConstraint)/;
const UNREACHABLE = /^(E(CONN|HOST|NET)[A-Z]+|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE)$/;

export function serviceError(message: string): CommandError {
  return new CommandError(message, EXIT.serviceFailed);
}

/**
 * Awaits a request to AWS, and turns its failure into a message for the user.
 * `action` completes "cannot …", as in `read the stack Boardwright`.
 */
export async function callAws<T>(action: string, request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (error) {
    const reason = error instanceof Error && !(error instanceof CommandError) && explainAwsError(error);
    throw reason ? serviceError(printable(`cannot ${action}: ${reason}`)) : error;
  }
}

/** True if AWS knows the caller, and does not allow the request. */
export function isDenial(error: unknown): boolean {
  if (!(error instanceof Error) || EXPIRED.test(error.name) || REJECTED.test(error.name)) return false;
  const { name, $metadata }: Failure = error;
  const isForbidden = $metadata?.httpStatusCode === 403 && name !== 'RequestTimeTooSkewed';
  return isForbidden || name.startsWith('AccessDenied');
}

/** undefined for an error that has nothing to do with AWS, which keeps its stack. */
function explainAwsError(error: Failure): string | undefined {
  const { name, message, code = '', $metadata } = error;
  const status = $metadata?.httpStatusCode;
  if (message === 'Region is missing') return 'no AWS region is set; pass --region, or set AWS_REGION';
  if (message.startsWith('Region not accepted')) return 'that is not an AWS region; one looks like eu-west-1';
  if (EXPIRED.test(name) || (NO_CREDENTIALS.test(name) && /expired/i.test(message))) {
    return 'your AWS credentials have expired; sign in again';
  }
  if (NO_CREDENTIALS.test(name)) {
    return `no AWS credentials were found; set AWS_PROFILE or sign in, or in CI assume the stack's role first (${message})`;
  }
  if (REJECTED.test(name)) return `AWS does not accept your credentials; check the keys (${name})`;
  if (name === 'RequestTimeTooSkewed') return "this machine's clock is too far out; set it right";
  if (name === 'NoSuchBucket') return 'there is no such bucket; check its name, or use --stack';
  if (status === 301 || WRONG_REGION.test(name)) return 'it is in another region; pass that as --region';
  if (isDenial(error)) {
    return `access was denied; check which role you are using, and what it allows (${message})`;
  }
  if (name === 'TimeoutError' || UNREACHABLE.test(code)) {
    return `AWS could not be reached; check the network, the region and AWS_ENDPOINT_URL (${message || code})`;
  }
  if (code === 'ERR_INVALID_URL') return 'the endpoint is not an address; check AWS_ENDPOINT_URL';
  return $metadata && `the request failed with ${name}: ${message}`;
}

export interface StackOutputs {
  uploadsBucket: string;
  siteBucket: string;
  /** Missing if the stack has no distribution. */
  siteUrl?: string;
  /** CloudFront's own host name, even if `siteUrl` has a custom one. Older stacks have no such output. */
  distributionDomain?: string;
  /** `password`, `public` or `none`. Older stacks have no such output. */
  siteAccess?: string;
  passwordSecret?: string;
  rerunStateMachineArn?: string;
}

/** Inside a construct, CDK puts the construct's path before an output's name and a hash after it. */
const OUTPUT_KEY =
  /^(.*)(UploadsBucket|SiteBucket|SiteUrl|DistributionDomain|SiteAccess|PasswordSecret|RerunStateMachineArn)(?:[0-9A-F]{8})?$/;

/** Finds the deployed service by the name of its stack. */
export async function readStack(name: string, region?: string): Promise<StackOutputs> {
  const client = new CloudFormationClient(clientConfig(region));
  const outputs = callAws(`read the stack ${name}`, describe(client, name));
  return findService(name, await outputs.finally(() => client.destroy()));
}

async function describe(client: CloudFormationClient, name: string): Promise<Output[]> {
  try {
    const { Stacks } = await client.send(new DescribeStacksCommand({ StackName: name }));
    return Stacks?.[0]?.Outputs ?? [];
  } catch (error) {
    if (!(error instanceof Error && error.name === 'ValidationError')) throw error;
    const region = await client.config.region();
    throw serviceError(
      `there is no stack named ${printable(name)} in ${region}; check --stack, --region and the account`,
    );
  }
}

/** Outputs are grouped by construct, so that a host stack's own `SiteBucket` is not taken for the service's. */
export function findService(stack: string, outputs: Output[]): StackOutputs {
  const constructs = new Map<string, Partial<StackOutputs>>();
  for (const { OutputKey = '', OutputValue } of outputs) {
    const [, construct, name] = OUTPUT_KEY.exec(OutputKey) ?? [];
    const field = name?.replace(/^./, (initial) => initial.toLowerCase());
    if (field) constructs.set(construct, { ...constructs.get(construct), [field]: OutputValue });
  }
  const services = [...constructs.values()].filter((each): each is StackOutputs =>
    Boolean(each.uploadsBucket && each.siteBucket),
  );
  if (services.length === 0) {
    throw serviceError(
      `the stack ${printable(stack)} has no UploadsBucket and SiteBucket outputs; check that it is Boardwright's, and that its deploy finished`,
    );
  }
  if (new Set(services.map(({ uploadsBucket }) => uploadsBucket)).size > 1) {
    throw serviceError(
      `the stack ${printable(stack)} holds more than one Boardwright; give each a stack of its own (submit can instead name the buckets of one)`,
    );
  }
  return services.reduce((best, other) => (best.rerunStateMachineArn ? best : other));
}
