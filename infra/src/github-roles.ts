import { RemovalPolicy, Stack, Token, Validations } from 'aws-cdk-lib';
import { OidcProviderNative, Role, WebIdentityPrincipal } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import { grantSubmit, type Buckets } from './grants.ts';

/** The repository whose workflows may use the service. */
export interface GithubAccess {
  /** `OWNER/NAME`, in GitHub's own capitals. `OWNER@ID/NAME@ID` also shuts out a later holder of the name. */
  readonly repository: string;
  /** The branch that may submit. Defaults to `main`, unless there is an environment. */
  readonly branch?: string;
  /** The environment whose jobs may submit, in place of a branch. */
  readonly environment?: string;
  /** The account's OIDC provider for GitHub, if it has one already: it cannot have two. */
  readonly providerArn?: string;
}

export interface GithubRolesProps extends GithubAccess, Buckets {}

const ISSUER = 'token.actions.githubusercontent.com';
const AUDIENCE = 'sts.amazonaws.com';
const BY_NAME = /^([\w-]+)\/([\w.-]+)$/;
const BY_ID = /^[\w-]+@\d+\/[\w.-]+@\d+$/;
/** IAM reads these as wildcards and variables. */
const PATTERN = /[*?]|\$\{/;

/** Roles that one repository's workflows assume with no stored key. */
export class GithubRoles extends Construct {
  /** For the branch or environment that publishes. */
  readonly submitRole: Role;
  /** For pull requests. It reads and writes previews alone. */
  readonly previewRole: Role;
  /** The account's one OIDC provider for GitHub, which outlives the stack. */
  readonly providerArn: string;

  constructor(scope: Construct, id: string, props: GithubRolesProps) {
    super(scope, id);
    const repositories = listRepositoryPatterns(props.repository);
    const sibling = Stack.of(this)
      .node.findAll()
      .find((each): each is GithubRoles => each instanceof GithubRoles && each !== this);
    this.providerArn =
      checkProviderArn(props.providerArn) ??
      sibling?.providerArn ??
      new OidcProviderNative(this, 'Provider', {
        url: `https://${ISSUER}`,
        clientIds: [AUDIENCE],
        // Other projects' roles come to rely on it. One left by a deploy that rolled back would fail the next try.
        removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
      }).oidcProviderArn;

    const addRole = (name: string, job: string): Role => {
      const assumedBy = new WebIdentityPrincipal(this.providerArn, {
        StringEquals: { [`${ISSUER}:aud`]: AUDIENCE },
        StringLike: { [`${ISSUER}:sub`]: repositories.map((repository) => `repo:${repository}:${job}`) },
      });
      return new Role(this, name, { assumedBy });
    };
    this.submitRole = addRole('Submit', publishingJob(props));
    grantSubmit(this.submitRole, props);
    this.previewRole = addRole('Preview', 'pull_request');
    grantSubmit(this.previewRole, props, 'previews/');
    Validations.of(this).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason:
        'Workflows choose the keys and start the runs, so both are granted by prefix. Every action is named.',
    });
  }
}

/**
 * Older repositories' tokens give names, and newer ones' put an id after each. No name holds an `@`, so each
 * wildcard follows a whole name.
 */
function listRepositoryPatterns(repository: string): string[] {
  if (BY_ID.test(repository)) return [repository];
  if (BY_NAME.test(repository)) return [repository, repository.replace(BY_NAME, '$1@*/$2@*')];
  throw new Error(`"${repository}" is not one GitHub repository; write OWNER/NAME, or OWNER@ID/NAME@ID`);
}

function checkProviderArn(arn?: string): string | undefined {
  const form = new RegExp(`^arn:[\\w-]+:iam::\\d+:oidc-provider/${ISSUER}`);
  if (arn === undefined || Token.isUnresolved(arn) || form.test(arn)) return arn;
  throw new Error(
    `"${arn}" is not the ARN of GitHub's provider; aws iam list-open-id-connect-providers shows it`,
  );
}

/** How a token's subject ends. A job in an environment names that, and not its branch. */
function publishingJob({ branch, environment }: GithubAccess): string {
  if (branch !== undefined && environment !== undefined) {
    throw new Error(
      "Give a GitHub branch or an environment, not both; limit the environment's branches on GitHub",
    );
  }
  const name = environment ?? branch ?? 'main';
  if (name === '' || PATTERN.test(name)) {
    throw new Error(`"${name}" is not one GitHub branch or environment; write its name in full`);
  }
  if (branch?.startsWith('refs/'))
    throw new Error(`"${branch}" is a ref; write the branch's name alone, as in main`);
  return environment ? `environment:${name.replaceAll(':', '%3A')}` : `ref:refs/heads/${name}`;
}
