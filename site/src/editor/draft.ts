// The board being edited. Each draft has passed the engine's own reader, so none is ever unsound.
import { DEFAULTS, PRESETS, readBoard, writeBoard } from '@boardwright/engine';
import type { About, Design, Diagnostic } from '@boardwright/engine';

export type Draft = About & Pick<Design, 'board' | 'simulation' | 'targets'>;

/** Why something was not done. */
export interface Refusal {
  refusal: string;
  diagnostics?: Diagnostic[];
}

export const BLANK: Draft = {
  board: {
    squares: DEFAULTS.squares,
    players: DEFAULTS.players,
    jumps: {},
    traps: {},
    skips: [],
    rules: PRESETS.extended,
  },
  simulation: { games: DEFAULTS.games, seed: DEFAULTS.seed, maxRounds: DEFAULTS.maxRounds },
  targets: [],
};

export const draftName = ({ name }: Draft): string => name || 'Untitled board';

export const writeDraft = (draft: Draft): string => writeBoard(draft, 'yaml');

/** A draft from a file, with what its reader doubted or left out. */
export type Opened = Draft & { warnings?: Diagnostic[] };

export function readDraft(file: Uint8Array | string, refusal: string): Opened | Refusal {
  const { about, design, diagnostics } = readBoard(
    typeof file === 'string' ? new TextEncoder().encode(file) : file,
  );
  if (!design || diagnostics.some(isError)) return { refusal, diagnostics: diagnostics.filter(isError) };
  const { board, simulation, targets } = design;
  return { ...about, board, simulation, targets, warnings: diagnostics };
}

const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** For a file that the reader has never seen, whose lines would mean nothing. */
export function readGenerated(file: Uint8Array | string, refusal: string): Opened | Refusal {
  const read = readDraft(file, refusal);
  if (!('refusal' in read)) return { ...read, warnings: undefined };
  const diagnostics = read.diagnostics?.map(({ severity, code, message }) => ({ severity, code, message }));
  return { refusal, diagnostics };
}

export const validate = (draft: Draft): Draft | Refusal =>
  readGenerated(writeDraft(draft), 'That change was not made.');
