// How the two buckets are set up, and whether the site has the files that a deploy copies.
import { GetBucketNotificationConfigurationCommand, GetObjectCommand, S3Client } from '@aws-sdk/client-s3';
import type { QueueConfiguration } from '@aws-sdk/client-s3';
import { formatList, SCHEMA_VERSION, type Result } from '@boardwright/engine';
import { parseJson, type Stored } from '@boardwright/pipeline';
import { CATALOG_KEY, INDEX_KEY, VERSION_KEY } from '@boardwright/pipeline/keys';
import { S3Store } from '@boardwright/pipeline/s3';
import { callAws, clientConfig, isDenial, type StackOutputs } from '../aws.ts';
import { ask, ignore, ok, type Finding } from './checks.ts';
import type { Stack } from './stack.ts';

const FIXED_PAGES = ['404.html', 'compare.html', 'editor.html'];
const EVENTS = ['s3:ObjectCreated:*', 's3:ObjectRemoved:*', 's3:LifecycleExpiration:*'] as const;

export function toText(stored: Stored | undefined): string {
  return new TextDecoder().decode(stored?.bytes ?? undefined);
}

export class Buckets {
  readonly names: Pick<StackOutputs, 'uploadsBucket' | 'siteBucket'>;
  readonly uploads: S3Store;
  readonly #site: S3Store;
  readonly #stack: Stack;
  readonly #client: S3Client;
  /** The engine that the deploy announced, once `checkSiteFiles` has read that. */
  engineVersion?: string;

  constructor(stack: Stack, names: StackOutputs) {
    this.names = names;
    this.#stack = stack;
    this.#client = new S3Client(clientConfig(stack.region));
    this.uploads = new S3Store(this.#client, names.uploadsBucket);
    this.#site = new S3Store(this.#client, names.siteBucket);
  }

  /** Without `s3:ListBucket`, a missing key is a denial. */
  readSite(key: string): Promise<Stored | undefined> {
    const action = `read s3://${this.names.siteBucket}/${key}`;
    return ask(action, 's3:GetObject and s3:ListBucket', this.#site.get(key));
  }

  async checkSiteFiles(): Promise<Finding> {
    const version = parseJson<Result>(await this.readSite(VERSION_KEY));
    if (!version?.engineVersion) return this.explainMissing([VERSION_KEY]);
    this.engineVersion = version.engineVersion;
    if (version.schemaVersion !== SCHEMA_VERSION) {
      const seen = `this program cannot read the results of the deployed engine, ${this.engineVersion}`;
      return { status: 'stopped', seen, cure: `Run doctor from boardwright ${this.engineVersion}.` };
    }
    const missing = await this.listMissing(FIXED_PAGES);
    if (missing.length > 0) return this.explainMissing(missing);

    const lost = await this.listMissing([INDEX_KEY, CATALOG_KEY]);
    if (lost.length === 0) return ok(`the pages and assets of engine ${this.engineVersion} are there`);
    return {
      ...this.explainMissing(lost),
      cure: 'A rerun writes the index again:',
      commands: [`boardwright rerun --stack ${this.#stack.name} --region ${this.#stack.region}`],
    };
  }

  /** Those of these files, and of the assets that they name, which the site lacks. */
  async listMissing(keys: string[]): Promise<string[]> {
    const files = await Promise.all(keys.map((key) => this.readSite(key)));
    const named = files.flatMap((file) => [
      ...toText(file).matchAll(/ (?:href|src)="[./]*(assets\/[^"]+)"/g),
    ]);
    const assets = [...new Set(named.map(([, key]) => key))];
    const found = [...files, ...(await Promise.all(assets.map((key) => this.readSite(key))))];
    return [...keys, ...assets].filter((_, index) => !found[index]);
  }

  explainMissing(keys: string[]): Finding {
    const bucket = `s3://${this.names.siteBucket}/`;
    return {
      status: 'broken',
      seen: `${bucket} lacks ${formatList(keys, 'and')}`,
      cause: 'Something deleted files after the deploy, such as a sync with --delete.',
      cure: 'A deploy of the same version copies nothing, so copy them from a checkout of that version:',
      commands: [
        'npm run build',
        this.#stack.awsCommand(`s3 cp dist/site/public ${bucket} --recursive --cache-control no-cache`),
      ],
      isPassable: true,
    };
  }

  async checkNotification(queueArn: string): Promise<Finding> {
    const Bucket = this.names.uploadsBucket;
    const { QueueConfigurations = [] } = await ask(
      "read the bucket's notifications",
      's3:GetBucketNotification',
      this.#client.send(new GetBucketNotificationConfigurationCommand({ Bucket })),
    );
    const isForEveryKey = ({ Filter }: QueueConfiguration): boolean =>
      !Filter?.Key?.FilterRules?.some(({ Value }) => Value);
    const sent = QueueConfigurations.filter((each) => each.QueueArn === queueArn && isForEveryKey(each));
    const missing = EVENTS.filter((event) => !sent.some(({ Events }) => Events?.includes(event)));
    if (missing.length === 0) return ok('the uploads bucket is set to tell the queue of every change');

    const wanted = JSON.stringify({ QueueConfigurations: [{ QueueArn: queueArn, Events: EVENTS }] });
    return {
      status: 'broken',
      seen: `the uploads bucket does not send the queue ${formatList(missing, 'or')} for every key`,
      cause: 'A bucket has one set of notifications, and another tool or a person has replaced it.',
      cure: 'Put it back. The second command replaces all that the first shows, so add any that you need to keep:',
      commands: [
        `s3api get-bucket-notification-configuration --bucket ${Bucket}`,
        `s3api put-bucket-notification-configuration --bucket ${Bucket} --notification-configuration '${wanted}'`,
      ].map((line) => this.#stack.awsCommand(line)),
    };
  }

  /** Asks each bucket for an object that is there, with no signature. */
  async checkPrivacy(uploadKey: string, siteKey: string): Promise<Finding> {
    const stranger = new S3Client({
      ...clientConfig(this.#stack.region),
      signer: { sign: (request) => Promise.resolve(request) },
    });
    const { uploadsBucket, siteBucket } = this.names;
    const open: string[] = [];
    for (const [Bucket, Key] of Object.entries({ [uploadsBucket]: uploadKey, [siteBucket]: siteKey })) {
      const request = stranger.send(new GetObjectCommand({ Bucket, Key })).catch((error: unknown) => {
        if (!isDenial(error)) throw error;
      });
      const object = await callAws(`try an unsigned read of ${Bucket}`, request);
      if (await object?.Body?.transformToByteArray()) open.push(Bucket);
    }
    if (open.length === 0) return ok('both refuse an unsigned read');
    const block =
      'BlockPublicAcls=true,IgnorePublicAcls=true,BlockPublicPolicy=true,RestrictPublicBuckets=true';
    return {
      status: 'broken',
      seen: `anyone can read ${formatList(open, 'and')}, with no credentials`,
      cause: 'Block Public Access was turned off, and a policy or an ACL lets everyone in.',
      cure: 'Turn it on again now:',
      commands: open.map((name) =>
        this.#stack.awsCommand(
          `s3api put-public-access-block --bucket ${name} --public-access-block-configuration ${block}`,
        ),
      ),
      isPassable: true,
    };
  }

  /** Finds a bucket that the stack names and S3 no longer has. The prefix only keeps the listing short. */
  async checkExistence(): Promise<Finding> {
    for (const [name, store] of [
      [this.names.uploadsBucket, this.uploads],
      [this.names.siteBucket, this.#site],
    ] as const) {
      const request = store.list(VERSION_KEY).catch(ignore('NoSuchBucket'));
      if (await ask(`list ${name}`, 's3:ListBucket', request)) continue;
      return {
        status: 'broken',
        seen: `the stack names the bucket ${name}, and S3 has none of that name`,
        cause: 'It was deleted outside CloudFormation, and a deploy does not make it again.',
        cure: 'Deploy a stack under a new name, and copy to it whatever uploads you still have.',
        commands: [`npm run deploy -- -c stack=${this.#stack.name}2`],
      };
    }
    return ok(`uploads in ${this.names.uploadsBucket}, and the site in ${this.names.siteBucket}`);
  }
}
