/** A mistake in a pattern, a rule or a world. `code` and `line` are those of its diagnostic. */
export class LifeFault extends Error {
  override name = 'LifeFault';
  readonly code: string;
  readonly line?: number;

  constructor(code: string, message: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}
