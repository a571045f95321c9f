import { pluralize, truncate } from './prose.ts';
import type { Diagnostic } from './schema.ts';

const MOST_OF_ONE_SEVERITY = 50;

function keepEarliest(found: Diagnostic[]): Diagnostic[] {
  return found.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MOST_OF_ONE_SEVERITY);
}

/** Collects what is wrong with one file, so that a single run can report all of it. */
export class Diagnostics {
  /** The file's lines, for excerpts. */
  lines: Pick<readonly string[], 'at'> = [];
  readonly #found: Record<Diagnostic['severity'], Diagnostic[]> = { error: [], warning: [], note: [] };
  readonly #counts = { error: 0, warning: 0, note: 0 };

  error(code: string, message: string, line?: number): undefined {
    this.#add({ severity: 'error', code, message, line });
  }

  warning(code: string, message: string, line?: number): undefined {
    this.#add({ severity: 'warning', code, message, line });
  }

  note(code: string, message: string, line?: number): undefined {
    this.#add({ severity: 'note', code, message, line });
  }

  /** A note that only the result holds. */
  quietNote(code: string, message: string): undefined {
    this.#add({ severity: 'note', code, message, quiet: true });
  }

  /** Notes comments that nothing was read from, one note for each run of lines. `lines` is in rising order. */
  remarks(lines: readonly number[]): void {
    let first = 0;
    lines.forEach((line, index) => {
      if (lines[index + 1] === line + 1) return;
      const which = first === index ? 'this line is' : `lines ${lines[first]}–${line} are`;
      this.note('remark', `${which} taken for a remark, and not read`, lines[first]);
      first = index + 1;
    });
  }

  get errorCount(): number {
    return this.#counts.error;
  }

  /** A file can hold half a million mistakes, so those that will not be shown are only counted. */
  #add(diagnostic: Diagnostic): void {
    const { severity } = diagnostic;
    this.#counts[severity]++;
    if (this.#found[severity].push(diagnostic) > 20 * MOST_OF_ONE_SEVERITY) {
      this.#found[severity] = keepEarliest(this.#found[severity]);
    }
  }

  /** Errors, then warnings, then notes, each in the order of the file. */
  list(): Diagnostic[] {
    return Object.values(this.#found).flatMap((found) => {
      const shown = keepEarliest(found).map((each) => this.#withExcerpt(each));
      const left = found.length === 0 ? 0 : this.#counts[found[0].severity] - shown.length;
      if (left === 0) return shown;
      const { severity } = found[0];
      const message = `${pluralize(left, `more ${severity}`)} not shown${severity === 'note' ? '' : '; mend these first'}`;
      return [...shown, { severity: 'note', code: 'more-not-shown', message } as const];
    });
  }

  #withExcerpt({ line, ...diagnostic }: Diagnostic): Diagnostic {
    if (line === undefined) return diagnostic;
    const excerpt = truncate(this.lines.at(line - 1)?.trim() ?? '', 100);
    return excerpt ? { ...diagnostic, line, excerpt } : { ...diagnostic, line };
  }
}
