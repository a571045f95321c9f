// Loads the AWS SDK, so a command imports this only once it runs.
import { CloudFormationClient, DescribeStacksCommand, type Output } from '@aws-sdk/client-cloudformation';
import { printable } from '@boardwright/engine';
import { callAws, clientConfig, serviceError } from './aws.ts';

export interface StackOutputs {
  uploadsBucket: string;
  siteBucket: string;
  siteUrl?: string;
  rerunStateMachineArn?: string;
}

/** Inside a construct, CDK puts the construct's path before an output's name and a hash after it. */
const OUTPUT_KEY = /^(.*)(UploadsBucket|SiteBucket|SiteUrl|RerunStateMachineArn)(?:[0-9A-F]{8})?$/;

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
function findService(stack: string, outputs: Output[]): StackOutputs {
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
      `the stack ${printable(stack)} holds more than one Boardwright; name the buckets of one, or give each a stack`,
    );
  }
  return services.reduce((best, other) => (best.rerunStateMachineArn ? best : other));
}
