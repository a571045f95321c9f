import { styleText } from 'node:util';

/** Styles text for a terminal, and leaves it plain for a pipe, a file, or a reader who has set NO_COLOR. */
export function paint(
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: { isTTY?: boolean },
): string {
  const wanted = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}
