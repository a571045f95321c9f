import { oversizeResult, readBoard, type Design, type Flags } from '@boardwright/engine';
import { tellDiagnostics } from './diagnostics.ts';
import type { Input } from './inputs.ts';
import { EXIT, type Terminal } from './terminal.ts';

/** The board in a file, for a command that takes only boards. If there is none, the command has been failed. */
export function designOf({ path, key, bytes }: Input, flags: Flags, terminal: Terminal): Design | undefined {
  const { design, diagnostics } = bytes
    ? readBoard(bytes, flags)
    : { ...oversizeResult(key), design: undefined };
  tellDiagnostics(path, diagnostics, terminal);
  if (!design) terminal.fail(EXIT.badInput);
  return design;
}
