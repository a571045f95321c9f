/** The path of a Chromium to drive. */
export function ensureChromium(): Promise<string>;
