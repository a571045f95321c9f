// Which changes replace a resource comes from AWS's own resource schemas, by way of the library behind `cdk diff`.
import { readFileSync } from 'node:fs';
import { fullDiff } from '@aws-cdk/cloudformation-diff';
import { expect, test } from 'vitest';
import { stack } from '../test/template.ts';

/** The template that the release made. Never make it again: it stands for the stacks that people already have. */
const released = JSON.parse(
  readFileSync(new URL('../test/formats/1/template.json', import.meta.url), 'utf8'),
);

function listLosses(template) {
  return Object.entries(fullDiff(released, template).resources.changes)
    .filter(([, { changeImpact }]) => /REPLACE|DESTROY|ORPHAN/.test(changeImpact))
    .map(([id, { changeImpact }]) => `${id} ${changeImpact}`);
}

test('a stack of format 1 is updated in place: nothing in it is replaced or removed', () => {
  expect(listLosses(stack('upgraded').template)).toEqual([]);
});

test('more memory, more concurrency, uploads and a domain replace nothing either', () => {
  // That stack is also public, and so gives up its password.
  expect(listLosses(stack('everyOption').template).filter((id) => !id.startsWith('ServicePassword'))).toEqual(
    [],
  );
});

test('a replacement would be seen', () => {
  const template = structuredClone(stack('upgraded').template);
  const { id } = stack('upgraded').named('AWS::S3::Bucket', 'Uploads');
  template.Resources[id].Properties.BucketName = 'another';
  expect(listLosses(template)).toContain(`${id} WILL_REPLACE`);
});

test('the password, and every output, stays as it was', () => {
  const { template, named } = stack('upgraded');
  for (const type of ['AWS::SecretsManager::Secret', 'Custom::PasswordHash']) {
    const { id } = named(type, 'Password');
    expect(template.Resources[id]).toEqual(released.Resources[id]);
  }
  expect(template.Outputs).toMatchObject(released.Outputs);
});
