import { RootConstruct } from 'constructs';
import { expect, test } from 'vitest';
import { readOptions } from './options.ts';

function read(context) {
  const { node } = new RootConstruct();
  for (const [name, value] of Object.entries(context)) node.setContext(name, value);
  return readOptions(node);
}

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

test('a password given as an option is refused, and not repeated', () => {
  expect(() => read({ password: 'ladders' })).toThrow(/^(?!.*ladders).*docs\/hosting\/deploying.md/);
});
