/** What the edge knows of the password: the SHA-256, in hex, of the salt followed by it. */
export interface PasswordHash {
  readonly salt: string;
  readonly digest: string;
}

// S3 has no folders, and CloudFront's default object serves only the root. An address without its
// last slash is redirected, not rewritten, because the pages' relative links depend on that slash.
const ROUTE = `function route(request) {
  var name = request.uri.split('/').pop();
  var isReport = request.uri.startsWith('/reports/') && name !== 'index.html';
  if (name === '') {
    request.uri += 'index.html';
  } else if (isReport || !name.includes('.')) {
    return { statusCode: 302, statusDescription: 'Found', headers: { location: { value: './' + name + '/' } } };
  }
  return request;
}`;

const OPEN = `function handler(event) {
  return route(event.request);
}`;

// Digests are compared, so the time that a comparison takes says nothing of use about the password.
const guarded = ({ salt, digest }: PasswordHash): string => `var crypto = require('crypto');

function knowsPassword(authorization) {
  var basic = authorization && /^Basic +([a-z0-9+\\/]+=*)$/i.exec(authorization.value);
  if (!basic) return false;
  var credentials = Buffer.from(basic[1], 'base64').toString('utf8');
  var password = credentials.slice(credentials.indexOf(':') + 1);
  return crypto.createHash('sha256').update('${salt}' + password).digest('hex') === '${digest}';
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

/** Runs on every request, before the cache. Its runtime has only part of modern JavaScript, so the syntax is ES5. */
export function edgeCode(access: PasswordHash | 'public'): string {
  return `${access === 'public' ? OPEN : guarded(access)}\n\n${ROUTE}`;
}
