// The code of the CloudFront functions, which run on every request, before the cache. Their runtime has only part of
// modern JavaScript, so the syntax is ES5.

/** Lambda carries 6 MB each way, and base64 makes a file a third longer. */
export const MAX_UPLOAD_BYTES = 4 * 2 ** 20;

/** What the edge knows of the password: the SHA-256, in hex, of the salt followed by it. */
export interface PasswordHash {
  readonly salt: string;
  readonly digest: string;
}

/** The stored uploads.json says that there are none, which stays true of any copy of the bucket. */
const ANSWER_SETTINGS = `
  if (request.uri === '/uploads.json') {
    return {
      statusCode: 200,
      statusDescription: 'OK',
      headers: { 'content-type': { value: 'application/json' }, 'cache-control': { value: 'no-cache' } },
      body: { encoding: 'text', data: '${JSON.stringify({ available: true, needsPassword: true, maxBytes: MAX_UPLOAD_BYTES })}' }
    };
  }`;

// S3 has no folders, and CloudFront's default object serves only the root. An address without its
// last slash is redirected, not rewritten, because the pages' relative links depend on that slash.
const routing = (
  takesUploads: boolean,
): string => `function route(request) {${takesUploads ? ANSWER_SETTINGS : ''}
  var name = request.uri.split('/').pop();
  var isReport = request.uri.startsWith('/reports/') && name !== 'index.html';
  if (name === '') {
    request.uri += 'index.html';
  } else if (isReport || !name.includes('.')) {
    var pairs = Object.keys(request.querystring).map(function (key) { return key + '=' + request.querystring[key].value; });
    var query = pairs.length > 0 ? '?' + pairs.join('&') : '';
    return { statusCode: 302, statusDescription: 'Found', headers: { location: { value: './' + name + '/' + query } } };
  }
  return request;
}`;

const OPEN = `function handler(event) {
  return route(event.request);
}`;

// Digests are compared, so the time that a comparison takes says nothing of use about the password.
const checking = ({ salt, digest }: PasswordHash): string => `var crypto = require('crypto');

function isPassword(password) {
  return crypto.createHash('sha256').update('${salt}' + password).digest('hex') === '${digest}';
}`;

const guarded = (hash: PasswordHash): string => `${checking(hash)}

function knowsPassword(authorization) {
  var basic = authorization && /^Basic +([a-z0-9+\\/]+=*)$/i.exec(authorization.value);
  if (!basic) return false;
  var credentials = Buffer.from(basic[1], 'base64').toString('utf8');
  return isPassword(credentials.slice(credentials.indexOf(':') + 1));
}

function handler(event) {
  var request = event.request;
  if (knowsPassword(request.headers.authorization)) return route(request);
  return {
    statusCode: 401,
    statusDescription: 'Unauthorized',
    headers: {
      'www-authenticate': { value: 'Basic realm="Boardwright", charset="UTF-8"' },
      'cache-control': { value: 'no-store' }
    }
  };
}`;

export function edgeCode(access: PasswordHash | 'public', takesUploads = false): string {
  return `${access === 'public' ? OPEN : guarded(access)}\n\n${routing(takesUploads)}`;
}

/**
 * Guards every request to the uploads function, whatever its path. Refusals come from here because CloudFront would
 * swap an origin's 403 for the 404 page, and because the function never sees the viewer's Host. The 401 has no
 * challenge, which would make a browser ask for the site's password instead.
 */
export function uploadsEdgeCode(hash: PasswordHash): string {
  return `${checking(hash)}

function refuse(statusCode, message) {
  return {
    statusCode: statusCode,
    headers: { 'content-type': { value: 'text/plain; charset=utf-8' }, 'cache-control': { value: 'no-store' } },
    body: { encoding: 'text', data: message }
  };
}

function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch (error) {
    return text;
  }
}

function handler(event) {
  var request = event.request;
  var headers = request.headers;
  var password = headers['x-upload-password'];
  if (headers.origin && headers.origin.value !== 'https://' + headers.host.value) {
    return refuse(403, 'This site takes uploads only from its own pages.');
  }
  if (!password || !isPassword(decode(password.value))) {
    return refuse(401, 'This needs the password for uploads, which is not the one for reading reports.');
  }
  delete headers['x-upload-password'];
  if (request.method !== 'PUT') return request;

  if (headers['content-length'] && Number(headers['content-length'].value) > ${MAX_UPLOAD_BYTES}) {
    return refuse(413, 'The limit here is ${MAX_UPLOAD_BYTES / 2 ** 20} MiB. Put a larger file in the uploads bucket.');
  }
  if (!headers['x-amz-content-sha256']) {
    return refuse(400, 'Send the SHA-256 of the file, in hex, as the header x-amz-content-sha256.');
  }
  // Lambda would decode any other type as UTF-8, and so spoil a file in another encoding.
  headers['content-type'] = { value: 'application/octet-stream' };
  return request;
}`;
}
