import type { IncomingMessage } from 'node:http';
import { formatInteger, headline, maxFileBytes } from '@boardwright/engine';
import {
  ConflictError,
  hasCode,
  isIgnored,
  reportKey,
  resultKey,
  UnstorableKeyError,
} from '@boardwright/pipeline';
import type { LocalSite } from './local-site.ts';
import { textReply, type Reply } from './reply.ts';

/** Stores a file and answers once it is published. A file with mistakes is stored too: its page explains them. */
export async function putUpload(site: LocalSite, key: string, request: IncomingMessage): Promise<Reply> {
  if (isIgnored(key))
    return textReply(400, 'Name a file that is neither hidden nor temporary: /uploads/winter.yaml');
  const limit = maxFileBytes(key);
  const bytes = await readBody(request, limit);
  if (!bytes) return textReply(413, `The limit is ${formatInteger(limit)} bytes.`, { connection: 'close' });

  const replace = request.headers['if-none-match'] !== '*';
  let kept;
  try {
    kept = await site.storeUpload(key, bytes, { replace });
  } catch (error) {
    if (error instanceof ConflictError) {
      return replace
        ? textReply(409, 'Another program saved this file at the same moment; send it again.')
        : textReply(
            412,
            'A different file has this name; choose another, or leave out If-None-Match to replace it.',
          );
    }
    if (error instanceof UnstorableKeyError || hasCode(error, 'ENAMETOOLONG')) {
      return textReply(400, 'This key cannot be the name of a file inside the folder of uploads.');
    }
    if (hasCode(error, 'EISDIR', 'ENOTDIR', 'EEXIST')) {
      return textReply(409, 'This key needs a file and a folder to share a name; choose another.');
    }
    throw error;
  }

  const outcome = (await site.update([key])).at(0);
  if (!outcome?.result)
    return textReply(500, 'The file was stored but not published; the terminal says why.');
  const { id, result } = outcome;
  const links = { report: `/${reportKey(id)}`, result: `/${resultKey(id)}` };
  return {
    status: 200,
    headers: { 'content-type': 'application/json' },
    body: `${JSON.stringify({ id, key, status: result.status, headline: headline(result), ...links, kept })}\n`,
  };
}

async function readBody(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  if (Number(request.headers['content-length']) > limit) return undefined;
  const chunks: Buffer[] = [];
  let room = limit;
  // Destroying the request would take the connection with it, and the refusal would never arrive.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((room -= chunk.length) < 0) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
