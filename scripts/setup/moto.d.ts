export function ensureMoto(): Promise<string>;
