import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { Aws, Duration, Validations } from 'aws-cdk-lib';
import { FunctionUrlOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import { Code, FunctionUrlAuthType, type Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { MAX_UPLOAD_BYTES, uploadsEdgeCode } from './edge-code.ts';
import { addNodeFunction, allow } from './functions.ts';
import { SitePassword } from './site-password.ts';

export interface BrowserUploadsProps {
  readonly uploads: IBucket;
  readonly bundle: string;
  readonly passwordVersion?: string;
  /** The deploy's. */
  readonly logGroup: ILogGroup;
}

/** Lets whoever has its password read, write and delete uploads from the site's pages. Reports still come through the queue. */
export class BrowserUploads extends Construct {
  readonly password: SitePassword;
  readonly #handler: LambdaFunction;

  constructor(
    scope: Construct,
    id: string,
    { uploads, bundle, passwordVersion, logGroup }: BrowserUploadsProps,
  ) {
    super(scope, id);
    this.password = new SitePassword(this, 'Password', {
      description:
        "The password for adding, changing and downloading files from the Boardwright site's pages.",
      version: passwordVersion,
      logGroup,
    });
    this.#handler = addNodeFunction(this, {
      code: Code.fromAsset(bundle),
      environment: {
        UPLOADS_BUCKET: uploads.bucketName,
        MAX_UPLOAD_BYTES: String(MAX_UPLOAD_BYTES),
        STACK_NAME: Aws.STACK_NAME,
      },
      // It analyses nothing, so the least that any account allows will do.
      memorySize: 512,
      // CloudFront waits 30 seconds.
      timeout: Duration.seconds(29),
    });
    allow(this.#handler, ['s3:ListBucket', 's3:ListBucketVersions'], [uploads.bucketArn]);
    // It may not delete a version, so whatever it replaces or deletes can be had back.
    const actions = ['s3:GetObject', 's3:GetObjectVersion', 's3:PutObject', 's3:DeleteObject'];
    allow(this.#handler, actions, [uploads.arnForObjects('*')]);
    Validations.of(this).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason: 'Users choose the keys. Every action is named.',
    });
  }

  /** The function's own address takes only requests that this distribution has signed. */
  addTo(
    distribution: cloudfront.Distribution,
    responseHeadersPolicy: cloudfront.IResponseHeadersPolicy,
  ): void {
    const edge = new cloudfront.Function(this, 'Edge', {
      code: cloudfront.FunctionCode.fromInline(uploadsEdgeCode(this.password.hash)),
      runtime: cloudfront.FunctionRuntime.JS_2_0,
    });
    const url = this.#handler.addFunctionUrl({ authType: FunctionUrlAuthType.AWS_IAM });
    distribution.addBehavior('/uploads/*', FunctionUrlOrigin.withOriginAccessControl(url), {
      allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
      // A redirect would come after the password had crossed the network in the clear.
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
      cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
      // The signature covers the function's own host.
      originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
      compress: false,
      responseHeadersPolicy,
      functionAssociations: [{ function: edge, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST }],
    });
  }
}
