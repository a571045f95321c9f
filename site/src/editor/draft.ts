// The board being edited, and how it is read, checked and put in a link.
// Every draft has passed the engine's reader, so it is valid.
import {
  DEFAULT_PACE,
  DEFAULTS,
  MAX_FILE_BYTES,
  PRESETS,
  readBoard,
  toLayoutKey,
  writeBoard,
} from '@boardwright/engine';
import type { About, Design, Diagnostic, EffectType, Variant } from '@boardwright/engine';

export type Draft = About &
  Pick<Design, 'board' | 'brief' | 'simulation' | 'targets'> & { variants: Pick<Variant, 'name' | 'keys'>[] };

/** Why something was not done. */
export interface Refusal {
  refusal: string;
  diagnostics?: Diagnostic[];
}

const { squares, players, games, seed, maxRounds } = DEFAULTS;
export const BLANK: Draft = {
  board: { squares, players, jumps: {}, traps: {}, skips: [], rules: PRESETS.extended },
  brief: DEFAULT_PACE,
  simulation: { games, seed, maxRounds },
  targets: [],
  variants: [],
};

export const draftName = ({ name }: Draft): string => name || 'Untitled board';

export const writeDraft = (draft: Draft): string => writeBoard(draft, 'yaml');

/** A draft from a file, with the warnings from reading it. */
export function readDraft(
  file: Uint8Array | string,
  refusal: string,
): { draft: Draft; warnings: Diagnostic[] } | Refusal {
  const { about, design, diagnostics } = readBoard(
    typeof file === 'string' ? new TextEncoder().encode(file) : file,
  );
  if (!design || diagnostics.some(isError)) return { refusal, diagnostics: diagnostics.filter(isError) };
  const { board, brief, simulation, targets, variants } = design;
  return {
    draft: { ...about, board, brief, simulation, targets, variants },
    warnings: diagnostics.filter(({ quiet }) => !quiet),
  };
}

const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** Reads a file that the user has never seen, so its diagnostics drop their line numbers. */
export function readGenerated(file: Uint8Array | string, refusal: string): Draft | Refusal {
  const read = readDraft(file, refusal);
  if (!('refusal' in read)) return read.draft;
  const diagnostics = read.diagnostics?.map(({ severity, code, message }) => ({ severity, code, message }));
  return { refusal, diagnostics };
}

const NOT_MADE = 'That change was not made.';

export function validate(draft: Draft): Draft | Refusal {
  const read = readGenerated(writeDraft(draft), NOT_MADE);
  // The reader keeps only what differs, so a variant would forget a rule that the board has for a moment.
  return 'refusal' in read ? read : { ...read, variants: draft.variants };
}

/** `text` is a count or a range, as a file gives it. */
export function setPlayers({ board, brief }: Draft, text: string): Partial<Draft> | Refusal {
  const read = readGenerated(JSON.stringify({ squares, players: text }), NOT_MADE);
  if ('refusal' in read) return read;
  return {
    board: { ...board, players: read.board.players },
    brief: { ...brief, minPlayers: read.brief.minPlayers },
  };
}

/** `text` is as a file gives it. An empty one lifts the limit, and the layout goes with its last. */
export function setLayout(
  { brief }: Draft,
  key: EffectType | 'longestJump',
  text: string,
): Partial<Draft> | Refusal {
  const { counts = {}, longestJump } = brief.layout ?? {};
  const ranges = Object.entries(counts).map(([type, { min, max }]) => [toLayoutKey(type), `${min}-${max}`]);
  const layout = {
    ...Object.fromEntries(ranges),
    longestJump,
    [key === 'longestJump' ? key : toLayoutKey(key)]: text || undefined,
  };
  const read = readGenerated(JSON.stringify({ squares, layout }), NOT_MADE);
  if ('refusal' in read) return read;
  const isEmpty = Object.values(layout).every((limit) => limit === undefined);
  return { brief: { ...brief, layout: isEmpty ? undefined : read.brief.layout } };
}

/** The reader's advice on a phrase that is no effect. */
export function refusePhrase(phrase: string): Refusal {
  const read = readGenerated(JSON.stringify({ squares, effects: { 2: phrase } }), NOT_MADE);
  return 'refusal' in read ? read : { refusal: NOT_MADE };
}

const PREFIX = '#board=';

/** The whole board file as base64url, which mail and chat programs leave in one piece. */
export function encodeDraft(draft: Draft): string {
  const bytes = new TextEncoder().encode(JSON.stringify(JSON.parse(writeBoard(draft, 'json'))));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export const isBoardLink = (hash: string): boolean => hash.startsWith(PREFIX);

export function decodeDraft(hash: string): Draft | Refusal {
  const refusal = 'This link does not hold a sound board. It may have been cut short, so ask for it again.';
  if (hash.length > MAX_FILE_BYTES) return { refusal };
  let text: string;
  try {
    text = atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return { refusal };
  }
  const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
  const draft = readGenerated(bytes, refusal);
  if ('refusal' in draft) return draft;
  // As in `validate`, a variant keeps even what the board has for the moment.
  const written = readVariantKeys(bytes);
  return {
    ...draft,
    variants: draft.variants.map(({ name, keys }) => ({ name, keys: written.get(name) ?? keys })),
  };
}

/** Empty for a link that was made by hand from a file in another form. */
function readVariantKeys(json: Uint8Array): Map<string, Variant['keys']> {
  try {
    return new Map(Object.entries(JSON.parse(new TextDecoder().decode(json)).variants));
  } catch {
    return new Map();
  }
}
