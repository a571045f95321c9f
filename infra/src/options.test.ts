import { RootConstruct } from 'constructs';
import { expect, test } from 'vitest';
import { listOptionWarnings, readOptions } from './options.ts';

function toNode(context) {
  const { node } = new RootConstruct();
  for (const [name, value] of Object.entries(context)) node.setContext(name, value);
  return node;
}

const read = (context) => readOptions(toNode(context));

test('only public=true opens the site', () => {
  const settings = [undefined, 'false', false, 'true', true];
  expect(settings.map((value) => read({ public: value }).public)).toEqual([false, false, false, true, true]);
});

test('options come from the command line as text, or from cdk.json as they are', () => {
  expect(read({ passwordVersion: 2, alarmEmail: 'ops@studio.invalid' })).toMatchObject({
    passwordVersion: '2',
    alarmEmail: 'ops@studio.invalid',
  });
});

test('a value that makes no sense stops the deploy, and says what would do', () => {
  expect(() => read({ public: 'no' })).toThrow('The option public is "no", but must be true or false.');
  expect(() => read({ alarmEmail: 'ops' })).toThrow('one e-mail address');
});

test('the options for a new account and for a domain are read', () => {
  expect(read({})).toMatchObject({ cdn: true, memory: undefined, concurrency: undefined });
  expect(read({ memory: '512', concurrency: 5, cdn: 'false' })).toMatchObject({
    memory: 512,
    concurrency: 5,
    cdn: false,
  });
  expect(read({ domainName: 'a.invalid', certificateArn: 'arn' }).domain).toEqual({
    name: 'a.invalid',
    certificateArn: 'arn',
  });
  expect(() => read({ memory: '512MB' })).toThrow('must be a whole number');
  expect(() => read({ domainName: 'a.invalid' })).toThrow('both of the options');
});

test('a misspelt option draws a warning, and the keys of the CDK do not', () => {
  const node = toNode({
    githubRepo: 'studio/games',
    memory: 512,
    'aws:cdk:version-reporting': false,
    'cli-telemetry': false,
  });
  expect(listOptionWarnings(node)).toEqual([
    expect.stringMatching(/^githubRepo is no option.*githubRepository/),
  ]);
});

test('a password given as an option is refused, and not repeated', () => {
  expect(() => read({ password: 'ladders' })).toThrow(/^(?!.*ladders).*docs\/hosting\/deploying.md/);
});
