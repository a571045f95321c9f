type Fields = Record<string, unknown>;

const UNITS = { Published: 'Count', Invalid: 'Count', Failed: 'Count', AnalysisSeconds: 'Seconds' };

let requestId: string | undefined;

/** Names the invocation in every later line. A process serves one at a time. */
export function beginRequest({ awsRequestId }: { awsRequestId: string }): void {
  requestId = awsRequestId;
}

/** A line in CloudWatch's embedded metric format, which needs no request and no permission. */
export function logMetric(name: keyof typeof UNITS, value: number, fields: Fields): void {
  const metric = {
    Namespace: 'Boardwright',
    Dimensions: [['Stack']],
    Metrics: [{ Name: name, Unit: UNITS[name] }],
  };
  logInfo('metric', {
    ...fields,
    _aws: { Timestamp: Date.now(), CloudWatchMetrics: [metric] },
    Stack: process.env.STACK_NAME || 'local',
    [name]: value,
  });
}

export function logInfo(message: string, fields: Fields): void {
  write({ level: 'INFO', message, ...fields });
}

export function logHistoryRebuilt(key: string, recovered: number): void {
  write({ level: 'WARN', message: 'history rebuilt', key, recovered });
}

export function logError(message: string, error: unknown, fields: Fields): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  write({ level: 'ERROR', message, ...fields, error: cause });
}

/** Not through `console`, which Lambda wraps in a format of its own. Lambda filters by level and timestamp. */
function write(fields: Fields): void {
  process.stdout.write(`${JSON.stringify({ timestamp: new Date().toISOString(), requestId, ...fields })}\n`);
}
