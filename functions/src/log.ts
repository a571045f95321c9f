type Fields = Record<string, unknown>;

export function logInfo(message: string, fields: Fields): void {
  write({ level: 'INFO', message, ...fields });
}

export function logError(message: string, error: unknown, fields: Fields): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  write({ level: 'ERROR', message, ...fields, error: cause });
}

/** Not through `console`, which Lambda wraps in a format of its own. Lambda filters by level and timestamp. */
function write(fields: Fields): void {
  process.stdout.write(`${JSON.stringify({ timestamp: new Date().toISOString(), ...fields })}\n`);
}
