// What people and workflows need in order to use the service.
import { Stack } from 'aws-cdk-lib';
import { Grant, type IGrantable } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';

export interface Buckets {
  readonly uploads: IBucket;
  readonly site: IBucket;
}

/** What `boardwright submit` does. Given a `folder`, it reaches only the uploads there and their results. */
export function grantSubmit(grantee: IGrantable, { uploads, site }: Buckets, folder = ''): Grant {
  // History is filed by hash, so no pattern could open one folder's and keep the rest shut.
  const published = ['version.json', `results/${folder}*`, ...(folder ? [] : ['history/*'])];
  return grantObjects(grantee, uploads, ['s3:GetObject', 's3:PutObject'], [`${folder}*`])
    .combine(grantObjects(grantee, site, ['s3:GetObject'], published))
    .combine(grantOutputs(grantee, site));
}

export function grantRead(grantee: IGrantable, site: IBucket): Grant {
  return grantObjects(grantee, site, ['s3:GetObject'], ['*']).combine(grantOutputs(grantee, site));
}

/** The grantee may be in another stack than `resource`, whose outputs are the ones that commands read. */
export function grantOutputs(grantee: IGrantable, resource: IBucket): Grant {
  return Grant.addToPrincipal({
    grantee,
    actions: ['cloudformation:DescribeStacks'],
    resourceArns: [Stack.of(resource).stackId],
  });
}

/** A principal with no policy of its own here, such as another account, is named in the bucket's. */
function grantObjects(grantee: IGrantable, resource: IBucket, actions: string[], keys: string[]): Grant {
  const grant = (actions: string[], resourceArns: string[]): Grant =>
    Grant.addToPrincipalOrResource({ grantee, actions, resourceArns, resource });
  // Without a listing, S3 reports a key that is not there yet as a denial.
  return grant(['s3:ListBucket'], [resource.bucketArn]).combine(
    grant(
      actions,
      keys.map((key) => resource.arnForObjects(key)),
    ),
  );
}
