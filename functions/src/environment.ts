export function requireEnv(
  name: 'UPLOADS_BUCKET' | 'SITE_BUCKET' | 'CATALOG_QUEUE_URL' | 'JOURNAL_BUCKET',
): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set`);
  return value;
}
