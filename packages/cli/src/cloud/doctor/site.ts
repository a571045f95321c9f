// The site as a browser meets it: without the password, with it, and at a custom domain.
import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { clientConfig, serviceError, type StackOutputs } from '../aws.ts';
import { CommandError } from '../../terminal.ts';
import { ask, ignore, ok, skipped, type Finding } from './checks.ts';
import type { Stack } from './stack.ts';
import { BOARD_NAME, type TestBoard } from './test-board.ts';

const REQUEST_TIMEOUT_MS = 20_000;
const REALM = 'realm="Boardwright"';

interface Reply {
  url: string;
  status: number;
  /** It is the edge function's own demand for the password. */
  isChallenge: boolean;
  body: string;
}

/** HTTP Basic sends the password as it is, so only an encrypted or local connection may have it. */
export function isSafeForPassword({ protocol, hostname }: URL): boolean {
  return protocol === 'https:' || hostname === '127.0.0.1';
}

export class Site {
  readonly #stack: Stack;
  readonly #outputs: StackOutputs;
  readonly #signal: AbortSignal;
  readonly #address: URL;
  /** CloudFront's own address. It alone is sent the password, since a custom domain may still lead elsewhere. */
  readonly #distribution: URL;
  readonly #reportPath: string;
  readonly #resultPath: string;

  constructor(
    stack: Stack,
    outputs: StackOutputs & { siteUrl: string },
    board: TestBoard,
    signal: AbortSignal,
  ) {
    this.#stack = stack;
    this.#outputs = outputs;
    this.#signal = signal;
    this.#address = new URL(outputs.siteUrl);
    const { protocol, host } = this.#address;
    this.#distribution = new URL(`${protocol}//${outputs.distributionDomain ?? host}/`);
    this.#reportPath = board.reportKey.replace(/index\.html$/, '');
    this.#resultPath = board.resultKey;
  }

  get hasCustomDomain(): boolean {
    return this.#address.host !== this.#distribution.host;
  }

  async checkStranger(): Promise<Finding> {
    const { siteAccess, passwordSecret } = this.#outputs;
    const access = siteAccess ?? (passwordSecret && 'password');
    const paths = ['', this.#reportPath, this.#resultPath];
    const replies = await Promise.all(paths.map((path) => this.#get(new URL(path, this.#distribution))));
    const admitted =
      replies.find(({ status }) => status === 200) ?? replies.find(({ status }) => status === 404);
    const odd = replies.find(({ status }) => status !== 401);

    if (!odd && access !== 'public') return ok('the index, the report and the result each answer 401');
    if (admitted && access === 'password') {
      return {
        status: 'broken',
        seen: `${admitted.url} answers ${admitted.status} without asking for the password`,
        cause:
          'The edge function is no longer attached to the distribution, or its code was changed. Anyone may be able to read every report.',
        cure: 'Attach it to viewer requests again, or disable the distribution until you have. To see what was changed:',
        commands: this.#stack.driftCommands(),
      };
    }
    const refused = replies.find(({ status }) => status !== 200);
    if (refused) return this.#explainReply(access === 'public' ? refused : (odd ?? refused));
    if (access === 'public') return ok('anyone can read the site, as public=true asks');
    return {
      status: 'warning',
      seen: 'anyone can read the site',
      cause: "That is right if it was deployed as public. This stack's outputs are too old to say.",
    };
  }

  async checkReader(): Promise<Finding> {
    const { passwordSecret } = this.#outputs;
    if (passwordSecret && !isSafeForPassword(this.#distribution))
      return skipped(`the password is not sent to ${this.#distribution.href}, which is not https`);
    const password = passwordSecret && (await this.#readPassword(passwordSecret));
    if (passwordSecret && !password) {
      return {
        status: 'broken',
        seen: `the secret ${passwordSecret} is deleted, or holds no text`,
        cause: 'It was changed by hand. The edge keeps the old password, but a deploy cannot read a new one.',
        cure: 'Restore it if it was deleted, or else put a password in it as text:',
        commands: [this.#stack.awsCommand(`secretsmanager restore-secret --secret-id ${passwordSecret}`)],
        isPassable: true,
      };
    }

    const report = await this.#get(new URL(this.#reportPath, this.#distribution), password);
    if (report.status === 401 && !passwordSecret)
      return skipped("the stack has no PasswordSecret output, so the site's password is unknown");
    if (report.status === 401) {
      return {
        status: 'broken',
        seen: 'the site refuses the password that is in the secret',
        cause: 'The secret was changed after the last deploy, and the edge still has the old password.',
        cure: 'Deploy with a new passwordVersion, keeping your other options:',
        commands: [this.#stack.deployCommand(`passwordVersion=${Math.floor(Date.now() / 1000)}`)],
      };
    }
    if (report.status !== 200 || !report.body.includes(BOARD_NAME)) return this.#explainReply(report);
    const index = await this.#get(this.#distribution, password);
    if (index.status !== 200) return this.#explainReply(index);
    return ok(`the report and the index open${passwordSecret ? ' with the password' : ''}, at ${index.url}`);
  }

  /** By now the site is known to work at CloudFront's own address. */
  async checkDomain(): Promise<Finding> {
    const { hostname, href } = this.#address;
    let seen: string;
    try {
      const reply = await this.#get(new URL(this.#reportPath, this.#address));
      if (reply.isChallenge || reply.body.includes(BOARD_NAME)) return ok(`${href} answers as the site does`);
      seen = `${href} answers ${reply.status}, and not as the site does`;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      seen = error.message;
    }
    return {
      status: 'broken',
      seen,
      cause: `DNS does not point ${hostname} at the distribution yet, or this machine still has the old answer.`,
      cure: `Give ${hostname} a CNAME or alias record for ${this.#distribution.host}. Until then, use ${this.#distribution.href}`,
      isPassable: true,
    };
  }

  async #readPassword(SecretId: string): Promise<string | undefined> {
    const client = new SecretsManagerClient(clientConfig(this.#stack.region));
    const request = client.send(new GetSecretValueCommand({ SecretId }));
    const secret = await ask(
      "read the site's password",
      'secretsmanager:GetSecretValue',
      // The second is the answer for a secret that is waiting to be deleted.
      request.catch(ignore('ResourceNotFoundException', 'InvalidRequestException')),
    );
    // As the deploy does, for a password that was put there from a file.
    return secret?.SecretString?.replace(/(?<=.)\r?\n$/, '');
  }

  /** Follows no redirect, so the password goes nowhere else. @throws CommandError unless CloudFront answers. */
  async #get(url: URL, password?: string): Promise<Reply> {
    const authorization = `Basic ${Buffer.from(`doctor:${password}`).toString('base64')}`;
    const request = fetch(url, {
      headers: password ? { authorization } : {},
      redirect: 'manual',
      signal: AbortSignal.any([this.#signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]),
    });
    const [{ status, headers }, body] = await request
      .then(async (response) => [response, await response.text()] as const)
      .catch(({ message, cause }: Error & { cause?: NodeJS.ErrnoException }) => {
        const reason = cause?.code ?? cause?.message ?? message;
        throw serviceError(
          `this machine cannot reach ${url.origin} (${reason}); check the network, or give a new name some minutes`,
        );
      });
    const isChallenge = Boolean(headers.get('www-authenticate')?.includes(REALM));
    if (!isChallenge && !headers.has('x-amz-cf-id'))
      throw serviceError(
        `${url.origin} answers ${status} from a proxy or another server, not from CloudFront`,
      );
    return { url: url.href, status, isChallenge, body };
  }

  /** For an answer that the site should not give. */
  #explainReply({ url, status }: Reply): Finding {
    const seen = `${url} answers ${status}${status === 200 ? ', but not with the report' : ''}`;
    const drift = { cure: 'See what was changed:', commands: this.#stack.driftCommands() };
    if (status >= 500) {
      return {
        status: 'broken',
        seen,
        cause:
          'CloudFront answers 503 when the edge function throws, and 502 when it returns something invalid.',
        cure: "Try again, in case CloudFront itself was in trouble. Then run the function from its Test tab in CloudFront's console, which shows the error, and report that as a fault in Boardwright.",
      };
    }
    if (status === 403 || status === 404) {
      const policy = `s3api get-bucket-policy --bucket ${this.#outputs.siteBucket}`;
      return {
        status: 'broken',
        seen,
        cause:
          'CloudFront may not read the site bucket, or a firewall or a country restriction on the distribution turned the request away.',
        cure: "The bucket's policy must allow s3:GetObject to cloudfront.amazonaws.com, for this distribution:",
        commands: [this.#stack.awsCommand(policy)],
      };
    }
    const cause = 'The distribution or its edge function is not as the stack made it.';
    return { status: 'broken', seen, cause, ...drift };
  }
}
