import { Aws, Duration, Tags, Validations } from 'aws-cdk-lib';
import { Grant, type IGrantable } from 'aws-cdk-lib/aws-iam';
import { Code, type Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { DefinitionBody, StateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import { addNodeFunction } from './node-function.ts';
import { PrivateBucket } from './private-bucket.ts';
import { rerunSteps } from './rerun-steps.ts';

export interface RerunProps {
  readonly uploads: IBucket;
  readonly site: IBucket;
  readonly catalogQueue: IQueue;
  readonly bundle: string;
}

const EXCEPTIONS = {
  'AwsSolutions-IAM5':
    "Users choose the keys, and Step Functions names a map's executions. Every action is named.",
  'AwsSolutions-SF1':
    'A standard workflow keeps its own history for 90 days, and the function logs every key.',
  'AwsSolutions-SF2': 'The machine calls one function, so a trace would add nothing to its history.',
};

/** Publishes a whole bucket again, and removes what its deleted uploads left on the site. */
export class Rerun extends Construct {
  readonly stateMachine: StateMachine;
  readonly handler: LambdaFunction;
  /** What became of each key, by run. Kept out of the machine's state, which holds 256 KiB at most. */
  readonly journal: IBucket;

  constructor(scope: Construct, id: string, { uploads, site, catalogQueue, bundle }: RerunProps) {
    super(scope, id);
    const journal = new PrivateBucket(this, 'Journal');
    journal.addLifecycleRule({ expiration: Duration.days(30) });
    this.journal = journal;

    this.handler = addNodeFunction(this, {
      code: Code.fromAsset(bundle),
      environment: {
        UPLOADS_BUCKET: uploads.bucketName,
        SITE_BUCKET: site.bucketName,
        CATALOG_QUEUE_URL: catalogQueue.queueUrl,
        JOURNAL_BUCKET: journal.bucketName,
        STACK_NAME: Aws.STACK_NAME,
      },
      // One whole core.
      memorySize: 1769,
      timeout: Duration.minutes(15),
      logGroup: new LogGroup(this, 'Log', { retention: RetentionDays.ONE_MONTH }),
    });
    allow(this.handler, ['s3:ListBucket'], [uploads.bucketArn, site.bucketArn]);
    allow(this.handler, ['s3:GetObject'], [uploads.arnForObjects('*'), site.arnForObjects('catalog.json')]);
    allow(
      this.handler,
      ['s3:GetObject', 's3:PutObject', 's3:DeleteObject'],
      ['results/*', 'reports/*', 'history/*'].map((keys) => site.arnForObjects(keys)),
    );
    allow(this.handler, ['s3:PutObject'], [journal.arnForObjects('*')]);
    allow(this.handler, ['sqs:SendMessage'], [catalogQueue.queueArn]);

    this.stateMachine = new StateMachine(this, 'Machine', {
      definitionBody: DefinitionBody.fromChainable(rerunSteps(this, this.handler, uploads)),
    });
    // How the command, given only the machine, finds the journal.
    Tags.of(this.stateMachine).add('boardwright:journal', journal.bucketName);
    for (const [id, reason] of Object.entries(EXCEPTIONS)) Validations.of(this).acknowledge({ id, reason });
  }

  /** Allows what `boardwright rerun` does: find the machine, start it, and follow the run. */
  grantRun(grantee: IGrantable): void {
    allow(grantee, ['cloudformation:DescribeStacks'], [Aws.STACK_ID]);
    allow(
      grantee,
      ['states:StartExecution', 'states:ListTagsForResource'],
      [this.stateMachine.stateMachineArn],
    );
    this.stateMachine.grantExecution(grantee, 'states:DescribeExecution');
    allow(grantee, ['s3:ListBucket'], [this.journal.bucketArn]);
    allow(grantee, ['s3:GetObject'], [this.journal.arnForObjects('*')]);
  }
}

function allow(grantee: IGrantable, actions: string[], resourceArns: string[]): void {
  Grant.addToPrincipal({ grantee, actions, resourceArns });
}
