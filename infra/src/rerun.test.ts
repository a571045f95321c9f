import validate from 'asl-validator';
import { expect, test } from 'vitest';
import { spell, stack } from '../test/template.ts';

const { named, resources, grants, outputs } = stack();
const handler = named('AWS::Lambda::Function', 'Rerun');
const definition = JSON.parse(spell(named('AWS::StepFunctions::StateMachine', 'Rerun').DefinitionString));
const map = definition.States['Each batch'];

test('an output names the machine, which maps over the listing of the uploads', () => {
  expect(outputs.RerunStateMachineArn).toBe('RerunMachine');
  expect(map.ItemProcessor.ProcessorConfig).toEqual({ Mode: 'DISTRIBUTED', ExecutionType: 'STANDARD' });
  expect(map.ItemReader).toEqual({
    Resource: expect.stringMatching(/:s3:listObjectsV2$/),
    Parameters: { Bucket: 'Uploads', 'Prefix.$': '$.prefix' },
  });
});

test('the definition is valid in the States Language', () => {
  // References are spelled as names, which are no ARNs.
  const check = (machine) => validate(machine, { checkArn: false, checkPaths: true });
  expect(check(definition).errorsText()).toBe('');
  expect(check({ ...definition, StartAt: 'Nowhere' }).isValid).toBe(false);
});

test('the files of a batch that failed are tried one at a time', () => {
  expect(map.ItemProcessor.States['Each upload'].MaxConcurrency).toBe(1);
});

test("the function is deployed after the site's files", () => {
  expect(handler.dependsOn).toEqual(
    expect.arrayContaining(resources('Custom::CDKBucketDeployment').map(({ id }) => id)),
  );
});

test('the function may write neither an upload nor the catalog', () => {
  expect(grants('RerunRole')).toEqual([
    'CatalogWorkerQueue sqs:SendMessage',
    'RerunJournal/* s3:PutObject',
    'RerunLog logs:CreateLogStream logs:PutLogEvents',
    'Site s3:ListBucket',
    'Site/catalog.json s3:GetObject',
    'Site/history/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Site/reports/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Site/results/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Uploads s3:ListBucket',
    'Uploads/* s3:GetObject',
    'arn:AWS::Partition:events:AWS::Region:AWS::AccountId:event-bus/default events:PutEvents',
  ]);
});
