import { expect, test } from 'vitest';
import { spell, stack } from '../test/template.ts';

const { resources } = stack();

test('a deploy removes no report, and only assets are cached for long', () => {
  expect(resources('Custom::CDKBucketDeployment')).toMatchObject([
    {
      Prune: false,
      Exclude: ['*'],
      Include: ['assets/*'],
      SystemMetadata: { 'cache-control': expect.stringContaining('immutable') },
    },
    { Prune: false, Exclude: ['assets/*'], SystemMetadata: { 'cache-control': 'no-cache' } },
  ]);
});

test('the empty index and catalog never replace live ones', () => {
  const calls = resources('Custom::AWS').flatMap(({ Create, Update }) => [Create, Update]);
  expect(calls.map((call) => JSON.parse(spell(call)))).toMatchObject(
    ['index.html', 'index.html', 'catalog.json', 'catalog.json'].map((Key) => ({
      parameters: { Key, IfNoneMatch: '*', CacheControl: 'no-cache' },
      ignoreErrorCodesMatching: expect.stringContaining('PreconditionFailed'),
    })),
  );
});
