import { Duration, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { BlockPublicAccess, Bucket, BucketEncryption, type LifecycleRule } from 'aws-cdk-lib/aws-s3';
import type { Construct } from 'constructs';

export interface PrivateBucketProps {
  /** The prefixes under which this bucket keeps previews, which expire. */
  readonly previews?: string[];
  /** Keeps what is replaced or deleted, for a time. */
  readonly versioned?: true;
}

const PREVIEW_LIFE = Duration.days(30);
const OLD_VERSIONS: LifecycleRule = {
  noncurrentVersionExpiration: Duration.days(90),
  expiredObjectDeleteMarker: true,
};

/** Closed to the public, encrypted, reached only over TLS, and kept unless the deploy that made it rolls back. */
export class PrivateBucket extends Bucket {
  constructor(scope: Construct, id: string, { previews = [], versioned }: PrivateBucketProps = {}) {
    super(scope, id, {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      encryption: BucketEncryption.S3_MANAGED,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
      versioned,
      lifecycleRules: [
        { abortIncompleteMultipartUploadAfter: Duration.days(7) },
        ...previews.map((prefix) => ({ prefix, expiration: PREVIEW_LIFE })),
        ...(versioned ? [OLD_VERSIONS] : []),
      ],
    });
    // Otherwise deleting the stack would leave the data without its demand for TLS.
    this.policy?.applyRemovalPolicy(RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE);
    Validations.of(this).acknowledge({
      id: 'AwsSolutions-S1',
      reason:
        "Only the account's own roles reach the bucket. CloudTrail data events can audit them where that is wanted.",
    });
  }
}
