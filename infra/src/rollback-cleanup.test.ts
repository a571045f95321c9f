import { expect, test } from 'vitest';
import { runInlineResource } from '../test/custom-resource.ts';
import { spell, stack } from '../test/template.ts';

const { resources, named } = stack();
const DEPLOYED = ['index.html', 'catalog.json', 'assets/site.css'];

/** Gives the keys that are left, after a request that must succeed. With no status, the stack cannot be described. */
async function listLeft(RequestType, StackStatus, keys) {
  const left = new Set(keys);
  const Command = class {
    input;
    constructor(input) {
      this.input = input;
    }
  };
  const modules = {
    '@aws-sdk/client-cloudformation': {
      DescribeStacksCommand: Command,
      CloudFormationClient: class {
        send = () =>
          StackStatus ? Promise.resolve({ Stacks: [{ StackStatus }] }) : Promise.reject(new Error('Denied'));
      },
    },
    '@aws-sdk/client-s3': {
      DeleteObjectCommand: Command,
      paginateListObjectsV2: () => [...keys.map((Key) => ({ Contents: [{ Key }] })), {}],
      S3Client: class {
        send = async ({ input }) => left.delete(input.Key);
      },
    },
  };
  const event = { RequestType, ResourceProperties: { Bucket: 'site' } };
  expect(await runInlineResource('RollbackCleanup', modules, event)).toMatchObject({ Status: 'SUCCESS' });
  return [...left];
}

test('a first deploy that rolls back takes its files out of the site bucket', async () => {
  expect(await listLeft('Delete', 'ROLLBACK_IN_PROGRESS', DEPLOYED)).toEqual([]);
});

test.each([
  ['Delete', 'DELETE_IN_PROGRESS'],
  ['Delete', 'UPDATE_ROLLBACK_IN_PROGRESS'],
  ['Delete', 'UPDATE_ROLLBACK_COMPLETE_CLEANUP_IN_PROGRESS'],
  ['Delete', 'UPDATE_COMPLETE_CLEANUP_IN_PROGRESS'],
  ['Delete', undefined],
  ['Create', 'ROLLBACK_IN_PROGRESS'],
])('%s during %s deletes nothing', async (request, status) => {
  expect(await listLeft(request, status, DEPLOYED)).toEqual(DEPLOYED);
});

test('a site that has a report is left whole, and its role could not delete one', async () => {
  const keys = [...DEPLOYED, 'history/1/index.json'];
  expect(await listLeft('Delete', 'ROLLBACK_IN_PROGRESS', keys)).toEqual(keys);
  const { Statement } = named('AWS::IAM::Policy', 'RollbackCleanup').PolicyDocument;
  const denial = Statement.find(({ Effect }) => Effect === 'Deny');
  expect(denial.Resource.map(spell).sort()).toEqual(['Site/history/*', 'Site/reports/*', 'Site/results/*']);
});

test('it runs after whatever fills the bucket is gone, and while it still has its permissions', () => {
  const [cleanup] = resources('Custom::RollbackCleanup');
  const fillers = [...resources('Custom::CDKBucketDeployment'), ...resources('Custom::AWS')];
  expect(fillers).toHaveLength(4);
  for (const { dependsOn } of fillers) expect(dependsOn).toContain(cleanup.id);
  expect(named('AWS::Lambda::Function', 'RollbackCleanup').dependsOn).toContain(
    named('AWS::IAM::Policy', 'RollbackCleanup').id,
  );
});
