import { Stack, Validations } from 'aws-cdk-lib';
import { OidcProviderNative, Role, WebIdentityPrincipal } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { allow } from './functions.ts';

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

export interface GithubRolesProps extends GithubAccess {
  readonly uploads: IBucket;
  readonly site: IBucket;
}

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

  constructor(scope: Construct, id: string, props: GithubRolesProps) {
    super(scope, id);
    const { uploads, site } = props;
    const repositories = listRepositoryPatterns(props.repository);
    const providerArn =
      props.providerArn ??
      new OidcProviderNative(this, 'Provider', { url: `https://${ISSUER}`, clientIds: [AUDIENCE] })
        .oidcProviderArn;

    const role = (name: string, job: string, folder: string, readable: string[]): Role => {
      const assumedBy = new WebIdentityPrincipal(providerArn, {
        StringEquals: { [`${ISSUER}:aud`]: AUDIENCE },
        StringLike: { [`${ISSUER}:sub`]: repositories.map((repository) => `repo:${repository}:${job}`) },
      });
      const made = new Role(this, name, { assumedBy });
      allow(made, ['cloudformation:DescribeStacks'], [Stack.of(this).stackId]);
      // Without it, S3 reports a result that is not there yet as a denial.
      allow(made, ['s3:ListBucket'], [uploads.bucketArn, site.bucketArn]);
      allow(made, ['s3:GetObject', 's3:PutObject'], [uploads.arnForObjects(`${folder}*`)]);
      const published = ['version.json', `results/${folder}*`, ...readable].map((keys) =>
        site.arnForObjects(keys),
      );
      allow(made, ['s3:GetObject'], published);
      return made;
    };
    this.submitRole = role('Submit', publishingJob(props), '', ['history/*']);
    // History is filed by hash, so no pattern could open a preview's and keep the rest shut.
    this.previewRole = role('Preview', 'pull_request', 'previews/', []);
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
  return environment ? `environment:${name.replaceAll(':', '%3A')}` : `ref:refs/heads/${name}`;
}
