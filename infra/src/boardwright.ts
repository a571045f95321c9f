import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CfnOutput, Stack, type StackProps } from 'aws-cdk-lib';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import { Alarms } from './alarms.ts';
import { Cdn } from './cdn.ts';
import { adoptCdkHandlers } from './functions.ts';
import { GithubRoles, type GithubAccess } from './github-roles.ts';
import { PrivateBucket } from './private-bucket.ts';
import { Rerun } from './rerun.ts';
import { SiteFiles } from './site-files.ts';
import { SitePassword } from './site-password.ts';
import { addAnalysis, addCatalog } from './workers.ts';

export interface BoardwrightProps {
  /** Lets anyone read the site. Otherwise it asks for the password in `passwordSecret`. */
  readonly public?: boolean;
  /** Change this, to anything, after putting a new password in the secret. */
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
  readonly siteUrl: string;
  /** A public site has none. */
  readonly passwordSecret?: ISecret;
  readonly alarmTopic: ITopic;
  readonly rerun: Rerun;
  readonly githubRoles?: GithubRoles;

  constructor(scope: Construct, id: string, props: BoardwrightProps = {}) {
    super(scope, id);
    const dist = props.dist ?? fileURLToPath(new URL('../../dist', import.meta.url));

    const uploads = new PrivateBucket(this, 'Uploads', { previews: ['previews/'], versioned: true });
    const site = new PrivateBucket(this, 'Site', { previews: ['results/previews/', 'reports/previews/'] });
    const logGroup = new LogGroup(this, 'DeployLog', { retention: RetentionDays.ONE_MONTH });
    const files = new SiteFiles(this, 'SiteFiles', { site, folder: join(dist, 'site'), logGroup });
    const catalog = addCatalog(this, site, join(dist, 'functions/catalog'));
    const publishing = { uploads, site, catalogQueue: catalog.queue };
    const analysis = addAnalysis(this, { ...publishing, bundle: join(dist, 'functions/analyze') });
    this.rerun = new Rerun(this, 'Rerun', { ...publishing, bundle: join(dist, 'functions/rerun') });

    // A new function writes pages that name the new assets, so those must be there first.
    for (const { handler } of [catalog, analysis, this.rerun]) handler.node.addDependency(files);

    const password =
      props.public === true
        ? undefined
        : new SitePassword(this, 'Password', { version: props.passwordVersion, logGroup });
    const workers = { Analysis: analysis, Catalog: catalog };
    const alarms = new Alarms(this, 'Alarms', { workers, email: props.alarmEmail });
    adoptCdkHandlers(this, logGroup);

    this.uploadsBucket = uploads;
    this.siteBucket = site;
    this.siteUrl = new Cdn(this, 'Cdn', { site, access: password?.hash ?? 'public' }).url;
    this.passwordSecret = password?.secret;
    this.alarmTopic = alarms.topic;

    if (props.github) {
      this.githubRoles = new GithubRoles(this, 'Github', { ...props.github, uploads, site });
      this.rerun.grantRun(this.githubRoles.submitRole);
    }
    if (props.outputs !== false) addCommandOutputs(this);
  }
}

/** What `--stack` and a workflow look for, in someone else's stack. CDK puts the construct's path in each name. */
function addCommandOutputs(service: Boardwright): void {
  const scope = new Construct(service, 'Outputs');
  for (const [name, [value]] of Object.entries(listCommandOutputs(service)))
    if (value) new CfnOutput(scope, name, { value });
}

/** Each output's value and description. */
function listCommandOutputs(service: Boardwright): Record<string, [string | undefined, string]> {
  return {
    UploadsBucket: [service.uploadsBucket.bucketName, 'Upload boards here'],
    SiteBucket: [service.siteBucket.bucketName, 'Holds results and pages'],
    SiteUrl: [service.siteUrl, 'Browse reports here'],
    RerunStateMachineArn: [service.rerun.stateMachine.stateMachineArn, 'What boardwright rerun starts'],
    SubmitRoleArn: [service.githubRoles?.submitRole.roleArn, 'For the workflow that publishes'],
    PreviewRoleArn: [service.githubRoles?.previewRole.roleArn, 'For pull requests'],
  };
}

export interface BoardwrightStackProps extends StackProps, Omit<BoardwrightProps, 'outputs'> {}

/** The service in a stack of its own, with outputs that say where to upload and where to browse. */
export class BoardwrightStack extends Stack {
  constructor(scope: Construct, id: string, props: BoardwrightStackProps = {}) {
    super(scope, id, { description: 'Boardwright: upload a board, get a published report.', ...props });
    // The outputs below take the place of the construct's own, under plain names.
    const service = new Boardwright(this, 'Service', { ...props, outputs: false });
    const outputs = {
      ...listCommandOutputs(service),
      AlarmTopic: [service.alarmTopic.topicArn, 'Subscribe to hear of trouble'],
      PasswordSecret: [service.passwordSecret?.secretArn, "Holds the site's password"],
    };
    for (const [name, [value, description]] of Object.entries(outputs))
      if (value) new CfnOutput(this, name, { value, description });
  }
}
