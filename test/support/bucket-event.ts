/** The body of the message that S3 sends when a key changes. */
export function bucketEvent(key: string, eventName = 'ObjectCreated:Put'): string {
  const object = { key: encodeURIComponent(key).replaceAll('%20', '+') };
  return JSON.stringify({ Records: [{ eventSource: 'aws:s3', eventName, s3: { object } }] });
}
