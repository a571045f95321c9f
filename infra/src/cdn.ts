import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { CONTENT_SECURITY_POLICY } from '@boardwright/site/policy';
import { Duration, Names, Stack, Token, Validations } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import type { BrowserUploads } from './browser-uploads.ts';
import { edgeCode, type PasswordHash } from './edge-code.ts';

export interface CdnProps {
  readonly site: IBucket;
  readonly access: PasswordHash | 'public';
  readonly domain?: SiteDomain;
  readonly browserUploads?: BrowserUploads;
}

/** An address of your own for the site. Point its DNS record at the distribution. */
export interface SiteDomain {
  /** Such as `boards.example.com`. */
  readonly name: string;
  /** Of a certificate for that name, in Certificate Manager in us-east-1. */
  readonly certificateArn: string;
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
  'AwsSolutions-CFR2':
    'The site is static, uploads need a password at the edge, and a firewall would cost more than all the rest.',
  'AwsSolutions-CFR3':
    'Readers share one password, so an access log would hold their addresses and name nobody.',
  'AwsSolutions-CFR4': "The lowest TLS version cannot be set for CloudFront's own domain and certificate.",
};

/** Serves the private site bucket over HTTPS. */
export class Cdn extends Construct {
  readonly url: string;
  readonly distribution: cloudfront.Distribution;

  constructor(scope: Construct, id: string, { site, access, domain, browserUploads }: CdnProps) {
    super(scope, id);
    const edge = new cloudfront.Function(this, 'Edge', {
      code: cloudfront.FunctionCode.fromInline(edgeCode(access, Boolean(browserUploads))),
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
      responseHeadersPolicyName: nameInAccount(this, 'Headers'),
      securityHeadersBehavior: SECURITY_HEADERS,
    });
    const distribution = new cloudfront.Distribution(this, 'Distribution', {
      ...(domain && readDomain(this, domain)),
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
    browserUploads?.addTo(distribution, responseHeadersPolicy);
    for (const [id, reason] of Object.entries(EXCEPTIONS))
      Validations.of(distribution).acknowledge({ id, reason });
    // Giving the origin a control of our own would replace the one that deployed stacks have.
    for (const control of distribution.node.findAll())
      if (control instanceof cloudfront.CfnOriginAccessControl)
        control.addPropertyOverride('OriginAccessControlConfig.Name', nameInAccount(control));
    this.distribution = distribution;
    this.url = `https://${domain?.name ?? distribution.distributionDomainName}/`;
  }
}

/** CloudFront's names are shared by all of an account's regions, and some may have only 64 characters. */
function nameInAccount(scope: Construct, suffix = ''): string {
  return `${Names.uniqueResourceName(scope, { maxLength: 44 - suffix.length })}${suffix}-${Stack.of(scope).region}`;
}

function readDomain(
  scope: Construct,
  { name, certificateArn }: SiteDomain,
): Partial<cloudfront.DistributionProps> {
  if (!Token.isUnresolved(name) && !/^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/.test(name))
    throw new Error(
      `"${name}" is not a domain name; write one such as boards.example.com, in small letters.`,
    );
  if (
    !Token.isUnresolved(certificateArn) &&
    !/^arn:[\w-]+:acm:us-east-1:\d+:certificate\/./.test(certificateArn)
  ) {
    throw new Error(
      `"${certificateArn}" is not the ARN of a certificate in us-east-1. CloudFront takes no other, wherever the stack is.`,
    );
  }
  return {
    domainNames: [name],
    certificate: Certificate.fromCertificateArn(scope, 'Certificate', certificateArn),
    minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
  };
}
