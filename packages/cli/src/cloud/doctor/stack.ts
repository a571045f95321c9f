// What CloudFormation knows: whether the stack is there, how its last deploy went, and what it is made of.
import {
  CloudFormationClient,
  DescribeStacksCommand,
  paginateDescribeStackEvents,
  paginateDescribeStacks,
  paginateListStackResources,
  type Stack as Description,
  type StackEvent,
  type StackResourceSummary,
} from '@aws-sdk/client-cloudformation';
import { formatList, truncate } from '@boardwright/engine';
import { clientConfig, findService, type StackOutputs } from '../aws.ts';
import { ask, ifAnswered, ignore, ok, type Finding } from './checks.ts';

const DEFAULT_NAME = 'Boardwright';
const OWN_DESCRIPTION = 'Boardwright: upload a board';
const MAX_REASON_LENGTH = 600;

/** The two refusals that a new account meets, and the option that avoids each. */
const ACCOUNT_LIMITS = [
  {
    reason: /MemorySize.*less than or equal to (\d+)/s,
    explain: ([, megabytes]: string[]) => ({
      cause: `AWS limits this account's functions to ${megabytes} MB, as it does in some new accounts.`,
      option: `memory=${megabytes}`,
    }),
  },
  {
    reason: /account must be verified/i,
    explain: () => ({
      cause:
        'AWS Support must verify this account before it can use CloudFront. Until then, cdn=false leaves the reports in the site bucket, with no address.',
      option: 'cdn=false',
    }),
  },
];

/** A stack, as the user named it. */
export class Stack {
  readonly name: string;
  readonly #client: CloudFormationClient;
  #description?: Description;
  #resources?: Promise<StackResourceSummary[]>;
  /** Known once `checkCredentials` has passed. */
  region = '';

  constructor(name: string, region?: string) {
    this.name = name;
    this.#client = new CloudFormationClient(clientConfig(region));
  }

  /** Asks for the stack. Even the answer that there is none proves the credentials. */
  async checkCredentials(): Promise<Finding> {
    const request = this.#client.send(new DescribeStacksCommand({ StackName: this.name }));
    const answer = await ask(
      `read a stack named ${this.name}, if there is one`,
      'cloudformation:DescribeStacks',
      request.catch(ignore('ValidationError')),
    );
    this.#description = answer?.Stacks?.[0];
    this.region = await this.#client.config.region();
    const account = this.#description?.StackId?.split(':')[4];
    return ok(`accepted in ${this.region}${account ? `, for the account ${account}` : ''}`);
  }

  async checkStatus(): Promise<Finding> {
    if (!this.#description) return this.#explainAbsence();
    const status = String(this.#description.StackStatus);
    const seen = `${this.name} is ${status}`;
    if (/ROLLBACK|FAILED/.test(status)) return this.#explainFailure(status);
    if (status.startsWith('DELETE') || status.startsWith('REVIEW')) {
      const cause = status.startsWith('DELETE')
        ? 'Somebody has deleted it.'
        : 'Its first deploy was prepared, but has not been carried out.';
      return { status: 'stopped', seen, cause, cure: 'Deploy it.', commands: [this.deployCommand()] };
    }
    if (!status.endsWith('IN_PROGRESS')) return ok(seen);
    return {
      status: 'stopped',
      seen,
      cause: 'The deploy has not finished. CloudFront alone can take several minutes.',
      cure: 'Wait for it, and run doctor again.',
      commands: [this.#stackCommand(`wait stack-${status.split('_')[0].toLowerCase()}-complete`)],
    };
  }

  /** @throws CommandError if they are not Boardwright's. */
  readOutputs(): StackOutputs {
    return findService(this.name, this.#description?.Outputs ?? []);
  }

  /** The name that AWS gave to a construct. Its logical ID is the construct's path, and then a hash. */
  async findResource(path: string): Promise<string | undefined> {
    this.#resources ??= ask(
      "list the stack's resources",
      'cloudformation:ListStackResources',
      this.#listResources(),
    );
    const pattern = new RegExp(`${path}[0-9A-F]{8}$`);
    const resources = await this.#resources;
    return resources.find(({ LogicalResourceId = '' }) => pattern.test(LogicalResourceId))
      ?.PhysicalResourceId;
  }

  /** The ARN of a resource in the stack's own partition, region and account. */
  formatArn(service: string, resource: string): string {
    const [, partition, , region, account] = this.#description?.StackId?.split(':') ?? [];
    return `arn:${partition}:${service}:${region}:${account}:${resource}`;
  }

  awsCommand(line: string): string {
    return `aws ${line} --region ${this.region}`;
  }

  /** Deploying Boardwright's own app over any other stack would delete all else that is in it. */
  deployCommand(...options: string[]): string {
    if (!this.#description?.Description?.startsWith(OWN_DESCRIPTION)) {
      const settings = options.length > 0 ? `, giving its Boardwright ${formatList(options, 'and')}` : '';
      return `# deploy the app that ${this.name} comes from${settings}`;
    }
    const all = this.name === DEFAULT_NAME ? options : [`stack=${this.name}`, ...options];
    const flags = all.length > 0 ? ` -- ${all.map((each) => `-c ${each}`).join(' ')}` : '';
    return `AWS_REGION=${this.region} npm run deploy${flags}`;
  }

  /** A deploy compares templates, so it does not undo what was changed by hand. This finds such changes. */
  driftCommands(): string[] {
    return [this.#stackCommand('detect-stack-drift'), this.#stackCommand('describe-stack-resource-drifts')];
  }

  #stackCommand(action: string): string {
    return this.awsCommand(`cloudformation ${action} --stack-name ${this.name}`);
  }

  async #explainAbsence(): Promise<Finding> {
    const others = await ifAnswered(
      ask('list stacks', 'cloudformation:DescribeStacks', this.#listServices()),
    );
    const seen = `there is no stack named ${this.name} in ${this.region}`;
    if (others?.length) {
      const cause = `The name may be mistyped, and its case matters. This region has ${formatList(others, 'and')}.`;
      const commands = others.map((name) => `boardwright doctor --stack ${name} --region ${this.region}`);
      return { status: 'stopped', seen, cause, cure: 'Name the one that you mean.', commands };
    }
    return {
      status: 'stopped',
      seen,
      cause: 'It has another name, is in another region or account, or its deploy ended before making it.',
      cure: 'Give the --stack, --region and AWS_PROFILE that the deploy had. To see whose account this is:',
      commands: ['aws sts get-caller-identity'],
    };
  }

  async #explainFailure(status: string): Promise<Finding> {
    const failures = await ifAnswered(
      ask("read the stack's events", 'cloudformation:DescribeStackEvents', this.#listFailures()),
    );
    const first = failures?.at(0);
    const reason = first
      ? `${first.LogicalResourceId} (${first.ResourceType}) failed first: ${first.ResourceStatusReason}`
      : this.#description?.StackStatusReason;
    // A new account can meet both limits at once.
    const limits = ACCOUNT_LIMITS.flatMap(({ reason, explain }) => {
      const match = failures?.map((event) => reason.exec(event.ResourceStatusReason ?? '')).find(Boolean);
      return match ? explain(match) : [];
    });
    const isPassable = status === 'UPDATE_ROLLBACK_COMPLETE';
    const causes = [
      ...limits.map(({ cause }) => cause),
      ...(failures ? [] : ['Its events could not be read (that needs cloudformation:DescribeStackEvents).']),
      ...(isPassable ? ['The last deploy was undone, so what follows examines the one before it.'] : []),
    ];
    const { first: step, commands } = this.#prepareDeploy(status);
    const deploy = limits.length > 0 ? 'deploy within the limit' : 'mend what failed and deploy again';
    return {
      status: 'broken',
      seen: `${this.name} is ${status}${reason ? `; ${truncate(reason, MAX_REASON_LENGTH)}` : ''}`,
      cause: causes.join(' '),
      cure: `${step ? `${step}, then ${deploy}` : deploy.replace(/^./, (initial) => initial.toUpperCase())}, keeping your other options.`,
      commands: [...commands, this.deployCommand(...limits.map(({ option }) => option))],
      isPassable,
    };
  }

  /** What must come before another deploy. The CDK itself replaces a stack whose first deploy was rolled back. */
  #prepareDeploy(status: string): { first?: string; commands: string[] } {
    if (status.endsWith('IN_PROGRESS')) return { first: 'Let the rollback end', commands: [] };
    if (status === 'UPDATE_ROLLBACK_FAILED')
      return { first: 'Finish the rollback', commands: [this.#stackCommand('continue-update-rollback')] };
    if (status === 'ROLLBACK_FAILED' || status === 'DELETE_FAILED')
      return { first: 'Finish deleting the stack', commands: [this.#stackCommand('delete-stack')] };
    return { commands: [] };
  }

  /** The last operation's failures, oldest first, without those that another failure caused. */
  async #listFailures(): Promise<StackEvent[]> {
    const failures: StackEvent[] = [];
    const StackName = this.#description?.StackId;
    for await (const page of paginateDescribeStackEvents({ client: this.#client }, { StackName })) {
      for (const event of page.StackEvents ?? []) {
        const { PhysicalResourceId, ResourceStatus = '', ResourceStatusReason = '' } = event;
        const isStack = PhysicalResourceId === StackName;
        if (isStack && /^(CREATE|UPDATE|DELETE|IMPORT)_IN_PROGRESS$/.test(ResourceStatus)) return failures;
        const isCancelled = /^Resource \w+ cancelled/.test(ResourceStatusReason);
        if (!isStack && ResourceStatus.endsWith('FAILED') && !isCancelled) failures.unshift(event);
      }
    }
    return failures;
  }

  async #listResources(): Promise<StackResourceSummary[]> {
    const resources: StackResourceSummary[] = [];
    for await (const page of paginateListStackResources({ client: this.#client }, { StackName: this.name }))
      resources.push(...(page.StackResourceSummaries ?? []));
    return resources;
  }

  /** The region's stacks that hold a Boardwright, or that have this name in other capitals. */
  async #listServices(): Promise<string[]> {
    const names: string[] = [];
    for await (const { Stacks = [] } of paginateDescribeStacks({ client: this.#client }, {})) {
      for (const { StackName = '', Outputs = [] } of Stacks) {
        const isService = Outputs.some(({ OutputKey }) => OutputKey?.includes('RerunStateMachineArn'));
        if (isService || StackName.toLowerCase() === this.name.toLowerCase()) names.push(StackName);
      }
    }
    return names;
  }
}
