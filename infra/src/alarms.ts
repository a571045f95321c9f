import { Duration, Stack } from 'aws-cdk-lib';
import { ComparisonOperator, Metric, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { IStateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import type { Capacity } from './capacity.ts';
import type { QueueWorker } from './workers.ts';

export interface AlarmsProps {
  /** By the name that their alarms begin with. */
  readonly workers: Record<string, QueueWorker>;
  readonly rerun: IStateMachine;
  readonly capacity: Capacity;
  readonly email?: string;
}

const period = Duration.minutes(1);
// Long enough for a few retries, so that a transient fault raises no alarm.
const LONGEST_WAIT_SECONDS = 15 * 60;

const ADVICE = {
  deadLetters: 'A message failed every try. Mend the cause, then redrive it.',
  late: 'Reports are late. Look for errors or throttling.',
  failed: 'A board could not be analysed. The analysis log names it.',
  rerun: "A rerun stopped early. Its execution's history gives the cause; mend that, and run it again.",
};

/** Tells a topic when boards are stuck, late or failing. docs/hosting/operating.md says what to do about each. */
export class Alarms extends Construct {
  readonly topic: Topic;

  constructor(scope: Construct, id: string, { workers, rerun, capacity, email }: AlarmsProps) {
    super(scope, id);
    const { account, stackName } = Stack.of(this);

    // Not encrypted: CloudWatch cannot publish under the AWS-managed key, and an alarm quotes no board.
    this.topic = new Topic(this, 'Topic', { enforceSSL: true });
    // Requiring TLS replaces the topic's default policy, which is what let CloudWatch in.
    this.topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [this.topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': account } },
      }),
    );
    if (email !== undefined) this.topic.addSubscription(new EmailSubscription(email));

    for (const [name, { queue, deadLetters }] of Object.entries(workers)) {
      const givenUp = deadLetters.metricApproximateNumberOfMessagesVisible({ period });
      this.alarm(`${name}DeadLetters`, givenUp, 1, ADVICE.deadLetters);
      const age = queue.metricApproximateAgeOfOldestMessage({ period });
      this.alarm(
        `${name}QueueAge`,
        age,
        capacity.allowSeconds(LONGEST_WAIT_SECONDS).toSeconds(),
        ADVICE.late,
      );
    }
    const failed = new Metric({
      namespace: 'Boardwright',
      metricName: 'Failed',
      dimensionsMap: { Stack: stackName },
      statistic: 'Sum',
      period: Duration.minutes(5),
    });
    this.alarm('Failed', failed, 1, ADVICE.failed);
    this.alarm('RerunFailed', rerun.metricFailed({ period }), 1, ADVICE.rerun);
  }

  private alarm(id: string, metric: Metric, threshold: number, advice: string): void {
    metric
      .createAlarm(this, id, {
        alarmDescription: `${advice} See docs/hosting/operating.md in Boardwright.`,
        threshold,
        comparisonOperator: ComparisonOperator.GREATER_THAN_OR_EQUAL_TO_THRESHOLD,
        evaluationPeriods: 1,
        // An idle queue reports nothing.
        treatMissingData: TreatMissingData.NOT_BREACHING,
      })
      .addAlarmAction(new SnsAction(this.topic));
  }
}
