/** The examples of a help page, from each command line (less the program's name) to what it does. */
export function examples(lines: Record<string, string>): string {
  const entries = Object.entries(lines).map(([line, purpose]) => `  # ${purpose}\n  boardwright ${line}`);
  return `\nExamples:\n${entries.join('\n')}`;
}
