// `/uploads/KEY` behind CloudFront, whose edge function has checked the password and the origin.
import { digest, handleUpload, textReply, type Reply, type UploadHost } from '@boardwright/pipeline';
import type { LambdaFunctionURLEvent, LambdaFunctionURLResult } from 'aws-lambda';
import { openBucket, requireEnv } from './buckets.ts';
import { logger } from './log.ts';

export async function handler(event: LambdaFunctionURLEvent): Promise<LambdaFunctionURLResult> {
  const { method } = event.requestContext.http;
  const { status, headers, body } = await answer(event).catch((error: unknown) => {
    logger.error('upload request failed', { method, path: event.rawPath, error });
    return textReply(503, 'The service could not reach its files; try again in a moment.');
  });
  logger.info('upload request', { method, path: event.rawPath, status });
  const content = Buffer.from(method === 'HEAD' ? '' : body).toString('base64');
  return { statusCode: status, headers, body: content, isBase64Encoded: true };
}

async function answer(event: LambdaFunctionURLEvent): Promise<Reply> {
  const { requestContext, rawPath, rawQueryString, headers, body = '', isBase64Encoded } = event;
  const key = decodeKey(rawPath);
  if (key === undefined)
    return textReply(400, 'The address must be /uploads/KEY, with any % in it written as %25.');
  const bytes = Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8');
  return handleUpload(openHost(), {
    method: requestContext.http.method,
    key,
    query: new URLSearchParams(rawQueryString),
    headers,
    readBody: async (limit) => (bytes.length > limit ? undefined : bytes),
  });
}

function decodeKey(path: string): string | undefined {
  try {
    return /^\/uploads\/(.*)/s.exec(decodeURIComponent(path))?.[1];
  } catch {
    return undefined;
  }
}

function openHost(): UploadHost {
  const uploads = openBucket('UPLOADS_BUCKET');
  const maxBytes = Number(requireEnv('MAX_UPLOAD_BYTES'));
  return {
    uploads,
    maxBytes,
    async findVersion(key, sha256) {
      for await (const bytes of uploads.readVersions(key, maxBytes))
        if (digest(bytes) === sha256) return bytes;
      return undefined;
    },
  };
}
