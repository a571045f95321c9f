import { expect, test } from 'vitest';
import { spell, stack } from '../test/template.ts';

const { resources, named } = stack();

const alarm = (name) => named('AWS::CloudWatch::Alarm', `Alarms${name}`);
const watched = ({ MetricName, Dimensions, Threshold }) => [
  MetricName,
  spell(Dimensions[0].Value),
  Threshold,
];

test.each(['Analysis', 'Catalog'])(
  'one dead letter or a long wait in the %s queue raises an alarm',
  (worker) => {
    expect([alarm(`${worker}DeadLetters`), alarm(`${worker}QueueAge`)].map(watched)).toEqual([
      ['ApproximateNumberOfMessagesVisible', `${worker}WorkerDeadLetters`, 1],
      ['ApproximateAgeOfOldestMessage', `${worker}WorkerQueue`, 900],
    ]);
  },
);

test('one failed analysis in this stack raises an alarm', () => {
  expect(alarm('Failed')).toMatchObject({
    Namespace: 'Boardwright',
    MetricName: 'Failed',
    Dimensions: [{ Name: 'Stack', Value: 'Test' }],
    Statistic: 'Sum',
    Threshold: 1,
  });
});

test('so does a rerun that fails', () => {
  expect(watched(alarm('RerunFailed'))).toEqual(['ExecutionsFailed', 'RerunMachine', 1]);
});

test('every alarm is quiet when idle, and goes to a topic that CloudWatch may publish to', () => {
  const [topic] = resources('AWS::SNS::Topic');
  for (const each of resources('AWS::CloudWatch::Alarm')) {
    expect(each).toMatchObject({
      ComparisonOperator: 'GreaterThanOrEqualToThreshold',
      TreatMissingData: 'notBreaching',
      AlarmActions: [{ Ref: topic.id }],
    });
  }
  expect(topic.KmsMasterKeyId).toBeUndefined();
  expect(named('AWS::SNS::TopicPolicy', 'Alarms').PolicyDocument.Statement).toContainEqual(
    expect.objectContaining({
      Effect: 'Allow',
      Action: 'sns:Publish',
      Principal: { Service: 'cloudwatch.amazonaws.com' },
    }),
  );
});

test('an e-mail address is subscribed only if one is given', () => {
  expect(resources('AWS::SNS::Subscription')).toEqual([]);
  expect(stack('everyOption').resources('AWS::SNS::Subscription')).toMatchObject([
    { Protocol: 'email', Endpoint: 'ops@studio.invalid' },
  ]);
});
