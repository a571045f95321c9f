import { printable, type Diagnostic } from '@boardwright/engine';
import { paint } from './paint.ts';
import type { Terminal } from './terminal.ts';

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;

/** Tells each diagnostic in the form that editors and compilers share: `winter.txt:14: error: …`. */
export function tellDiagnostics(path: string, diagnostics: readonly Diagnostic[], terminal: Terminal): void {
  for (const { severity, message, line } of diagnostics) {
    const label = paint(COLOURS[severity], `${severity}:`, terminal.streams.stderr);
    terminal.tell(`${printable(path)}${line ? `:${line}` : ''}: ${label} ${message}`);
  }
}
