import { createS3Client, S3Store } from '@boardwright/pipeline/s3';

// Made on first use and kept, so that warm invocations reuse their connections.
let s3: ReturnType<typeof createS3Client> | undefined;

export function openBucket(variable: `${'UPLOADS' | 'SITE' | 'JOURNAL' | 'ATTEMPTS'}_BUCKET`): S3Store {
  return new S3Store((s3 ??= createS3Client()), requireEnv(variable));
}

export function requireEnv(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set`);
  return value;
}
