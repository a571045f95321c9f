import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CfnOutput, Stack, type StackProps } from 'aws-cdk-lib';
import type { Distribution } from 'aws-cdk-lib/aws-cloudfront';
import type { Grant, IGrantable } from 'aws-cdk-lib/aws-iam';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import { Alarms } from './alarms.ts';
import { BrowserUploads } from './browser-uploads.ts';
import { Capacity, type CapacityProps } from './capacity.ts';
import { Cdn, type SiteDomain } from './cdn.ts';
import { addLog, adoptCdkHandlers } from './functions.ts';
import { GithubRoles, type GithubAccess } from './github-roles.ts';
import { grantRead, grantSubmit, type Buckets } from './grants.ts';
import { PrivateBucket } from './private-bucket.ts';
import { Rerun } from './rerun.ts';
import { RollbackCleanup } from './rollback-cleanup.ts';
import { SiteFiles } from './site-files.ts';
import { SitePassword } from './site-password.ts';
import { addAnalysis, addCatalog } from './workers.ts';

export interface BoardwrightProps extends CapacityProps {
  /** false makes no distribution, so reports are read from `siteBucket`. */
  readonly cdn?: boolean;
  readonly domain?: SiteDomain;
  /** Lets anyone read the site. Otherwise it asks for the password in `passwordSecret`. */
  readonly public?: boolean;
  /** Lets whoever has the password in `uploadSecret` add, edit, download and delete files from the site's pages. */
  readonly browserUploads?: boolean;
  /** Change this, to anything, after putting a new password in either secret. */
  readonly passwordVersion?: string;
  /** Is subscribed to `alarmTopic`. */
  readonly alarmEmail?: string;
  /** Makes `githubRoles`, for this repository's workflows. */
  readonly github?: GithubAccess;
  /** false leaves out the stack outputs by which `submit --stack` and `rerun` find the service. */
  readonly outputs?: boolean;
  /** The folder that `npm run build` writes. Defaults to this checkout's. */
  readonly dist?: string;
}

/** A board put in the uploads bucket gets its result and its report on the site. */
export class Boardwright extends Construct {
  readonly uploadsBucket: IBucket;
  readonly siteBucket: IBucket;
  /** With its last slash. Without a CDN, it is the site bucket's `s3://` address. */
  readonly siteUrl: string;
  /** Absent with `cdn: false`. */
  readonly distribution?: Distribution;
  /** A public site has none, and nor has one without a CDN. */
  readonly passwordSecret?: ISecret;
  /** Holds the password for `browserUploads`. */
  readonly uploadSecret?: ISecret;
  readonly alarmTopic: ITopic;
  readonly rerun: Rerun;
  readonly githubRoles?: GithubRoles;

  constructor(scope: Construct, id: string, props: BoardwrightProps = {}) {
    super(scope, id);
    const dist = props.dist ?? fileURLToPath(new URL('../../dist', import.meta.url));
    const capacity = new Capacity(props);

    const uploads = new PrivateBucket(this, 'Uploads', { previews: ['previews/'], versioned: true });
    const site = new PrivateBucket(this, 'Site', { previews: ['results/previews/', 'reports/previews/'] });
    const logGroup = addLog(this, 'DeployLog');
    const { cdn, password, browserUploads } = addCdn(this, props, { uploads, site, logGroup, dist });
    const files = new SiteFiles(this, 'SiteFiles', { site, folder: join(dist, 'site'), logGroup });
    files.node.addDependency(new RollbackCleanup(this, 'RollbackCleanup', { site, logGroup }));

    const catalog = addCatalog(this, { site, capacity, bundle: join(dist, 'functions/catalog') });
    const publishing = { uploads, site, capacity, catalogQueue: catalog.queue, siteUrl: cdn?.url };
    const analysis = addAnalysis(this, { ...publishing, bundle: join(dist, 'functions/analyze') });
    this.rerun = new Rerun(this, 'Rerun', { ...publishing, bundle: join(dist, 'functions/rerun') });

    // The analysis marks its retries in the journal's bucket, which is never served and expires what is left in it.
    analysis.handler.addEnvironment('ATTEMPTS_BUCKET', this.rerun.journal.bucketName);
    analysis.allowObjects(
      this.rerun.journal,
      ['s3:GetObject', 's3:PutObject', 's3:DeleteObject'],
      ['attempts/*'],
    );

    // A new function writes pages that name the new assets, so those must be there first.
    for (const { handler } of [catalog, analysis, this.rerun]) handler.node.addDependency(files);

    const alarms = new Alarms(this, 'Alarms', {
      workers: { Analysis: analysis, Catalog: catalog },
      rerun: this.rerun.stateMachine,
      capacity,
      email: props.alarmEmail,
    });
    adoptCdkHandlers(this, logGroup);

    this.uploadsBucket = uploads;
    this.siteBucket = site;
    this.siteUrl = cdn?.url ?? `${site.s3UrlForObject()}/`;
    this.distribution = cdn?.distribution;
    this.passwordSecret = password?.secret;
    this.uploadSecret = browserUploads?.password.secret;
    this.alarmTopic = alarms.topic;

    if (props.github) {
      this.githubRoles = new GithubRoles(this, 'Github', { ...props.github, uploads, site });
      this.rerun.grantRun(this.githubRoles.submitRole);
    }
    if (props.outputs !== false) addCommandOutputs(this);
  }

  /** Allows what `boardwright submit` does: adding, replacing and reading uploads, and reading their results. */
  grantSubmit(grantee: IGrantable): Grant {
    return grantSubmit(grantee, { uploads: this.uploadsBucket, site: this.siteBucket });
  }

  /** Allows reading every result, report and history from the site bucket, but no upload and no password. */
  grantRead(grantee: IGrantable): Grant {
    return grantRead(grantee, this.siteBucket);
  }
}

function addCdn(
  scope: Construct,
  props: BoardwrightProps,
  { uploads, site, logGroup, dist }: Buckets & { logGroup: ILogGroup; dist: string },
): { cdn?: Cdn; password?: SitePassword; browserUploads?: BrowserUploads } {
  const { domain, passwordVersion } = props;
  if (props.cdn === false) {
    const need = domain
      ? 'have a domain'
      : props.public
        ? 'be public'
        : props.browserUploads && 'take uploads';
    if (need) throw new Error(`A site with no CDN cannot ${need}; leave out one of those options.`);
    return {};
  }
  const description = 'The password of the Boardwright site. Any user name goes with it.';
  const password =
    props.public === true
      ? undefined
      : new SitePassword(scope, 'Password', { description, version: passwordVersion, logGroup });
  const bundle = join(dist, 'functions/uploads');
  const browserUploads =
    props.browserUploads === true
      ? new BrowserUploads(scope, 'BrowserUploads', { uploads, bundle, passwordVersion, logGroup })
      : undefined;
  const cdn = new Cdn(scope, 'Cdn', { site, domain, browserUploads, access: password?.hash ?? 'public' });
  return { cdn, password, browserUploads };
}

/** What `--stack` and a workflow look for, in someone else's stack. CDK puts the construct's path in each name. */
function addCommandOutputs(service: Boardwright): void {
  const scope = new Construct(service, 'Outputs');
  for (const [name, [value]] of Object.entries(listCommandOutputs(service)))
    if (value) new CfnOutput(scope, name, { value });
}

/** Each output's value and description. */
function listCommandOutputs(service: Boardwright): Record<string, [string | undefined, string]> {
  const { distribution, passwordSecret, githubRoles } = service;
  return {
    UploadsBucket: [service.uploadsBucket.bucketName, 'Upload boards here'],
    SiteBucket: [service.siteBucket.bucketName, 'Holds results and pages'],
    SiteUrl: [distribution && service.siteUrl, 'Browse reports here'],
    SiteAccess: [passwordSecret ? 'password' : distribution ? 'public' : 'none', 'Who can browse them'],
    PasswordSecret: [passwordSecret?.secretArn, "Holds the site's password"],
    UploadSecret: [service.uploadSecret?.secretArn, 'Holds the password for uploads from the pages'],
    DistributionDomain: [distribution?.distributionDomainName, 'Where a domain of your own must point'],
    RerunStateMachineArn: [service.rerun.stateMachine.stateMachineArn, 'What boardwright rerun starts'],
    SubmitRoleArn: [githubRoles?.submitRole.roleArn, 'For the workflow that publishes'],
    PreviewRoleArn: [githubRoles?.previewRole.roleArn, 'For pull requests'],
    GithubProviderArn: [
      githubRoles?.providerArn,
      'Outlives the stack. Give it to the next as githubProviderArn',
    ],
  };
}

export interface BoardwrightStackProps extends StackProps, Omit<BoardwrightProps, 'outputs'> {}

/** The service in a stack of its own, with outputs that say where to upload and where to browse. */
export class BoardwrightStack extends Stack {
  readonly service: Boardwright;

  constructor(scope: Construct, id: string, props: BoardwrightStackProps = {}) {
    super(scope, id, { description: 'Boardwright: upload a board, get a published report.', ...props });
    // The outputs below take the place of the construct's own, under plain names.
    const service = new Boardwright(this, 'Service', { ...props, outputs: false });
    this.service = service;
    const outputs = {
      ...listCommandOutputs(service),
      AlarmTopic: [service.alarmTopic.topicArn, 'Subscribe to hear of trouble'],
    };
    for (const [name, [value, description]] of Object.entries(outputs))
      if (value) new CfnOutput(this, name, { value, description });
  }
}
