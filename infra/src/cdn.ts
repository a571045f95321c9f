import { CONTENT_SECURITY_POLICY } from '@boardwright/site/policy';
import { Duration, Validations } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { edgeCode, type PasswordHash } from './edge-code.ts';

export interface CdnProps {
  readonly site: IBucket;
  readonly access: PasswordHash | 'public';
}

const SECURITY_HEADERS: cloudfront.ResponseSecurityHeadersBehavior = {
  // A page's own meta tag cannot carry frame-ancestors.
  contentSecurityPolicy: {
    contentSecurityPolicy: `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
    override: true,
  },
  strictTransportSecurity: { accessControlMaxAge: Duration.days(730), override: true },
  contentTypeOptions: { override: true },
  // A report's address names an unreleased game.
  referrerPolicy: { referrerPolicy: cloudfront.HeadersReferrerPolicy.NO_REFERRER, override: true },
};

const EXCEPTIONS = {
  'AwsSolutions-CFR1': 'Readers may be in any country.',
  'AwsSolutions-CFR2': 'The site is static and read-only, and a firewall would cost more than all the rest.',
  'AwsSolutions-CFR3':
    'Readers share one password, so an access log would hold their addresses and name nobody.',
  'AwsSolutions-CFR4': "The lowest TLS version cannot be set for CloudFront's own domain and certificate.",
};

/** Serves the private site bucket over HTTPS. */
export class Cdn extends Construct {
  readonly url: string;

  constructor(scope: Construct, id: string, { site, access }: CdnProps) {
    super(scope, id);
    const edge = new cloudfront.Function(this, 'Edge', {
      code: cloudfront.FunctionCode.fromInline(edgeCode(access)),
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
    const responseHeadersPolicy = new cloudfront.ResponseHeadersPolicy(this, 'Headers', {
      securityHeadersBehavior: SECURITY_HEADERS,
    });
    const distribution = new cloudfront.Distribution(this, 'Distribution', {
      defaultBehavior: {
        origin: S3BucketOrigin.withOriginAccessControl(site),
        viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
        cachePolicy,
        responseHeadersPolicy,
        functionAssociations: [{ function: edge, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST }],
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
    for (const [id, reason] of Object.entries(EXCEPTIONS))
      Validations.of(distribution).acknowledge({ id, reason });
    this.url = `https://${distribution.distributionDomainName}/`;
  }
}
