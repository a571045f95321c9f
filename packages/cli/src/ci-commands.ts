// A CI runner obeys a log line that begins with `::`, or that has `##[` or `##vso[` anywhere in it.
import { fstatSync } from 'node:fs';

/** The runner trims white space first, which in .NET includes U+0085, and its comparison skips format characters. */
const LINE_COMMAND = /^((?:[^\S\r\n]|[\u0085\p{Cf}])*:)(?=\p{Cf}*:)/gmu;
const INLINE_COMMAND = /##(?=\w*\[)/g;

/** Breaks each command with a space. */
export function escapeCommands(text: string): string {
  return text.replace(LINE_COMMAND, '$1 ').replace(INLINE_COMMAND, '## ');
}

/** Keeps the value. No line of JSON begins with a colon, and `#` stands only in strings. */
export function escapeCommandsInJson(json: string): string {
  return json.replace(INLINE_COMMAND, '#\\u0023');
}

/** Whether a runner may read what is written to `stream`. */
export function mayReachRunner(stream: { fd?: number }): boolean {
  const isRunner = Boolean(process.env.GITHUB_ACTIONS || process.env.TF_BUILD);
  return isRunner && (stream.fd === undefined || !fstatSync(stream.fd).isFile());
}
