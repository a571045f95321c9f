import { lookup } from 'mrmime';

export interface ObjectHeaders {
  contentType: string;
  cacheControl: string;
}

/** How a key of the site is served, by CloudFront and by the local server alike. */
export function headersFor(key: string): ObjectHeaders {
  const type = lookup(key) ?? 'application/octet-stream';
  return {
    contentType: type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    // An asset is named by its content. Anything else may be replaced by the next upload.
    cacheControl: key.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  };
}
