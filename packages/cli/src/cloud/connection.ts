/** The SDK waits for ever by default. A request's time includes its upload, which a slow line can stretch. */
const TIMEOUTS = { connectionTimeout: 3_000, requestTimeout: 20_000, throwOnRequestTimeout: true };

export interface Connection {
  region?: string;
  requestHandler: typeof TIMEOUTS;
}

/** The settings of every AWS client. The SDK finds the credentials, and the region if none is given. */
export function connection(region?: string): Connection {
  // AWS_DEFAULT_REGION is what the AWS CLI reads, and the SDK does not.
  return {
    region: region || process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION || undefined,
    requestHandler: TIMEOUTS,
  };
}
