import type { Node } from 'constructs';
import type { BoardwrightProps } from './boardwright.ts';

const OPTIONS = [
  ...['stack', 'memory', 'concurrency', 'cdn', 'domainName', 'certificateArn', 'public', 'passwordVersion'],
  ...[
    'browserUploads',
    'alarmEmail',
    'githubRepository',
    'githubBranch',
    'githubEnvironment',
    'githubProviderArn',
  ],
];

/** A deploy removes what a misspelt option would have kept. The CDK's own keys all have punctuation. */
export function listOptionWarnings(node: Node): string[] {
  return Object.keys(node.getAllContext())
    .filter((name) => /^\w+$/.test(name) && !OPTIONS.includes(name))
    .map((name) => `${name} is no option of Boardwright's, and is ignored. They are ${OPTIONS.join(', ')}.`);
}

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
  const readNumber = (name: string): number | undefined => {
    const text = read(name, /^\d+$/, 'a whole number');
    return text === undefined ? undefined : Number(text);
  };
  const [name, certificateArn] = ['domainName', 'certificateArn'].map((option) =>
    read(option, /\S/, 'a name'),
  );
  if (!name !== !certificateArn)
    throw new Error('A domain needs both of the options domainName and certificateArn.');
  return {
    ...(name && certificateArn && { domain: { name, certificateArn } }),
    memory: readNumber('memory'),
    concurrency: readNumber('concurrency'),
    cdn: read('cdn', /^(true|false)$/, 'true or false') !== 'false',
    ...(repository && { github: { repository, branch, environment, providerArn } }),
    public: read('public', /^(true|false)$/, 'true or false') === 'true',
    browserUploads: read('browserUploads', /^(true|false)$/, 'true or false') === 'true',
    passwordVersion: read('passwordVersion', /^[\w.:-]+$/, 'a number, a date or a word'),
    alarmEmail: read('alarmEmail', /^[^\s@,]+@[^\s@,]+$/, 'one e-mail address'),
  };
}
