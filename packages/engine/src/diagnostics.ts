import { counted, shortened } from './prose.ts';
import type { Diagnostic } from './schema.ts';

const MOST_OF_ONE_SEVERITY = 50;

/** Collects what is wrong with one file, so that a single run can report all of it. */
export class Diagnostics {
  /** The file's lines, for excerpts. */
  lines: readonly string[] = [];
  readonly #found: Record<Diagnostic['severity'], Diagnostic[]> = { error: [], warning: [], note: [] };

  error(code: string, message: string, line?: number): undefined {
    this.#found.error.push({ severity: 'error', code, message, line });
  }

  warning(code: string, message: string, line?: number): undefined {
    this.#found.warning.push({ severity: 'warning', code, message, line });
  }

  note(code: string, message: string, line?: number): undefined {
    this.#found.note.push({ severity: 'note', code, message, line });
  }

  get errorCount(): number {
    return this.#found.error.length;
  }

  /** Errors, then warnings, then notes, each in the order of the file. */
  list(): Diagnostic[] {
    return Object.values(this.#found).flatMap((found) => {
      const inOrder = found.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
      const shown = inOrder.slice(0, MOST_OF_ONE_SEVERITY).map((each) => this.#withExcerpt(each));
      const left = inOrder.length - shown.length;
      if (left === 0) return shown;
      const message = `${counted(left, `more ${found[0].severity}`)} not shown; mend these first`;
      return [...shown, { severity: 'note', code: 'more-not-shown', message } as const];
    });
  }

  #withExcerpt({ line, ...diagnostic }: Diagnostic): Diagnostic {
    if (line === undefined) return diagnostic;
    const excerpt = shortened(this.lines[line - 1]?.trim() ?? '', 100);
    return excerpt ? { ...diagnostic, line, excerpt } : { ...diagnostic, line };
  }
}
