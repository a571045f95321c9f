import { Duration } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';

export interface CdnProps {
  readonly site: IBucket;
}

// S3 has no folders, and CloudFront's default object serves only the root. An address without its
// last slash is redirected, not rewritten, because the pages' relative links depend on that slash.
const FOLDER_REWRITE = `function handler(event) {
  var request = event.request;
  var name = request.uri.split('/').pop();
  if (name === '') {
    request.uri += 'index.html';
  } else if (!name.includes('.') || request.uri === '/reports/' + name) {
    return { statusCode: 302, statusDescription: 'Found', headers: { location: { value: './' + name + '/' } } };
  }
  return request;
}`;

/** Serves the private site bucket over HTTPS. */
export class Cdn extends Construct {
  readonly url: string;

  constructor(scope: Construct, id: string, { site }: CdnProps) {
    super(scope, id);
    const rewrite = new cloudfront.Function(this, 'FolderRewrite', {
      code: cloudfront.FunctionCode.fromInline(FOLDER_REWRITE),
      runtime: cloudfront.FunctionRuntime.JS_2_0,
    });
    // Each object's own Cache-Control decides, and one without is not cached.
    const cachePolicy = new cloudfront.CachePolicy(this, 'Cache', {
      minTtl: Duration.seconds(0),
      defaultTtl: Duration.seconds(0),
      maxTtl: Duration.days(365),
      enableAcceptEncodingBrotli: true,
      enableAcceptEncodingGzip: true,
    });
    const distribution = new cloudfront.Distribution(this, 'Distribution', {
      defaultBehavior: {
        origin: S3BucketOrigin.withOriginAccessControl(site),
        viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
        cachePolicy,
        functionAssociations: [{ function: rewrite, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST }],
      },
      // CloudFront may not list the bucket, so S3 answers 403 for a missing key. A report that is
      // missing now may be there in a moment, so the answer is not kept.
      errorResponses: [403, 404].map((httpStatus) => ({
        httpStatus,
        responseHttpStatus: 404,
        responsePagePath: '/404.html',
        ttl: Duration.seconds(0),
      })),
    });
    this.url = `https://${distribution.distributionDomainName}/`;
  }
}
