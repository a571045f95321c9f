import type { Node } from 'constructs';
import type { BoardwrightProps } from './boardwright.ts';

/** The deployer's settings, from `-c name=value` or the context in cdk.json. */
export function readOptions(node: Node): BoardwrightProps {
  const read = (name: string, form: RegExp, wanted: string): string | undefined => {
    const value: unknown = node.tryGetContext(name);
    if (value === undefined) return undefined;
    if (form.test(String(value))) return String(value);
    throw new Error(`The option ${name} is ${JSON.stringify(value)}, but must be ${wanted}.`);
  };
  if (node.tryGetContext('password') !== undefined) {
    throw new Error(
      'The password is no option, since options end up in files. docs/hosting/deploying.md says how to set it.',
    );
  }
  // GithubRoles checks what these say.
  const names = ['githubRepository', 'githubBranch', 'githubEnvironment', 'githubProviderArn'];
  const [repository, branch, environment, providerArn] = names.map((name) => read(name, /\S/, 'a name'));
  if (!repository && (branch ?? environment ?? providerArn)) {
    throw new Error('The GitHub roles need the option githubRepository, as OWNER/NAME.');
  }
  return {
    ...(repository && { github: { repository, branch, environment, providerArn } }),
    public: read('public', /^(true|false)$/, 'true or false') === 'true',
    passwordVersion: read('passwordVersion', /^[\w.:-]+$/, 'a number, a date or a word'),
    alarmEmail: read('alarmEmail', /^[^\s@,]+@[^\s@,]+$/, 'one e-mail address'),
  };
}
