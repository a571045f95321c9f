import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, CacheControl, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { AwsCustomResource, AwsCustomResourcePolicy, PhysicalResourceId } from 'aws-cdk-lib/custom-resources';
import { Construct } from 'constructs';

export interface SiteFilesProps {
  readonly site: IBucket;
  /** Holds `public/`, which every deploy copies, and `empty/`, which only a new site gets. */
  readonly folder: string;
  readonly logGroup: ILogGroup;
}

const FOR_EVER = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';

/** Written only where there is none. */
const EMPTY_FILES = [
  { id: 'EmptyIndex', key: 'index.html', type: 'text/html; charset=utf-8' },
  { id: 'EmptyCatalog', key: 'catalog.json', type: 'application/json' },
];

/** What a deploy puts in the site bucket. It removes nothing, since the reports live there too. */
export class SiteFiles extends Construct {
  constructor(scope: Construct, id: string, { site, folder, logGroup }: SiteFilesProps) {
    super(scope, id);
    const copy = {
      sources: [Source.asset(join(folder, 'public'))],
      destinationBucket: site,
      prune: false,
      retainOnDelete: true,
      memoryLimit: 512,
      logGroup,
    };
    const assets = new BucketDeployment(this, 'Assets', {
      ...copy,
      exclude: ['*'],
      include: ['assets/*'],
      cacheControl: [CacheControl.fromString(FOR_EVER)],
    });
    const pages = new BucketDeployment(this, 'Pages', {
      ...copy,
      exclude: ['assets/*'],
      cacheControl: [CacheControl.fromString(REVALIDATE)],
    });
    pages.node.addDependency(assets);

    for (const { id, key, type } of EMPTY_FILES) {
      new AwsCustomResource(this, id, {
        onUpdate: {
          service: 'S3',
          action: 'PutObject',
          parameters: {
            Bucket: site.bucketName,
            Key: key,
            Body: readFileSync(join(folder, 'empty', key), 'utf8'),
            ContentType: type,
            CacheControl: REVALIDATE,
            IfNoneMatch: '*',
          },
          ignoreErrorCodesMatching: 'PreconditionFailed|ConditionalRequestConflict',
          physicalResourceId: PhysicalResourceId.of(key),
        },
        policy: AwsCustomResourcePolicy.fromStatements([
          new PolicyStatement({ actions: ['s3:PutObject'], resources: [site.arnForObjects(key)] }),
        ]),
        installLatestAwsSdk: false,
        logGroup,
      });
    }
  }
}
